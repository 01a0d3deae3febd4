// One-time links. They are the only way to a password: for a new person, for the first operator, or after forgetting.
import { createHash, randomBytes } from 'node:crypto';

import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { addPerson, findPersonByEmail, listStaff } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { siteNamed } from '../../desk/settings/sites.ts';
import { siteOf } from '../../desk/sla/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Role } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import type { AcceptInvitation, NewInvitation } from '../../protocol/requests.ts';

/** There is one for each invitee, so a new link replaces the old, and whoever deletes it is its only user. */
interface Invitation {
  /** The e-mail address, or `firstOperator`. */
  _id: string;
  tokenHashes: string[];
  name: string | null;
  role: Role;
  team: string | null;
  site?: string;
  expiresAt: Date;
}

const firstOperator = 'first operator';
const lifetime = 7 * 24 * 60 * 60 * 1000;

const invitationsOf = ({ connection }: Desk) => connection.collection<Invitation>('invitations');
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
const hasOperator = async (desk: Desk) => (await listStaff(desk)).some(({ role }) => role === 'operator');

function newLink(desk: Desk, publicUrl: string) {
  const token = randomBytes(24).toString('base64url');
  const expiresAt = new Date(desk.clock().getTime() + lifetime);
  return { link: `${publicUrl}/join/${token}`, tokenHash: hashOf(token), expiresAt };
}

/** For someone who already has an account, the link sets a new password and changes nothing else. */
export async function invite(
  desk: Desk,
  actor: Actor,
  invitee: NewInvitation,
  publicUrl: string,
): Promise<Change<{ link: string; expiresAt: Date }>> {
  requireOperator(actor.person);
  const { link, tokenHash, expiresAt } = newLink(desk, publicUrl);
  const { email, name, role, team = null } = invitee;
  const site = invitee.site ? siteNamed(desk.sla, invitee.site) : siteOf(desk.sla);
  const invitation = { tokenHashes: [tokenHash], name, role, team, site: site.id, expiresAt };
  return audited(desk, actor, { action: 'invite', values: invitee }, { link, expiresAt }, async (session) => {
    await invitationsOf(desk).replaceOne({ _id: email.toLowerCase() }, invitation, { upsert: true, session });
  });
}

/** A link that makes the first operator, unless there is one. Each server prints its own, and one use ends them all. */
export async function inviteFirstOperator(desk: Desk, publicUrl: string): Promise<string | undefined> {
  if (await hasOperator(desk)) return undefined;
  const { link, tokenHash, expiresAt } = newLink(desk, publicUrl);
  await invitationsOf(desk).updateOne(
    { _id: firstOperator },
    {
      $push: { tokenHashes: { $each: [tokenHash], $slice: -20 } },
      $set: { name: null, role: 'operator', team: null, expiresAt },
    },
    { upsert: true },
  );
  return link;
}

export async function describeInvitation(desk: Desk, token: string) {
  const { _id, name, role } = await findInvitation(desk, token);
  if (_id === firstOperator) return { name, email: null, role };
  const known = await findPersonByEmail(desk, _id);
  return { name: known?.name ?? name, email: _id, role: known?.role ?? role };
}

export async function acceptInvitation(
  desk: Desk,
  token: string,
  { password, language, ...given }: AcceptInvitation,
  setPassword: (person: Person, password: string) => Promise<void>,
): Promise<Person> {
  const invitation = await findInvitation(desk, token);
  const { _id, role, team } = invitation;
  const isFirst = _id === firstOperator;
  const email = isFirst ? given.email : _id;
  const name = given.name ?? invitation.name;
  if (!email || !name) {
    throw new Refusal('invalid', { en: 'Give your name and e-mail address.', zh: '请填写姓名和邮箱。' });
  }

  const { deletedCount } = await invitationsOf(desk).deleteOne({ _id, tokenHashes: hashOf(token) });
  if (deletedCount === 0) throw spentLink();
  try {
    const known = isFirst ? null : await findPersonByEmail(desk, email);
    const site = siteOf(desk.sla, invitation.site).id;
    const person = known ?? (await addPerson(desk, { name, email, role, team, site, language }));
    await setPassword(person, password);
    const entry = { action: 'acceptInvitation', values: { role: person.role, isNew: !known } };
    await commit(desk, [audited(desk, { person, origin: { channel: 'http' } }, entry, undefined)]);
    return person;
  } catch (error) {
    // A link is not spent by an attempt that failed.
    await invitationsOf(desk).updateOne({ _id }, { $setOnInsert: invitation }, { upsert: true });
    throw error;
  }
}

async function findInvitation(desk: Desk, token: string): Promise<Invitation> {
  const invitation = await invitationsOf(desk).findOne({
    tokenHashes: hashOf(token),
    expiresAt: { $gt: desk.clock() },
  });
  if (!invitation || (invitation._id === firstOperator && (await hasOperator(desk)))) throw spentLink();
  return invitation;
}

const spentLink = () =>
  new Refusal('not_found', {
    en: 'This link has been used or has expired. Ask an operator for a new one.',
    zh: '此链接已被使用或已过期，请向管理员索取新链接。',
  });
