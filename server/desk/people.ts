import { type ClientSession, mongo, Types } from 'mongoose';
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
import { ensureTeam, listTeams, teamNamed } from './teams.ts';

export { listTeams };

export interface NewPerson {
  name: string;
  email: string;
  role: Role;
  team?: string | null;
  language?: Language;
}

const personFields = { name: 1, email: 1, role: 1, language: 1, team: 1 };
const normalEmail = (email: string) => email.trim().toLowerCase();

export function toPerson({
  _id,
  name,
  email,
  role,
  language,
  team,
}: Omit<PersonRecord, 'createdAt' | 'updatedAt'>): Person {
  return { id: String(_id), name, email, role: role ?? 'employee', language: language ?? 'en', team: team ?? null };
}

export async function getPerson(desk: Desk, id: string): Promise<Person | null> {
  const record = await desk.models.people.findById(toObjectId(id), personFields).lean();
  return record && toPerson(record);
}

export async function findPersonByEmail(desk: Desk, email: string): Promise<Person | null> {
  const record = await desk.models.people.findOne({ email: normalEmail(email) }, personFields).lean();
  return record && toPerson(record);
}

export async function listStaff(desk: Desk): Promise<Person[]> {
  return (await desk.models.people.find(staffFilter, personFields).lean()).map(toPerson);
}

async function listEveryone(desk: Desk): Promise<Person[]> {
  return (await desk.models.people.find({}, personFields).sort({ name: 1 }).lean()).map(toPerson);
}

export async function listPeople(desk: Desk, actor: Actor): Promise<Person[]> {
  requireStaff(actor.person);
  return listEveryone(desk);
}

export async function addPerson(desk: Desk, { name, email, role, team, language = 'en' }: NewPerson): Promise<Person> {
  const now = desk.clock();
  const record: PersonRecord = {
    _id: new Types.ObjectId(),
    name: name.trim(),
    email: normalEmail(email),
    role,
    language,
    team: await teamNamed(desk, team),
    createdAt: now,
    updatedAt: now,
  };
  await desk.models.people.insertMany([record], { lean: true }).catch((error) => {
    if (!(error instanceof mongo.MongoServerError && error.code === 11000)) throw error;
    throw new Refusal('conflict', {
      en: `${record.email} already has an account.`,
      zh: `${record.email} 已经有账号了。`,
    });
  });
  await ensureTeam(desk, toPerson(record));
  return toPerson(record);
}

/** People choose their own language. Everything else is for operators. */
export async function editPerson(
  desk: Desk,
  actor: Actor,
  edit: { id: string; role?: Role; team?: string | null; language?: Language },
): Promise<Change<Person>> {
  if (edit.id !== actor.person.id || edit.role !== undefined || edit.team !== undefined) requireOperator(actor.person);
  const before = await getPerson(desk, edit.id);
  if (!before) throw new Refusal('not_found', { en: 'There is no such person.', zh: '没有这个人。' });

  const { role = before.role, language = before.language } = edit;
  const team = edit.team === undefined ? before.team : await teamNamed(desk, edit.team);
  const changes = {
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
  const after = { ...before, ...changes };
  return audited(desk, actor, { action: 'editPerson', values: edit }, after, async (session) => {
    if (demotesOperator) {
      // Two operators who demote each other write different records; this shared one makes them take turns.
      await increment(desk, 'demotions', session);
      if (!(await hasOtherOperator(desk, before, session))) throw new StaleChange('The other operators have gone.');
    }
    await desk.models.people.updateOne(
      { _id: before.id },
      { $set: { ...changes, updatedAt: desk.clock() } },
      { session },
    );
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
  if (!name.includes('@')) return findMatches(name, await listEveryone(desk));
  const person = await findPersonByEmail(desk, name);
  return person ? [toMatch(person)] : [];
}

const toMatch = ({ email, name }: Person): Match => ({ value: email, label: name });
