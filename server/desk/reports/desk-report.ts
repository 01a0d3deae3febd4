import type { DateTime } from 'luxon';
import type { Person } from '../../protocol/people.ts';
import {
  type DeskReport,
  type Dimension,
  dimensions,
  type OutcomeCounts,
  type ReportQuery,
} from '../../protocol/reports.ts';
import type { Desk } from '../desk.ts';
import { daysIn, type Period, periodBefore, readPeriod, writePeriod } from '../period.ts';
import { requireStaff } from '../policy.ts';
import { compare, groupBy } from './figures.ts';
import { type Life, readLives } from './lives.ts';

/** The desk knows nothing of chat, so it is handed this. */
export type CountOutcomes = (desk: Desk, span: { start: Date; end: Date }) => Promise<OutcomeCounts>;

/** The handlers' report: a period's figures, along time and by site, team and category. */
export async function getDeskReport(
  desk: Desk,
  person: Person,
  query: ReportQuery,
  countOutcomes: CountOutcomes,
): Promise<DeskReport> {
  requireStaff(person);
  const period = readPeriod(query.period, desk.timeZone);
  const all = await readLives(desk, person, period);
  const outcomesOf = ({ start, end }: Period) => countOutcomes(desk, { start: start.toJSDate(), end: end.toJSDate() });
  const [now, before] = await Promise.all([outcomesOf(period), outcomesOf(periodBefore(period))]);

  const lives = all.filter((life) => dimensions.every((name) => !query[name] || life[name] === query[name]));
  const length = daysIn(period);
  const step = stepFor(length);
  const dayOf = (end: DateTime) => daysIn({ start: period.start, end });
  return {
    period: writePeriod(period),
    periodBefore: writePeriod(periodBefore(period)),
    ...compare(lives, length),
    step,
    series: split(period, step).map((part) => ({
      period: writePeriod(part),
      ...compare(lives, length, { from: dayOf(part.start), to: dayOf(part.end) }),
    })),
    by: eachDimension((name) => breakDown(lives, name, length)),
    choices: eachDimension((name) => [...new Set(all.map((life) => life[name]))].sort()),
    siteNames: Object.fromEntries(desk.sla.sites.map(({ id, name }) => [id, name])),
    conversations: { now, before },
  };
}

/** No chart has more than about forty steps. */
function stepFor(days: number): DeskReport['step'] {
  if (days <= 31) return 'day';
  if (days <= 26 * 7) return 'week';
  return days <= 3 * 366 ? 'month' : 'quarter';
}

/** At the calendar's own boundaries, so the first and last parts may be short. */
function split({ start, end }: Period, step: DeskReport['step']): Period[] {
  const next = start.plus({ [step]: 1 }).startOf(step);
  return next >= end ? [{ start, end }] : [{ start, end: next }, ...split({ start: next, end }, step)];
}

const eachDimension = <Value>(make: (name: Dimension) => Value): Record<Dimension, Value> => ({
  site: make('site'),
  team: make('team'),
  category: make('category'),
});

const breakDown = (lives: Life[], name: Dimension, length: number) =>
  [...groupBy(lives, (life) => life[name])]
    .map(([value, group]) => ({ value, ...compare(group, length) }))
    .sort((a, b) => b.now.raised - a.now.raised || a.value.localeCompare(b.value));
