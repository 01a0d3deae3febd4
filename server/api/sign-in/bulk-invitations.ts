// Invitations and password resets for many people at once.

import { invitationsOf } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { getPeople, getPeopleByEmail } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Person, PersonRef } from '../../protocol/people.ts';
import { realAddress } from '../../protocol/people.ts';
import type { BulkResult, Invited, SignInMethods, Skipped } from '../../protocol/sign-in.ts';
import type { BulkInvitation } from '../../protocol/sign-in-requests.ts';
import { linkExpiry, newLink, placeOf } from './invitations.ts';
import { linkMail, mailIsOff } from './link-mail.ts';
import { readPastedAddresses } from './pasted-addresses.ts';

const mostAtOnce = 5_000;
/** Keeps each transaction short. */
const batchSize = 250;

interface Invitee extends PersonRef {
  known?: Person;
}

function requireFewEnough(count: number) {
  if (count <= mostAtOnce) return;
  const most = mostAtOnce.toLocaleString('en');
  throw new Refusal('too_large', { en: `Invite at most ${most} people at once.`, zh: `一次最多邀请 ${most} 人。` });
}

async function gather(desk: Desk, { text = '', people: ids = [] }: BulkInvitation) {
  // Too long a list is refused unread. A mail program may write each address twice.
  requireFewEnough((text.match(/[@＠﹫]/g)?.length ?? 0) / 2);
  const pasted = await readPastedAddresses(text);
  requireFewEnough(Math.max(pasted.people.length + ids.length, pasted.unreadable.length));
  const emails = pasted.people.map(({ email }) => email);
  const everyone = new Map<string, Invitee>(pasted.people.map((person) => [person.email, person]));
  for (const known of [...(await getPeopleByEmail(desk, emails)), ...(await getPeople(desk, ids))]) {
    everyone.set(known.email, { name: known.name, email: known.email, known });
  }

  const invitees: Invitee[] = [];
  const skipped = pasted.unreadable.map((text): Skipped => ({ text, reason: 'unreadable' }));
  for (const invitee of everyone.values()) {
    if (!realAddress(invitee)) skipped.push({ text: invitee.name, reason: 'no_address' });
    else if (invitee.known?.removed) skipped.push({ text: invitee.email, reason: 'removed' });
    else invitees.push(invitee);
  }
  return { invitees, skipped };
}

/** If it fails half way, asking again is safe: a new link replaces the old. */
export async function inviteMany(
  desk: Desk,
  actor: Actor,
  request: BulkInvitation,
  { publicUrl, methods }: { publicUrl: string; methods: SignInMethods },
): Promise<BulkResult> {
  requireOperator(actor.person);
  const { by } = request;
  if (by === 'mail' && !methods.mail) throw mailIsOff();
  const [place, expiresAt] = [placeOf(desk, request), linkExpiry(desk)];
  const { invitees, skipped } = await gather(desk, request);

  function prepare({ name, email, known }: Invitee) {
    const { link, tokenHashes } = methods.passwords ? newLink(publicUrl) : { link: publicUrl, tokenHashes: [] };
    const vouched = (by === 'links' || place.role !== 'employee') && { vouchedBy: actor.person.id };
    const purpose = methods.passwords ? (known ? 'reset' : 'join') : 'singleSignOn';
    // Someone new is written to in the operator's language, unless their name is Chinese.
    const language = /\p{sc=Han}/u.test(name) ? 'zh' : actor.person.language;
    return {
      invited: { name, email, hasAccount: !!known, ...(by === 'links' && { link }) },
      record: { _id: email, tokenHashes, name, ...place, role: known?.role ?? place.role, ...vouched, expiresAt },
      mail: by === 'mail' ? [linkMail(desk, purpose, known ?? { name, email, language }, link)] : [],
    };
  }

  async function save(batch: ReturnType<typeof prepare>[]) {
    const [records, mail] = [batch.map(({ record }) => record), batch.flatMap(({ mail }) => mail)];
    const emails = records.map(({ _id }) => _id);
    const entry = { action: 'inviteMany', values: { emails, by, ...place } };
    await commit(desk, [audited(desk, actor, entry, undefined)], async (session) => {
      await invitationsOf(desk).deleteMany({ _id: { $in: emails } }, { session });
      await invitationsOf(desk).insertMany(records, { session });
      await desk.models.deliveries.insertMany(mail, { session, lean: true });
    });
  }

  const invited: Invited[] = [];
  for (let start = 0; start < invitees.length; start += batchSize) {
    const batch = invitees.slice(start, start + batchSize).map(prepare);
    if (by !== 'preview') await save(batch);
    invited.push(...batch.map((each) => each.invited));
  }
  return { invited, skipped, expiresAt: expiresAt.toISOString() };
}
