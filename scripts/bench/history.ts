// A desk with a long history, made quickly: four weeks are played through the desk's own rules, and then repeated.
import { Types } from 'mongoose';
import { people, shanghai, teams } from '../../server/demo/company.ts';
import { pick, type Random, type Stage, seededRandom } from '../../server/demo/seed-plots.ts';
import { type Company, play, workingTimeBefore } from '../../server/demo/seed-tickets.ts';
import { stories } from '../../server/demo/stories.ts';
import type { Desk } from '../../server/desk/desk.ts';
import { collections } from '../../server/desk/models.ts';
import { toPerson } from '../../server/desk/people.ts';
import { isStaff } from '../../server/desk/policy.ts';
import { newId, type PersonRecord, toParty } from '../../server/desk/records.ts';
import { defaultSlaPolicy, type SlaPolicy, siteOf } from '../../server/desk/sla/policy.ts';
import { saveTeam } from '../../server/desk/teams.ts';
import { reserveNumbers } from '../../server/desk/tickets/create.ts';
import { weekOf } from '../../server/desk/tickets/ending.ts';
import type { EventRecord, TicketRecord } from '../../server/desk/tickets/record.ts';
import type { Person } from '../../server/protocol/people.ts';

/** 2,000 employees raise 500 tickets a week. */
const employees = 2_000;
export const ticketsInBlock = 2_000;
const block = { milliseconds: 28 * 24 * 3_600_000, workingHours: 20 * 9 };
const ticketsAtOnce = 500;

/** Each ticket names one of this many machines, which gives the search its rare words. */
const machines = 50_000;
export const machineOf = (position: number) => `pc${10_000 + (position % machines)}`;

interface Life {
  ticket: TicketRecord;
  events: EventRecord[];
}

export interface History {
  sla: SlaPolicy;
  everyone: PersonRecord[];
  /** The last four weeks, of which some tickets are still open, and the four before them. */
  recent: Life[];
  earlier: Life[];
}

export function playHistory(desk: Desk): History {
  const now = desk.clock();
  const policy = defaultSlaPolicy(desk.timeZone);
  const sla: SlaPolicy = { ...policy, sites: [policy.sites[0], shanghai] };
  const everyone = hire(now);
  const cast = everyone.map((record) => toPerson({ ...desk, sla }, record));
  const pasts = new Map(sla.sites.map((site) => [site.id, workingTimeBefore(site, now)]));
  const company: Company = {
    random: seededRandom(200_000),
    sla,
    teams,
    staff: cast.filter(isStaff),
    employees: cast.filter((person) => !isStaff(person)),
    now,
    ago: (site, hours) => pasts.get(siteOf(sla, site).id)?.(hours) ?? now,
  };
  const lives = (blocksAgo: number) =>
    Array.from({ length: ticketsInBlock }, (_, index) =>
      live(company, (blocksAgo + 1 - index / ticketsInBlock) * block.workingHours),
    );
  return { sla, everyone, recent: lives(0), earlier: lives(1) };
}

function hire(now: Date): PersonRecord[] {
  const unnamed = Array.from({ length: employees }, (_, index) => ({
    name: `Employee ${index}`,
    email: `employee${index}@example.com`,
    role: 'employee' as const,
    language: index % 3 === 0 ? ('zh' as const) : ('en' as const),
  }));
  return [...people.filter(isStaff), ...unnamed].map((person) => ({
    ...person,
    _id: new Types.ObjectId(),
    site: person.language === 'zh' ? shanghai.id : 'main',
    createdAt: now,
    updatedAt: now,
  }));
}

function live(company: Company, age: number): Life {
  const { random } = company;
  const requester = pick(random, company.employees);
  const inLanguage = stories.filter(({ language }) => language === requester.language);
  const outcomes = play(company, { story: pick(random, inLanguage), requester, age, stage: stageAt(random, age) }, 0);
  const [last] = outcomes.slice(-1);
  if (!last) throw new Error('A ticket was never raised.');
  return { ticket: last.ticket, events: outcomes.flatMap(({ events }) => events) };
}

/** The younger a ticket, the likelier that it is still open. */
function stageAt(random: Random, workingHours: number): Stage {
  if (random() < 1 - workingHours / 40) return pick<Stage>(random, ['raised', 'started', 'asked', 'updated']);
  return random() < 0.04 ? 'cancelled' : 'solved';
}

/** Fills an empty desk. Whatever its size, its last four weeks are the same. */
export async function writeHistory(desk: Desk, history: History, size: number): Promise<void> {
  const { models } = desk;
  await models.settings.updateOne({ _id: 'desk' }, { sla: history.sla });
  await models.people.insertMany(history.everyone, { lean: true });
  await Promise.all(teams.map((team) => saveTeam(desk, team)));
  const requesters = history.everyone.map((record) => toPerson(desk, record)).filter((person) => !isStaff(person));
  const random = seededRandom(size);
  const first = await reserveNumbers(desk, size);
  const tickets = desk.connection.collection<TicketRecord>(collections.tickets);
  const events = desk.connection.collection<EventRecord>(collections.events);
  // Built afterwards, an index takes a fraction of the time.
  const indexes = await tickets.indexes();
  await tickets.dropIndexes();

  for (let start = 0; start < size; start += ticketsAtOnce) {
    const blocksAgo = Math.floor((size - start - 1) / ticketsInBlock);
    const source = blocksAgo === 0 ? history.recent : history.earlier;
    const offset = start % ticketsInBlock;
    const lives = source.slice(offset, offset + ticketsAtOnce).map((life, index) =>
      repeat(life, {
        number: first + start + index,
        machine: machineOf(size - start - index),
        earlierBy: Math.max(blocksAgo - 1, 0) * block.milliseconds,
        requester: blocksAgo === 0 ? undefined : pick(random, requesters),
      }),
    );
    await Promise.all([
      tickets.insertMany(lives.map((life) => life.ticket)),
      events.insertMany(lives.flatMap((life) => life.events)),
    ]);
  }
  await tickets.createIndexes(indexes);
}

interface Repeat {
  number: number;
  machine: string;
  earlierBy: number;
  requester?: Person;
}

function repeat({ ticket, events }: Life, { number, machine, earlierBy, requester }: Repeat): Life {
  const back = (time: Date) => new Date(+time - earlierBy);
  const ownTerms = (terms: string[]) => [String(number), machine, ...terms.slice(1)];
  return {
    ticket: {
      ...ticket,
      ...(requester && { requester: toParty(requester), followers: [], readerIds: [requester.id] }),
      _id: number,
      description: `${ticket.description} (${machine.toUpperCase()})`,
      createdAt: back(ticket.createdAt),
      updatedAt: back(ticket.updatedAt),
      solvedAt: ticket.solvedAt && back(ticket.solvedAt),
      endedWeek: ticket.endedWeek && weekOf(back(ticket.solvedAt ?? ticket.updatedAt)),
      runs: ticket.runs.map(({ from, to }) => ({ from: back(from), to: to && back(to) })),
      publicTerms: ownTerms(ticket.publicTerms),
      allTerms: ownTerms(ticket.allTerms),
    },
    events: events.map((event) => ({
      ...event,
      _id: newId(),
      ticket: number,
      at: back(event.at),
    })),
  };
}
