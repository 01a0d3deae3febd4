// From who the provider says that someone is, to a person of this desk with the role that their groups give.
import { Types } from 'mongoose';
import { accountsOf, invitationsOf } from '../../desk/accounts/records.ts';
import { audited } from '../../desk/audit.ts';
import { commit, run } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { deskActor } from '../../desk/desk-actor.ts';
import { loginOf, tidyName } from '../../desk/moving/directory.ts';
import { addPerson, editPerson, findPersonByEmail, getPerson } from '../../desk/people.ts';
import { siteOf } from '../../desk/sla/policy.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Identity } from '../../platform/oidc.ts';
import type { OidcSettings } from '../../platform/sign-in-settings.ts';
import type { Language, Role } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import { standInDomain } from '../../protocol/people.ts';
import type { SignInProblem } from '../../protocol/sign-in.ts';
import { stillStands } from './joining.ts';
import { overHttp } from './trail.ts';

/** `problem` is what the person is told. The message is for the audit trail. */
export class TurnedAway extends Error {
  readonly problem: SignInProblem;

  constructor(problem: SignInProblem, reason: string) {
    super(reason);
    this.problem = problem;
  }
}

const isIn = (groups: string[] | null, wanted: string[] = []) => wanted.some((group) => groups?.includes(group));

/** The highest role that the groups give. One that no group is named for stays with whoever has it. */
export const roleFor = (mapping: OidcSettings['groups'], groups: string[] | null, current: Role): Role =>
  (['operator', 'handler'] as const).find((role) => (mapping[role] ? isIn(groups, mapping[role]) : role === current)) ??
  'employee';

export async function admit(desk: Desk, settings: OidcSettings, identity: Identity, language: Language) {
  const { groups: mapping } = settings;
  const { issuer: providerId, subject: accountId, groups } = identity;
  if (groups === null && Object.values(mapping).some(Boolean)) {
    throw new TurnedAway('failed', 'The provider left out the groups, as there are too many');
  }
  if (mapping.employee && !Object.values(mapping).some((wanted) => isIn(groups, wanted))) {
    throw new TurnedAway('not_allowed', 'In none of the groups');
  }
  const account = await accountsOf(desk).findOne({ providerId, accountId });
  const linked = account && (await getPerson(desk, String(account.userId)));
  const person = linked ?? (await link(desk, settings, identity, language));
  if (person.removed) throw new TurnedAway('not_allowed', 'Removed');

  const role = roleFor(mapping, groups, person.role);
  if (role === person.role) return person;
  return run(desk, deskActor, editPerson, { id: person.id, role }).catch((error) => {
    // The last operator keeps the role. The refusal is in the audit trail.
    if (error instanceof Refusal && error.code === 'conflict' && person.role === 'operator') return person;
    throw error;
  });
}

/** A first sign-in goes by address. Later ones go by the provider's id, whatever becomes of the address. */
async function link(desk: Desk, { domains }: OidcSettings, identity: Identity, language: Language): Promise<Person> {
  const { issuer: providerId, subject: accountId, email } = identity;
  if (!email?.includes('@') || email.endsWith(standInDomain)) {
    throw new TurnedAway('unverified', 'The provider vouches for no e-mail address');
  }
  if (domains && !domains.some((domain) => email.endsWith(`@${domain}`))) {
    throw new TurnedAway('not_allowed', 'The address is in none of the domains');
  }
  const known = await findPersonByEmail(desk, email);
  const person = known ?? (await addNewcomer(desk, { ...identity, email }, language));
  if (person.removed) return person;

  const userId = new Types.ObjectId(person.id);
  const entry = { action: 'linkAccount', values: { issuer: providerId, subject: accountId, isNew: !known } };
  await commit(desk, [audited(desk, overHttp(person), entry, undefined)], async (session) => {
    // An address that is given to a new hire must not bring its last owner's tickets with it.
    if (await accountsOf(desk).findOne({ userId, providerId, accountId: { $ne: accountId } }, { session })) {
      throw new TurnedAway('taken', 'The address belongs to another account at the provider');
    }
    await accountsOf(desk).updateOne({ providerId, accountId }, { $set: { userId } }, { upsert: true, session });
    await invitationsOf(desk).deleteOne({ _id: email }, { session });
  });
  return person;
}

/** With the role, team and site of their invitation, if they have one. */
async function addNewcomer(desk: Desk, { email, name, locale }: Identity & { email: string }, language: Language) {
  const invitation = await invitationsOf(desk).findOne({ _id: email });
  const invited = invitation && (await stillStands(desk, invitation)) ? invitation : null;
  return addPerson(desk, {
    email,
    name: tidyName(name) || invited?.name || loginOf(email),
    role: invited?.role ?? 'employee',
    team: invited?.team,
    site: siteOf(desk.sla, invited?.site).id,
    language: /^zh/i.test(locale) ? 'zh' : language,
  });
}
