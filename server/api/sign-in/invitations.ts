// Making one-time links. They are the only way to a password: for a new person, the first operator, or after forgetting.

import { firstOperator, forgottenKey, hashOf, invitationsOf, linksOf, newSecret } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { findPersonByEmail, listStaff, wasRemoved } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { siteNamed } from '../../desk/settings/sites.ts';
import { siteOf } from '../../desk/sla/policy.ts';
import type { NewInvitation } from '../../protocol/requests.ts';
import type { PendingInvitation } from '../../protocol/sign-in.ts';
import { linkMail } from './link-mail.ts';
import { findPassword } from './passwords.ts';
import { stranger } from './trail.ts';

const hour = 60 * 60 * 1000;

export const linkExpiry = (desk: Desk, hours = 7 * 24) => new Date(desk.clock().getTime() + hours * hour);

export const hasOperator = async (desk: Desk) => (await listStaff(desk)).some(({ role }) => role === 'operator');

export function newLink(publicUrl: string) {
  const token = newSecret();
  return { link: `${publicUrl}/join/${token}`, tokenHashes: [hashOf(token)] };
}

/** Where an invitation puts someone new. */
export const placeOf = (desk: Desk, { role = 'employee', team, site }: Partial<NewInvitation>) => ({
  role,
  team: team ?? null,
  site: (site ? siteNamed(desk.sla, site) : siteOf(desk.sla)).id,
});

/** For someone who already has an account, the link sets a new password and changes nothing else. */
export async function invite(
  desk: Desk,
  actor: Actor,
  invitee: NewInvitation,
  publicUrl: string,
): Promise<Change<{ link: string; expiresAt: Date }>> {
  requireOperator(actor.person);
  const email = invitee.email.toLowerCase();
  const known = await findPersonByEmail(desk, email);
  if (known?.removed) throw wasRemoved(known);

  const [{ link, tokenHashes }, expiresAt] = [newLink(publicUrl), linkExpiry(desk)];
  const vouched = actor.origin.channel === 'http' && { vouchedBy: actor.person.id };
  const invitation = { tokenHashes, name: invitee.name, ...placeOf(desk, invitee), ...vouched, expiresAt };
  return audited(desk, actor, { action: 'invite', values: invitee }, { link, expiresAt }, async (session) => {
    await invitationsOf(desk).replaceOne({ _id: email }, invitation, { upsert: true, session });
  });
}

/** A link that makes the first operator, unless there is one. Each server prints its own, and one use ends them all. */
export async function inviteFirstOperator(desk: Desk, publicUrl: string): Promise<string | undefined> {
  if (await hasOperator(desk)) return undefined;
  const { link, tokenHashes } = newLink(publicUrl);
  await invitationsOf(desk).updateOne(
    { _id: firstOperator },
    {
      $push: { tokenHashes: { $each: tokenHashes, $slice: -20 } },
      $set: { name: null, role: 'operator', team: null, expiresAt: linkExpiry(desk) },
    },
    { upsert: true },
  );
  return link;
}

/** Only to someone who has a password: this must be no way round single sign-on, nor in for an imported requester. */
export async function mailForgottenLink(desk: Desk, email: string, address: string, publicUrl: string) {
  const person = await findPersonByEmail(desk, email);
  if (!person || person.removed || !(await findPassword(desk, person.id))) return;
  const { link, tokenHashes } = newLink(publicUrl);
  const { name, role, team } = person;
  const invitation = { email: person.email, tokenHashes, name, role, team, expiresAt: linkExpiry(desk, 1) };
  const entry = { action: 'mailForgottenLink', values: { email: person.email, address } };
  await commit(desk, [audited(desk, stranger, entry, undefined)], async (session) => {
    await invitationsOf(desk).replaceOne({ _id: forgottenKey(person.email) }, invitation, { upsert: true, session });
    await desk.models.deliveries.insertMany([linkMail(desk, 'forgotten', person, link)], { session, lean: true });
  });
}

/** The operators' links that are still unused. */
export async function listInvitations(desk: Desk, actor: Actor): Promise<PendingInvitation[]> {
  requireOperator(actor.person);
  const pending = await invitationsOf(desk)
    .find({ _id: { $ne: firstOperator }, email: { $exists: false }, expiresAt: { $gt: desk.clock() } })
    .sort({ _id: 1 })
    .toArray();
  return pending.map(({ _id: email, name, role, expiresAt }) => ({
    name: name ?? email,
    email,
    role,
    expiresAt: expiresAt.toISOString(),
  }));
}

export async function withdrawInvitation(desk: Desk, actor: Actor, values: { email: string }): Promise<Change<object>> {
  requireOperator(actor.person);
  return audited(desk, actor, { action: 'withdrawInvitation', values }, {}, async (session) => {
    await invitationsOf(desk).deleteMany(linksOf(values.email.toLowerCase()), { session });
  });
}
