import DataLoader from 'dataloader';

/**
 * Joins the calls made in one turn of the event loop into one trip to the database. Nothing is cached, and a batch
 * leaves after its last call, so an answer is as fresh as a call of its own. `run` answers in the order asked.
 */
export function batched<Owner extends object, Ask, Answer>(
  run: (owner: Owner, asks: readonly Ask[]) => Promise<(Answer | Error)[]>,
  maxBatchSize = 200,
): (owner: Owner, ask: Ask) => Promise<Answer> {
  const options = { cache: false, maxBatchSize, batchScheduleFn: (send: () => void) => setImmediate(send) };
  const loaders = new WeakMap<Owner, DataLoader<Ask, Answer>>();
  return (owner, ask) => {
    const loader = loaders.get(owner) ?? new DataLoader<Ask, Answer>((asks) => run(owner, asks), options);
    loaders.set(owner, loader);
    return loader.load(ask);
  };
}

/** The same for a read that takes no argument: callers share its answer, and must not change it. */
export function shared<Owner extends object, Answer>(read: (owner: Owner) => Promise<Answer>) {
  const load = batched(async (owner: Owner, asks: readonly true[]) => {
    const answer = await read(owner);
    return asks.map(() => answer);
  });
  return (owner: Owner) => load(owner, true);
}
