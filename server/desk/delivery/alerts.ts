// What operators must hear of once, however many servers notice it and however often.
import type { ClientSession } from 'mongoose';
import { isDuplicateKey } from '../../platform/database/duplicate-key.ts';
import type { Localized } from '../../protocol/basics.ts';
import { commit } from '../commit.ts';
import type { Desk } from '../desk.ts';
import { listStaff } from '../people.ts';
import { outboxRow } from './outbox.ts';

export interface AlertRecord {
  /** The cause. */
  _id: string;
  at: Date;
  text: Localized;
}

const alertsOf = (desk: Desk) => desk.connection.collection<AlertRecord>('alerts');

const isRaised = async (desk: Desk, cause: string) => (await alertsOf(desk).findOne({ _id: cause })) !== null;

/** Outbox rows, for news that is committed with its cause. */
export async function operatorNotices(desk: Desk, text: Localized) {
  const operators = (await listStaff(desk)).filter(({ role }) => role === 'operator');
  return operators.map((operator) => outboxRow(operator, desk.clock(), text, { mail: true }));
}

/** Tells every operator, in chat and by mail, unless they have been told of this cause and it is not cleared. */
export async function alertOperators(desk: Desk, cause: string, text: Localized): Promise<void> {
  if (await isRaised(desk, cause)) return;
  const notices = await operatorNotices(desk, text);
  // A desk with no operator yet keeps the news for its first.
  if (notices.length === 0) return;
  const raise = async (session: ClientSession) => {
    await alertsOf(desk).insertOne({ _id: cause, at: desk.clock(), text }, { session });
    await desk.models.outbox.insertMany(notices, { session, lean: true });
  };
  await commit(desk, [], raise).catch((error) => {
    if (!isDuplicateKey(error)) throw error;
  });
}

/** Lets the cause alert again. Operators who heard of it hear the `recovery` too, once. */
export async function clearAlert(desk: Desk, cause: string, recovery?: Localized): Promise<void> {
  if (!(await isRaised(desk, cause))) return;
  const notices = recovery ? await operatorNotices(desk, recovery) : [];
  await commit(desk, [], async (session) => {
    const { deletedCount } = await alertsOf(desk).deleteOne({ _id: cause }, { session });
    if (deletedCount > 0) await desk.models.outbox.insertMany(notices, { session, lean: true });
  });
}
