import type { Calendar } from '../../protocol/settings.ts';
import { type Stretch, workingStretches } from './calendar.ts';

const minute = 60_000;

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
