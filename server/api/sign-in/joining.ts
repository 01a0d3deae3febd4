// Using a one-time link.

import { firstOperator, hashOf, type InvitationRecord, invitationsOf } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { addPerson, findPersonByEmail, getPerson } from '../../desk/people.ts';
import { siteOf } from '../../desk/sla/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import type { AcceptInvitation } from '../../protocol/requests.ts';
import type { InvitationDetails } from '../../protocol/sign-in.ts';
import { hasOperator } from './invitations.ts';
import { passwordsAreOff, passwordWrite } from './passwords.ts';
import { overHttp } from './trail.ts';

const spentLink = () =>
  new Refusal('not_found', {
    en: 'This link has been used or has expired. Ask an operator for a new one.',
    zh: '此链接已被使用或已过期，请向管理员索取新链接。',
  });

/** An operator who kept a link must not get back in with it after losing the role. */
export async function stillStands(desk: Desk, { _id, vouchedBy, expiresAt }: InvitationRecord): Promise<boolean> {
  if (expiresAt <= desk.clock()) return false;
  if (_id === firstOperator) return !(await hasOperator(desk));
  return !vouchedBy || (await getPerson(desk, vouchedBy))?.role === 'operator';
}

/** With passwords off only the first operator's link works, as any other would be a way round the provider. */
async function openLink(desk: Desk, token: string, passwords: boolean) {
  const invitation = await invitationsOf(desk).findOne({ tokenHashes: hashOf(token) });
  if (!invitation || !(await stillStands(desk, invitation))) throw spentLink();
  if (invitation._id === firstOperator) return { invitation, email: null, known: null };
  if (!passwords) throw passwordsAreOff();
  const email = invitation.email ?? invitation._id;
  const known = await findPersonByEmail(desk, email);
  // A forgotten password's link never makes a person.
  if (known ? known.removed : invitation.email) throw spentLink();
  return { invitation, email, known };
}

export async function describeInvitation(desk: Desk, token: string, passwords: boolean): Promise<InvitationDetails> {
  const { invitation, email, known } = await openLink(desk, token, passwords);
  const { name, role } = known ?? invitation;
  return { name, email, role, hasAccount: known !== null };
}

export async function acceptInvitation(
  desk: Desk,
  token: string,
  { password, language, ...given }: AcceptInvitation,
  passwords: boolean,
): Promise<Person> {
  const { invitation, known, ...invited } = await openLink(desk, token, passwords);
  const { _id, role, team } = invitation;
  const [email, name] = [invited.email ?? given.email, given.name ?? invitation.name];
  if (!email || !name) {
    throw new Refusal('invalid', { en: 'Give your name and e-mail address.', zh: '请填写姓名和邮箱。' });
  }
  if (passwords && !password) throw new Refusal('invalid', { en: 'Choose a password.', zh: '请设置密码。' });

  const { deletedCount } = await invitationsOf(desk).deleteOne({ _id, tokenHashes: hashOf(token) });
  if (deletedCount === 0) throw spentLink();
  try {
    const site = siteOf(desk.sla, invitation.site).id;
    const person = known ?? (await addPerson(desk, { name, email, role, team, site, language }));
    const write = passwords && password ? await passwordWrite(desk, person, password) : undefined;
    const entry = { action: 'acceptInvitation', values: { role: person.role, isNew: !known } };
    await commit(desk, [audited(desk, overHttp(person), entry, undefined, write)]);
    return person;
  } catch (error) {
    // A link is not spent by an attempt that failed.
    await invitationsOf(desk).updateOne({ _id }, { $setOnInsert: invitation }, { upsert: true });
    throw error;
  }
}
