import { Refusal } from '../platform/errors.ts';
import { priorities, type Report } from '../protocol/tickets.ts';
import type { Actor } from './change.ts';
import type { Desk } from './desk.ts';
import { type Period, readPeriod, within } from './period.ts';
import { visibleTickets } from './policy.ts';
import { isOpen, type Ticket } from './tickets/record.ts';

const mostDays = 3660;

type RaisedGroup = { _id: { day: string } & Pick<Ticket, 'category' | 'priority' | 'status'>; count: number };
type SolvedGroup = { _id: string; times: NonNullable<Ticket['solvedIn']>[] };

/** Figures over the tickets that the actor may see. Times to solve are in working minutes. */
export async function getReport(desk: Desk, { person }: Actor, input: { period: string }): Promise<Report> {
  const period = readPeriod(input.period, desk.timeZone);
  const days = daysOf(period);
  const before = { start: period.start.minus({ days: days.length }), end: period.start };

  const { tickets } = desk.models;
  const during = (field: string, span: Period) => ({ [field]: within(span), ...visibleTickets(person) });
  const dayOf = (date: string) => ({ $dateToString: { date, format: '%Y-%m-%d', timezone: desk.timeZone } });
  const traits = { day: dayOf('$createdAt'), category: '$category', priority: '$priority', status: '$status' };
  const [raised, solved, raisedBefore, solvedBefore] = await Promise.all([
    tickets
      .aggregate<RaisedGroup>()
      .match(during('createdAt', period))
      .group({ _id: traits, count: { $sum: 1 } }),
    tickets
      .aggregate<SolvedGroup>()
      .match(during('solvedAt', period))
      .group({ _id: dayOf('$solvedAt'), times: { $push: '$solvedIn' } }),
    tickets.countDocuments(during('createdAt', before)),
    tickets.countDocuments(during('solvedAt', before)),
  ]);

  const times = solved.flatMap((group) => group.times);
  const raisedByDay = tally(raised, ({ day }) => day);
  const solvedByDay = new Map(solved.map((group) => [group._id, group.times.length]));
  const byPriority = tally(raised, ({ priority }) => priority);
  return {
    period: `${days[0]}~${days.at(-1)}`,
    raised: raised.reduce((sum, { count }) => sum + count, 0),
    solved: times.length,
    open: tally(raised, isOpen).get(true) ?? 0,
    slaMetPercent: times.length > 0 ? Math.round((100 * times.filter(({ met }) => met).length) / times.length) : null,
    medianMinutesToSolve: median(times.map(({ minutes }) => minutes)),
    previous: { raised: raisedBefore, solved: solvedBefore },
    byCategory: [...tally(raised, ({ category }) => category)]
      .map(([category, count]) => ({ category, count }))
      .sort((a, b) => b.count - a.count || String(a.category).localeCompare(String(b.category))),
    byPriority: priorities.toReversed().map((priority) => ({ priority, count: byPriority.get(priority) ?? 0 })),
    byDay: days.map((day) => ({ day, raised: raisedByDay.get(day) ?? 0, solved: solvedByDay.get(day) ?? 0 })),
  };
}

function daysOf({ start, end }: Period): string[] {
  const length = Math.round(end.diff(start, 'days').days);
  if (length > mostDays) {
    throw new Refusal('invalid', { en: 'A report covers ten years at most.', zh: '报表的时间段最长为十年。' });
  }
  const first = start.setZone('utc', { keepLocalTime: true });
  return Array.from({ length }, (_, days) => first.plus({ days }).toFormat('yyyy-MM-dd'));
}

function tally<Key>(groups: RaisedGroup[], keyOf: (traits: RaisedGroup['_id']) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const { _id, count } of groups) counts.set(keyOf(_id), (counts.get(keyOf(_id)) ?? 0) + count);
  return counts;
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}
