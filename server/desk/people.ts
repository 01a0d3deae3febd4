import { type ClientSession, type QueryFilter, Types } from 'mongoose';
import { isDuplicateKey } from '../platform/database/duplicate-key.ts';
import { Refusal } from '../platform/errors.ts';
import type { Language, Role } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';
import { audited } from './audit.ts';
import { type Actor, type Change, StaleChange, unchanged } from './change.ts';
import { increment } from './counters.ts';
import type { Desk } from './desk.ts';
import { requireOperator, requireStaff, staffFilter } from './policy.ts';
import { type PersonRecord, toObjectId } from './records.ts';
import { findMatches, type Match } from './search/names.ts';
import { siteNamed } from './settings/sites.ts';
import { siteOf } from './sla/policy.ts';
import { ensureTeam, listTeams, teamNamed } from './teams.ts';

export { listTeams };

export interface NewPerson {
  name: string;
  email: string;
  role: Role;
  team?: string | null;
  language?: Language;
  /** A site's id or name. */
  site?: string;
}

const personFields = { name: 1, email: 1, role: 1, language: 1, team: 1, site: 1, removed: 1 };
const normalEmail = (email: string) => email.trim().toLowerCase();

export function toPerson(desk: Desk, record: Omit<PersonRecord, 'createdAt' | 'updatedAt'>): Person {
  const { _id, name, email, role = 'employee', language = 'en', team = null, removed } = record;
  const site = siteOf(desk.sla, record.site);
  return {
    id: String(_id),
    name,
    email,
    role,
    language,
    team,
    site: site.id,
    timeZone: site.zone,
    ...(removed && { removed }),
  };
}

async function findPeople(desk: Desk, filter: QueryFilter<PersonRecord>): Promise<Person[]> {
  return (await desk.models.people.find(filter, personFields).lean()).map((record) => toPerson(desk, record));
}

export const getPeople = (desk: Desk, ids: string[]) =>
  findPeople(desk, { _id: { $in: ids.flatMap((id) => toObjectId(id) ?? []) } });

export const getPeopleByEmail = (desk: Desk, emails: string[]) => findPeople(desk, { email: { $in: emails } });

export const wasRemoved = ({ name }: Person) =>
  new Refusal('conflict', {
    en: `${name} has been removed. An operator must restore them first.`,
    zh: `${name} 已被移除，需要管理员先恢复。`,
  });

export async function getPerson(desk: Desk, id: string): Promise<Person | null> {
  const record = await desk.models.people.findById(toObjectId(id), personFields).lean();
  return record && toPerson(desk, record);
}

export const listed = { unlisted: { $ne: true } } as const;

/** A real person, removed or not: neither a stand-in nor someone who was erased. */
export async function listedPerson(desk: Desk, id: string): Promise<Person> {
  const [person] = await findPeople(desk, { _id: toObjectId(id), ...listed });
  if (!person) throw noSuchPerson();
  return person;
}

export const noSuchPerson = () => new Refusal('not_found', { en: 'There is no such person.', zh: '没有这个人。' });

export async function findPersonByEmail(desk: Desk, email: string): Promise<Person | null> {
  const record = await desk.models.people.findOne({ email: normalEmail(email) }, personFields).lean();
  return record && toPerson(desk, record);
}

export const listStaff = (desk: Desk) => findPeople(desk, staffFilter);

const listEveryone = async (desk: Desk) =>
  (await findPeople(desk, listed)).sort((a, b) => a.name.localeCompare(b.name));

export async function listPeople(desk: Desk, actor: Actor): Promise<Person[]> {
  requireStaff(actor.person);
  return listEveryone(desk);
}

