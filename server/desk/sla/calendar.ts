import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import type { Calendar } from '../../protocol/settings.ts';

const dayLength = 24 * 60 * 60_000;

/** A stretch of time in epoch milliseconds, without its end. */
export interface Stretch {
  start: number;
  end: number;
}

/** The working parts of a stretch, in order. The stretch may end at `Infinity`. */
export function* workingStretches(calendar: Calendar, { start, end }: Stretch): Generator<Stretch> {
  if (calendar.workdays.length === 0 || !calendar.hours.some(({ from, to }) => from < to)) {
    throw new RangeError('A calendar needs working hours on at least one weekday.');
  }
  // Dates are stepped through in UTC, where every day has 24 hours. No zone is a whole day behind it.
  for (let day = (Math.floor(start / dayLength) - 1) * dayLength; ; day += dayLength) {
    if (!isWorked(calendar, new Date(day))) continue;
    for (const { from, to } of calendar.hours) {
      const opens = instantOf(day, from, calendar.zone);
      if (opens >= end) return;
      const shift = { start: Math.max(opens, start), end: Math.min(instantOf(day, to, calendar.zone), end) };
      if (shift.start < shift.end) yield shift;
    }
  }
}

function isWorked({ workdays, holidays, makeUpDays }: Calendar, day: Date): boolean {
  const date = day.toISOString().slice(0, 10);
  return makeUpDays.includes(date) || (workdays.includes(day.getUTCDay() || 7) && !holidays.includes(date));
}

/** A zone's rules are slow to look up, and every ticket asks about the same days. */
const instants = new LRUCache<string, number, { wallClock: number; zone: string }>({
  max: 20_000,
  memoMethod: (_key, _stale, { context: { wallClock, zone } }) =>
    DateTime.fromMillis(wallClock, { zone: 'utc' }).setZone(zone, { keepLocalTime: true }).toMillis(),
});

function instantOf(day: number, minutes: number, zone: string): number {
  const wallClock = day + minutes * 60_000;
  return instants.memo(`${zone} ${wallClock}`, { context: { wallClock, zone } });
}
