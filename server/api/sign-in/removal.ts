// A removed person keeps their record, so that tickets keep their history and no way of signing in adds them again.
import { Types } from 'mongoose';

import { audited } from '../../desk/audit.ts';
import { type Actor, type Change, unchanged } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { editPerson, getPerson } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import { accountsOf, byPassword, invitationsOf, linksOf, sessionsOf } from './records.ts';
import { unverifiedCallerId } from './recovery.ts';

async function personFor(desk: Desk, actor: Actor, id: string): Promise<Person> {
  requireOperator(actor.person);
  const person = await getPerson(desk, id);
  if (person && person.id !== unverifiedCallerId) return person;
  throw new Refusal('not_found', { en: 'There is no such person.', zh: '没有这个人。' });
}

export async function removePerson(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<Person>> {
  const person = await personFor(desk, actor, id);
  if (person.removed) return unchanged(person);
  if (person.id === actor.person.id) {
    throw new Refusal('conflict', {
      en: 'You cannot remove yourself. Ask another operator.',
      zh: '不能移除自己，请让另一位管理员操作。',
    });
  }
  // This takes them off the staff, and keeps the last operator.
  const demotion = await editPerson(desk, actor, { id, role: 'employee' });
  const userId = new Types.ObjectId(id);
  const entry = { action: 'removePerson', values: { id, email: person.email } };
  return audited(desk, actor, entry, { ...demotion.result, removed: true }, async (session) => {
    await demotion.apply(session);
    const update = { removed: true, role: 'employee', updatedAt: desk.clock() } as const;
    await desk.models.people.updateOne({ _id: userId }, update, { session });
    await sessionsOf(desk).deleteMany({ userId }, { session });
    // Their link to the provider stays, so that they are known there even under a new address.
    await accountsOf(desk).deleteMany({ userId, providerId: byPassword }, { session });
    await invitationsOf(desk).deleteMany(linksOf(person.email), { session });
  });
}

/** They come back as an employee, by a new link or at their next single sign-on. */
export async function restorePerson(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<Person>> {
  const { removed, ...person } = await personFor(desk, actor, id);
  if (!removed) return unchanged(person);
  const userId = new Types.ObjectId(id);
  const entry = { action: 'restorePerson', values: { id, email: person.email } };
  return audited(desk, actor, entry, person, async (session) => {
    const update = { $unset: { removed: '' }, $set: { updatedAt: desk.clock() } };
    await desk.models.people.updateOne({ _id: userId }, update, { session });
    await accountsOf(desk).deleteMany({ userId }, { session });
    await sessionsOf(desk).deleteMany({ userId }, { session });
  });
}
