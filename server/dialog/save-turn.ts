// Writes a turn's record with its changes. Turns that end at the same moment share a trip and a wait for the journal.
import { mongo } from 'mongoose';
import { type Change, StaleChange } from '../desk/change.ts';
import { commit } from '../desk/commit.ts';
import type { Desk } from '../desk/desk.ts';
import { isJoint, joined } from '../desk/joint-changes.ts';
import { batched } from '../platform/batched.ts';
import { duplicateKeyCode } from '../platform/database/duplicate-key.ts';
import type { TurnRecord } from './turn-log.ts';

export interface TurnStore {
  desk: Desk;
  turns: mongo.Collection<TurnRecord>;
}

interface Ended {
  record: TurnRecord;
  changes: Change[];
}

/** Few enough that a transaction stays short even if each is a ticket with a long log. */
const mostTurnsInTransaction = 25;

/** All or nothing. Whatever it shares with others, each turn wins or loses its place alone. */
export function saveTurn(store: TurnStore, turn: Ended): Promise<void> {
  if (turn.changes.length === 0) return insertWithOthers(store, turn.record);
  return turn.changes.every(isJoint) ? commitWithOthers(store, turn) : commitAll(store, [turn]);
}

const insertWithOthers = batched(async ({ turns }: TurnStore, records: readonly TurnRecord[]) => {
  const errors: (Error | undefined)[] = records.map(() => undefined);
  await turns.insertMany(records, { ordered: false }).catch((error) => {
    const lost = error instanceof mongo.MongoBulkWriteError ? [error.writeErrors].flat() : [];
    // Unless every other record was written, nobody can be told that their turn is safe.
    const isAccounted = lost.length > 0 && error.result.insertedCount + lost.length === records.length;
    if (!isAccounted || error.result.getWriteConcernError()) throw error;
    for (const { index, code, errmsg } of lost) {
      errors[index] = code === duplicateKeyCode ? new StaleChange(errmsg) : new Error(errmsg);
    }
  });
  return errors;
});

const commitWithOthers = batched(async (store: TurnStore, ended: readonly Ended[]) => {
  try {
    await commitAll(store, ended);
    return ended.map(() => undefined);
  } catch (error) {
    if (ended.length === 1) throw error;
    // If the commit went through after all, each of these finds its own place taken, and so gets its first answer.
    return Promise.all(ended.map((turn) => commitAll(store, [turn]).catch((own: Error) => own)));
  }
}, mostTurnsInTransaction);

function commitAll({ desk, turns }: TurnStore, ended: readonly Ended[]): Promise<void> {
  const changes = ended.flatMap((turn) => turn.changes);
  const records = ended.map((turn) => turn.record);
  return commit(desk, joined(desk, changes), async (session) => void (await turns.insertMany(records, { session })));
}
