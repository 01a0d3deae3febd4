// A removed person keeps their record, so that tickets keep their history and no way of signing in adds them again.
import { Types } from 'mongoose';
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange, unchanged } from '../change.ts';
import type { Desk } from '../desk.ts';
import { editPerson, listed, listedPerson } from '../people.ts';
import { requireOperator } from '../policy.ts';
import { accountsOf, byPassword, invitationsOf, linksOf, sessionsOf } from './records.ts';

export async function removePerson(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<Person>> {
  requireOperator(actor.person);
  const person = await listedPerson(desk, id);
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
  requireOperator(actor.person);
  const { removed, ...person } = await listedPerson(desk, id);
  if (!removed) return unchanged(person);
  const userId = new Types.ObjectId(id);
  const entry = { action: 'restorePerson', values: { id, email: person.email } };
  return audited(desk, actor, entry, person, async (session) => {
    const update = { $unset: { removed: '' }, $set: { updatedAt: desk.clock() } };
    const { matchedCount } = await desk.models.people.updateOne({ _id: userId, ...listed }, update, { session });
    if (matchedCount === 0) throw new StaleChange('They have been erased.');
    await accountsOf(desk).deleteMany({ userId }, { session });
    await sessionsOf(desk).deleteMany({ userId }, { session });
  });
}