export async function addPerson(desk: Desk, person: NewPerson): Promise<Person> {
  const { name, email, role, team, site, language = 'en' } = person;
  const now = desk.clock();
  const record: PersonRecord = {
    _id: new Types.ObjectId(),
    name: name.trim(),
    email: normalEmail(email),
    role,
    language,
    team: await teamNamed(desk, team),
    site: (site ? siteNamed(desk.sla, site) : siteOf(desk.sla)).id,
    createdAt: now,
    updatedAt: now,
  };
  await desk.models.people.insertMany([record], { lean: true }).catch((error) => {
    if (!isDuplicateKey(error)) throw error;
    throw new Refusal('conflict', {
      en: `${record.email} already has an account.`,
      zh: `${record.email} 已经有账号了。`,
    });
  });
  const added = toPerson(desk, record);
  await ensureTeam(desk, added);
  return added;
}

/** People choose their own language. Everything else is for operators. */
export async function editPerson(
  desk: Desk,
  actor: Actor,
  edit: { id: string; role?: Role; team?: string | null; site?: string; language?: Language },
): Promise<Change<Person>> {
  const placesThem = [edit.role, edit.team, edit.site].some((value) => value !== undefined);
  if (edit.id !== actor.person.id || placesThem) requireOperator(actor.person);
  const before = await getPerson(desk, edit.id);
  if (!before) throw noSuchPerson();
  if (before.removed) throw wasRemoved(before);

  const { role = before.role, language = before.language } = edit;
  const team = edit.team === undefined ? before.team : await teamNamed(desk, edit.team);
  const site = siteNamed(desk.sla, edit.site ?? before.site);
  const changes = {
    ...(site.id !== before.site && { site: site.id }),
    ...(role !== before.role && { role }),
    ...(team !== before.team && { team }),
    ...(language !== before.language && { language }),
  };
  if (Object.keys(changes).length === 0) return unchanged(before);

  const demotesOperator = before.role === 'operator' && role !== 'operator';
  if (demotesOperator && !(await hasOtherOperator(desk, before))) {
    throw new Refusal('conflict', {
      en: `${before.name} is the only operator. Make someone else an operator first.`,
      zh: `${before.name} 是唯一的管理员，请先指定另一位管理员。`,
    });
  }
  const after = { ...before, ...changes, timeZone: site.zone };
  return audited(desk, actor, { action: 'editPerson', values: edit }, after, async (session) => {
    if (demotesOperator) {
      // Two operators who demote each other write different records; this shared one makes them take turns.
      await increment(desk, 'demotions', session);
      if (!(await hasOtherOperator(desk, before, session))) throw new StaleChange('The other operators have gone.');
    }
    const { matchedCount } = await desk.models.people.updateOne(
      { _id: before.id, removed: { $ne: true } },
      { $set: { ...changes, updatedAt: desk.clock() } },
      { session },
    );
    if (matchedCount === 0) throw new StaleChange('They have been removed.');
    await ensureTeam(desk, after, session);
  });
}

function hasOtherOperator(desk: Desk, { id }: Person, session: ClientSession | null = null) {
  return desk.models.people.exists({ role: 'operator', _id: { $ne: id } }).session(session);
}

/** The handlers and teams that best fit a name, or all of them for an empty one. */
export async function findAssignees(desk: Desk, _actor: Actor, { name }: { name: string }): Promise<Match[]> {
  const [staff, teams] = await Promise.all([listStaff(desk), listTeams(desk)]);
  if (name.trim()) return findMatches(name, staff, teams);
  const handlers = staff.map(toMatch).sort((a, b) => a.label.localeCompare(b.label));
  return [...teams.map((team) => ({ value: team.name, label: team.name })), ...handlers];
}

/** The people who best fit a name. */
export async function findColleagues(desk: Desk, _actor: Actor, { name }: { name: string }): Promise<Match[]> {
  if (!name.includes('@'))
    return findMatches(
      name,
      (await listEveryone(desk)).filter(({ removed }) => !removed),
    );
  const person = await findPersonByEmail(desk, name);
  return person && !person.removed ? [toMatch(person)] : [];
}

const toMatch = ({ email, name }: Person): Match => ({ value: email, label: name });
