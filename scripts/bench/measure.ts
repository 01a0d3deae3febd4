export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A closed loop: each client waits for its answer before it sends again. */
export async function underLoad<Client>(
  clients: Client[],
  work: (client: Client) => Promise<unknown>,
  { seconds = 4, warmUp = 0.5 } = {},
) {
  const start = performance.now() + warmUp * 1_000;
  const times: number[] = [];
  await Promise.all(
    clients.map(async (client) => {
      for (let now = performance.now(); now < start + seconds * 1_000; now = performance.now()) {
        const time = await timed(() => work(client));
        if (now >= start) times.push(time);
      }
    }),
  );
  return summary(times, performance.now() - start);
}

export const summary = (times: number[], milliseconds: number) => ({
  p50: quantile(times, 0.5),
  p95: quantile(times, 0.95),
  perSecond: (times.length / milliseconds) * 1000,
});

export const percent = (part: number, whole: number) => `${Number(((100 * part) / whole).toFixed(1))}%`;

/** Prints the head of a table, and gives the function that prints each row as it is measured. */
export function table(...headings: string[]) {
  const figure = (value: number) => (value < 100 ? value.toFixed(1) : Math.round(value).toLocaleString('en'));
  const row = (...cells: (string | number)[]) =>
    console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`);
  row(...headings);
  row(...headings.map(() => '---'));
  return row;
}
