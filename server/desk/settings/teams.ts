import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Team } from '../../protocol/settings.ts';
import { staffFilter } from '../policy.ts';
import { listTeams } from '../teams.ts';
import { openStatuses } from '../tickets/record.ts';
import { settingsCommand } from './policy.ts';

const openTicketsOf = (team: string) => ({ status: { $in: openStatuses }, team });
const tidy = (words: string[]) => [...new Set(words.map((word) => word.trim()).filter(Boolean))];
const namesOf = ({ name, aliases }: Team) => [name, ...aliases];

function teamCalled(teams: Team[], name: string): Team {
  const team = teams.find((each) => fold(each.name) === fold(name));
  if (!team) throw new Refusal('not_found', { en: 'There is no such team.', zh: '没有这个团队。' });
  return team;
}

/** Adds a team, or replaces the one named in `replaces`. Its handlers and open tickets follow a new name. */
export const editTeam = settingsCommand<Team & { replaces?: string }>('editTeam', async (given, _sla, desk) => {
  const teams = await listTeams(desk);
  const old = given.replaces === undefined ? undefined : teamCalled(teams, given.replaces);
  const team = { name: given.name.trim(), aliases: tidy(given.aliases), categories: tidy(given.categories) };
  for (const other of teams) if (other !== old) requireApart(team, other);

  const { models } = desk;
  return {
    async alongside(session) {
      if (old) await models.teams.deleteOne({ _id: fold(old.name) }, { session });
      await models.teams.updateOne({ _id: fold(team.name) }, { $set: team }, { upsert: true, session });
      if (!old || old.name === team.name) return;
      await models.people.updateMany({ ...staffFilter, team: old.name }, { team: team.name }, { session });
      await models.tickets.updateMany(openTicketsOf(old.name), { team: team.name }, { session });
    },
  };
});

function requireApart(team: Team, other: Team): void {
  const name = namesOf(team).find((each) => namesOf(other).map(fold).includes(fold(each)));
  if (name) {
    throw new Refusal('conflict', {
      en: `"${name}" already names the team ${other.name}.`,
      zh: `“${name}”已经是团队“${other.name}”的名称或别名。`,
    });
  }
  const category = team.categories.find((each) => other.categories.includes(each));
  if (category) {
    throw new Refusal('conflict', {
      en: `Tickets of the category "${category}" already go to ${other.name}. Take it from that team first.`,
      zh: `“${category}”类工单已分派给“${other.name}”，请先从该团队移除这个类别。`,
    });
  }
}

export const removeTeam = settingsCommand<{ name: string }>('removeTeam', async (given, _sla, desk) => {
  const { name } = teamCalled(await listTeams(desk), given.name);
  const [handlers, tickets] = await Promise.all([
    desk.models.people.countDocuments({ ...staffFilter, team: name }),
    desk.models.tickets.countDocuments(openTicketsOf(name)),
  ]);
  if (handlers + tickets > 0) {
    throw new Refusal('conflict', {
      en: `${name} is in use (handlers: ${handlers}, open tickets: ${tickets}). Move them first.`,
      zh: `“${name}”还有 ${handlers} 位处理人和 ${tickets} 张未完成的工单，请先转走。`,
    });
  }
  return { alongside: (session) => desk.models.teams.deleteOne({ _id: fold(name) }, { session }) };
});
