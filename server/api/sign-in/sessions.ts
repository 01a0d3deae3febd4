import { Types } from 'mongoose';
import { hashOf, newSecret, type SessionRecord, sessionsOf } from '../../desk/accounts/records.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Person } from '../../protocol/people.ts';

const hour = 60 * 60 * 1000;
const idleHours = 30 * 24;

export const inHours = (hours: number) => new Date(Date.now() + hours * hour);

/** Version 0.1 stored its secrets unhashed. They have 32 characters, which neither a newer secret nor a hash has. */
const storedForm = (secret: string) => (secret.length === 32 ? secret : hashOf(secret));

/** With `hours` it ends then, however much it is used. */
export async function startSession(desk: Desk, person: Person, hours?: number) {
  const secret = newSecret();
  const expiresAt = inHours(hours ?? idleHours);
  await sessionsOf(desk).insertOne({
    _id: new Types.ObjectId(),
    userId: new Types.ObjectId(person.id),
    token: hashOf(secret),
    createdAt: desk.clock(),
    expiresAt,
    isFixed: hours !== undefined,
  });
  return { secret, expiresAt };
}

export async function findSession(desk: Desk, secret: string): Promise<SessionRecord | null> {
  const session = await sessionsOf(desk).findOne({ token: storedForm(secret) });
  return session?.expiresAt && session.expiresAt <= new Date() ? null : session;
}

/** Gives the new end, or nothing if there is none. It writes at most once a day. */
export async function prolongSession(desk: Desk, id: string): Promise<Date | undefined> {
  const expiresAt = inHours(idleHours);
  const { modifiedCount } = await sessionsOf(desk).updateOne(
    { _id: new Types.ObjectId(id), isFixed: { $ne: true }, expiresAt: { $lt: inHours(idleHours - 24) } },
    { $set: { expiresAt } },
  );
  return modifiedCount > 0 ? expiresAt : undefined;
}

/** Once passwords are off, a session that began with one must not go on for ever. */
export async function limitSessions(desk: Desk, hours: number) {
  await sessionsOf(desk).updateMany(
    { isFixed: { $ne: true } },
    { $set: { isFixed: true }, $min: { expiresAt: inHours(hours) } },
  );
}

export async function endSession(desk: Desk, id: string) {
  await sessionsOf(desk).deleteOne({ _id: new Types.ObjectId(id) });
}
