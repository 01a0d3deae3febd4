import type { ClientSession } from 'mongoose';
import { fold } from '../language/fold.ts';
import type { Person } from '../protocol/people.ts';
import type { Team } from '../protocol/settings.ts';
import type { Desk } from './desk.ts';
import { isStaff } from './policy.ts';

export async function listTeams(desk: Desk): Promise<Team[]> {
  return desk.models.teams.find({}, { _id: 0 }).sort({ _id: 1 }).lean();
}

/** By its name or an alias. */
export const findTeam = (teams: Team[], given: string) =>
  teams.find(({ name, aliases }) => [name, ...aliases].some((each) => fold(each) === fold(given)));

/** Adds the team, or replaces the one with its name. */
export async function saveTeam(desk: Desk, { name, aliases, categories }: Team): Promise<void> {
  await desk.models.teams.updateOne({ _id: fold(name) }, { $set: { name, aliases, categories } }, { upsert: true });
}

/** The name as the desk already spells it, if it does. */
export async function teamNamed(desk: Desk, given: string | null | undefined): Promise<string | null> {
  const name = given?.trim();
  if (!name) return null;
  return (await desk.models.teams.findById(fold(name)).lean())?.name ?? name;
}

/** Putting a handler in a team founds it. An employee's team is a department, which takes no tickets. */
export async function ensureTeam(desk: Desk, person: Person, session?: ClientSession): Promise<void> {
  if (!person.team || !isStaff(person)) return;
  const team: Team = { name: person.team, aliases: [], categories: [] };
  await desk.models.teams.updateOne({ _id: fold(team.name) }, { $setOnInsert: team }, { upsert: true, session });
}
