// An erasure begins with one transaction that shuts the person out. A job does the rest, from the record made here.

import { removePerson } from '../../../desk/accounts/removal.ts';
import { audited } from '../../../desk/audit.ts';
import { type Actor, type Change, StaleChange } from '../../../desk/change.ts';
import type { Desk } from '../../../desk/desk.ts';
import { listed, listedPerson } from '../../../desk/people.ts';
import { requireOperator } from '../../../desk/policy.ts';
import { type Party, toParty, toRef } from '../../../desk/records.ts';
import { Refusal } from '../../../platform/errors.ts';
import type { PersonRef } from '../../../protocol/people.ts';
import { realAddress, standInDomain } from '../../../protocol/people.ts';
import type { Erasure } from '../../../protocol/privacy.ts';

export interface ErasureRecord {
  /** The person. */
  _id: string;
  by: Party;
  at: Date;
  /** The name and address to look for. They go when the first pass ends. */
  was?: PersonRef;
  /** The collections that the present pass has finished. */
  swept: string[];
  doneAt?: Date;
  /** When a pass is next due. Absent after the last. */
  dueAt?: Date;
}

export const erasuresOf = ({ connection }: Desk) => connection.collection<ErasureRecord>('erasures');

/** Stands for a name or a title. It is stored, so it is in both languages. */
export const erasedWords = 'Erased 已删除';

export const standInFor = (id: string): PersonRef => ({ name: erasedWords, email: `erased-${id}@${standInDomain}` });

/** `confirm` is what the operator typed: the person's address, or the name of someone who has none. */
export async function erasePerson(
  desk: Desk,
  actor: Actor,
  { id, confirm }: { id: string; confirm: string },
): Promise<Change<Erasure>> {
  requireOperator(actor.person);
  const person = await listedPerson(desk, id);
  const accepted = [person.email, realAddress(person) ?? person.name.toLowerCase()];
  if (!accepted.includes(confirm.trim().toLowerCase())) {
    throw new Refusal('invalid', {
      en: 'That does not match this person, so nothing was erased.',
      zh: '输入的内容与此人不符，没有删除任何数据。',
    });
  }
  const removal = await removePerson(desk, actor, { id: person.id });
  const at = desk.clock();
  const record = { _id: person.id, by: toParty(actor.person), at, was: toRef(person), swept: [], dueAt: at };
  const entry = { action: 'erasePerson', values: { id: person.id } };
  return audited(desk, actor, entry, toErasure(record), async (session) => {
    await removal.apply(session);
    const nobody = { ...standInFor(person.id), role: 'employee', removed: true, unlisted: true, updatedAt: at };
    const { matchedCount } = await desk.models.people.updateOne(
      { _id: person.id, ...listed },
      { $set: nobody, $unset: { team: '', site: '', language: '', provisional: '' } },
      { session },
    );
    if (matchedCount === 0) throw new StaleChange('They have been erased.');
    await erasuresOf(desk).insertOne(record, { session });
  });
}

export async function listErasures(desk: Desk): Promise<Erasure[]> {
  return (await erasuresOf(desk).find().sort({ at: -1 }).limit(50).toArray()).map(toErasure);
}

const toErasure = ({ _id, by, at, doneAt }: ErasureRecord): Erasure => ({
  id: _id,
  by: by.name,
  at: at.toISOString(),
  doneAt: doneAt?.toISOString() ?? null,
});
