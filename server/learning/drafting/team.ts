// Which team a new kind of request should go to.
import type { Desk } from '../../desk/desk.ts';
import { mentions, queryTerms } from '../../desk/search/terms.ts';
import { newestFirst } from '../../desk/tickets/indexes.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Team } from '../../protocol/settings.ts';
import { prevailing } from '../lists.ts';
import type { ArchiveRecord } from '../records.ts';

const ticketsConsulted = 30;

/** The team that holds these people's own tickets, else the one that they name, else the one with tickets like theirs. */
export async function teamFor(desk: Desk, teams: Team[], requests: ArchiveRecord[], subject: Localized) {
  async function teamOf(filter: object) {
    const { tickets } = desk.models;
    const found = await tickets.find(filter, { team: 1 }).sort(newestFirst).limit(ticketsConsulted).lean();
    const holders = found.flatMap(({ team }) => teams.find(({ name }) => name === team)?.name ?? []);
    return prevailing(holders, 0.5);
  }
  const numbers = requests.flatMap(({ ticket }) => (ticket ? Number(ticket.replace(/\D/g, '')) : []));
  // Until someone takes it, a ticket is only where the wrong skill put it.
  const takenOn = { _id: { $in: numbers }, assignee: { $ne: null } };
  const named = requests.map(({ text }) => {
    const isMentioned = mentions(text);
    return teams.find(({ name, aliases }) => [name, ...aliases].some(isMentioned))?.name;
  });
  // Who mends a thing says little about who provides it.
  const alike = Object.values(subject).map((words) => ({ allTerms: { $all: queryTerms(words) } }));
  return (await teamOf(takenOn)) ?? prevailing(named, 0.3) ?? (await teamOf({ $or: alike, kind: { $ne: 'incident' } }));
}
