import type { ClientSession } from 'mongoose';
import { DatabaseTimeout } from '../platform/database/away.ts';
import { Refusal } from '../platform/errors.ts';
import { refused } from './audit.ts';
import { type Actor, type Change, type DeskCommand, StaleChange } from './change.ts';
import type { Desk } from './desk.ts';

/** Each lost race means that someone else's change won, so this many people can write to one ticket at once. */
const attempts = 25;

const durably = { writeConcern: { w: 'majority', journal: true } } as const;

/** Left alone, the driver starts a transaction again and again for two minutes, long after its person has given up. */
const retryMilliseconds = 15_000;

/** Applies the changes, and whatever goes `alongside` them, all or not at all. */
export async function commit(
  desk: Desk,
  changes: Change[],
  alongside?: (session: ClientSession) => Promise<void>,
): Promise<void> {
  const deadline = performance.now() + retryMilliseconds;
  const applyAll = async (session: ClientSession) => {
    if (performance.now() > deadline) throw new DatabaseTimeout('A transaction could not be committed in time.');
    for (const change of changes) await change.apply(session);
    await alongside?.(session);
  };
  await desk.connection.getClient().withSession((session) => session.withTransaction(applyAll, durably));
}

/** Decides and commits one command, deciding again if the data moved meanwhile. A refusal is audited and rethrown. */
export async function perform<Result>(
  desk: Desk,
  actor: Actor,
  action: string,
  values: unknown,
  decide: () => Promise<Change<Result>>,
): Promise<Result> {
  try {
    return await commitFresh(desk, decide);
  } catch (error) {
    if (error instanceof Refusal) await auditRefusal(desk, actor, action, values, error);
    throw error;
  }
}

/** Performs a command under its function's name. */
export const run = <Input, Result>(desk: Desk, actor: Actor, command: DeskCommand<Input, Result>, input: Input) =>
  perform(desk, actor, command.name, input, () => command(desk, actor, input));

export async function auditRefusal(desk: Desk, actor: Actor, action: string, values: unknown, refusal: Refusal) {
  if (refusal.isAudited) return;
  refusal.isAudited = true;
  await commit(desk, [refused(desk, actor, { action, values, reason: refusal.message })]);
}

async function commitFresh<Result>(desk: Desk, decide: () => Promise<Change<Result>>): Promise<Result> {
  for (let attempt = 0; attempt < attempts; attempt++) {
    try {
      const change = await decide();
      await commit(desk, [change]);
      return change.result;
    } catch (error) {
      if (!(error instanceof StaleChange)) throw error;
    }
  }
  throw new Refusal('conflict', {
    en: 'Others are changing this at the same moment, so nothing was saved. Please try again.',
    zh: '其他人正在同时修改，本次操作未保存，请重试。',
  });
}
