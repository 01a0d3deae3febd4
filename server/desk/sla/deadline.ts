import type { Priority } from '../../protocol/tickets.ts';
import { type Calendar, type Stretch, workingStretches } from './calendar.ts';

const minute = 60_000;

export interface SlaPolicy {
  calendar: Calendar;
  /** Working minutes from raising a ticket to solving it. */
  targets: Record<Priority, number>;
}

export const defaultSlaPolicy = (zone: string): SlaPolicy => ({
  calendar: { zone, workdays: [1, 2, 3, 4, 5], hours: [{ from: 9 * 60, to: 18 * 60 }], holidays: [], makeUpDays: [] },
  targets: { urgent: 60, high: 4 * 60, normal: 18 * 60, low: 45 * 60 },
});

/** A spell during which a ticket's clock ran. Only the last can be without an end. */
export interface Run {
  from: Date;
  to: Date | null;
}

/** The runs after the clock is set going, or stopped, at `at`. */
export function setClock(runs: Run[], running: boolean, at: Date): Run[] {
  const last = runs.at(-1);
  if (last?.to === null) return running ? runs : runs.with(-1, { from: last.from, to: at });
  return running ? [...runs, { from: at, to: null }] : runs;
}

/** When the target is, or was, used up. Null if the clock stopped before that. */
export function deadline(calendar: Calendar, runs: Run[], targetMinutes: number): Date | null {
  let left = targetMinutes * minute;
  for (const { start, end } of counted(calendar, runs, Infinity)) {
    if (end - start >= left) return new Date(start + left);
    left -= end - start;
  }
  return null;
}

export function minutesUsed(calendar: Calendar, runs: Run[], now: Date): number {
  let used = 0;
  for (const { start, end } of counted(calendar, runs, now.getTime())) used += end - start;
  return used / minute;
}

function* counted(calendar: Calendar, runs: Run[], until: number): Generator<Stretch> {
  for (const { from, to } of runs) {
    yield* workingStretches(calendar, { start: from.getTime(), end: to?.getTime() ?? until });
  }
}
