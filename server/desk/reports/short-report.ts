import { type Report, unset } from '../../protocol/reports.ts';
import { priorities } from '../../protocol/tickets.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { daysIn, readPeriod, writePeriod } from '../period.ts';
import { compare, groupBy, raisedIn, solvedIn } from './figures.ts';
import { readLives } from './lives.ts';

/** Chat's short report, over the tickets that the actor may see. */
export async function getReport(desk: Desk, { person }: Actor, input: { period: string }): Promise<Report> {
  const period = readPeriod(input.period, desk.timeZone);
  const lives = await readLives(desk, person, period);
  const length = daysIn(period);
  const { now, before } = compare(lives, length);

  const days = { from: 0, to: length };
  const raised = raisedIn(lives, days);
  const raisedByDay = groupBy(raised, ({ raisedOn }) => raisedOn);
  const solvedByDay = groupBy(solvedIn(lives, days), ({ endedOn }) => endedOn);
  const byPriority = groupBy(raised, ({ priority }) => priority);
  const first = period.start.setZone('utc', { keepLocalTime: true });
  return {
    period: writePeriod(period),
    raised: now.raised,
    solved: now.solved,
    open: raised.filter(({ endedOn }) => endedOn === null).length,
    slaMetPercent: now.slaMetPercent,
    medianMinutesToSolve: now.minutesToSolve,
    previous: { raised: before.raised, solved: before.solved },
    byCategory: [...groupBy(raised, ({ category }) => category)]
      .map(([category, group]) => ({ category: category === unset ? null : category, count: group.length }))
      .sort((a, b) => b.count - a.count || String(a.category).localeCompare(String(b.category))),
    byPriority: priorities.toReversed().map((priority) => ({ priority, count: byPriority.get(priority)?.length ?? 0 })),
    byDay: Array.from({ length }, (_, day) => ({
      day: first.plus({ days: day }).toFormat('yyyy-MM-dd'),
      raised: raisedByDay.get(day)?.length ?? 0,
      solved: solvedByDay.get(day)?.length ?? 0,
    })),
  };
}
