import type { Language } from '../../server/protocol/basics.ts';

export const DAY_MINUTES = 24 * 60;
export const weekdays = [1, 2, 3, 4, 5, 6, 7];

// 1 January 2024 was a Monday.
export const weekdayName = (day: number, language: Language) =>
  new Date(2024, 0, day).toLocaleDateString(language, { weekday: 'short' });

/** Minutes after midnight, as `09:30`. */
export const toClock = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

export function fromClock(clock: string) {
  const [hours, minutes] = clock.split(':');
  return Number(hours) * 60 + Number(minutes);
}
