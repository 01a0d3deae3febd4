import { DateTime } from 'luxon';
import type { Calendar } from '../../protocol/settings.ts';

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
  // Dates are stepped through in UTC, where every day has 24 hours.
  const firstDay = DateTime.fromMillis(start, { zone: calendar.zone }).setZone('utc', { keepLocalTime: true });
  for (let day = firstDay.startOf('day'); ; day = day.plus({ days: 1 })) {
    if (!isWorked(calendar, day)) continue;
    for (const { from, to } of calendar.hours) {
      const opens = instantOf(day, from, calendar.zone);
      if (opens >= end) return;
      const shift = { start: Math.max(opens, start), end: Math.min(instantOf(day, to, calendar.zone), end) };
      if (shift.start < shift.end) yield shift;
    }
  }
}

function isWorked({ workdays, holidays, makeUpDays }: Calendar, day: DateTime): boolean {
  const date = day.toISODate() ?? '';
  return makeUpDays.includes(date) || (workdays.includes(day.weekday) && !holidays.includes(date));
}

function instantOf(day: DateTime, minutes: number, zone: string): number {
  return day.plus({ minutes }).setZone(zone, { keepLocalTime: true }).toMillis();
}
