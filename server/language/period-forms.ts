import { DateTime } from 'luxon';
import type { values } from './en/values.ts';

export type Unit = keyof typeof values.timeUnits;
export type Form = keyof typeof values.periods;

/** Calendar days, both included. They are held in UTC, where every day is as long as the next. */
export interface Days {
  first: DateTime;
  last: DateTime;
}

/** What a phrase filled its placeholders with. */
export interface Parts {
  count?: number;
  unit?: Unit;
  year?: number;
  month?: number;
  lastMonth?: number;
  day?: number;
  lastDay?: number;
  weekday?: number;
}

type Meaning = (parts: Parts, today: DateTime) => Days | undefined;

const single = (day: DateTime): Days => ({ first: day, last: day });
const sevenDaysFrom = (first: DateTime): Days => ({ first, last: first.plus({ days: 6 }) });
const lasting = (first: DateTime, months: number): Days => ({ first, last: first.plus({ months }).minus({ days: 1 }) });

/** The calendar week, month and so on, counted back from the one that holds today. */
function calendar(unit: Unit | undefined, back: number, today: DateTime): Days | undefined {
  if (unit === undefined || unit === 'hour') return undefined;
  if (unit === 'fortnight') return rolling({ unit }, today);
  const day = today.minus({ [unit]: back });
  return { first: day.startOf(unit), last: day.endOf(unit).startOf('day') };
}

/** "The last 7 days" are seven days, of which today is one. */
function rolling({ count = 1, unit }: Parts, today: DateTime): Days | undefined {
  if (unit === undefined || count < 1) return undefined;
  if (unit === 'hour') return { first: today.minus({ days: Math.ceil(count / 24) }), last: today };
  const length = unit === 'fortnight' ? { week: 2 * count } : { [unit]: count };
  return { first: today.minus(length).plus({ days: 1 }), last: today };
}

/** Without a year, the latest such date that has come; without a month either, likewise. */
function latest({ year, month, day = 1 }: Parts, today: DateTime): DateTime {
  if (year !== undefined) return DateTime.utc(year, month ?? 1, day);
  if (month === undefined) {
    const inMonth = day <= today.day ? today : today.minus({ months: 1 });
    return DateTime.utc(inMonth.year, inMonth.month, day);
  }
  const hasCome = month < today.month || (month === today.month && day <= today.day);
  return DateTime.utc(hasCome ? today.year : today.year - 1, month, day);
}

const inWeek = (weekday: number, day: DateTime) => day.startOf('week').plus({ days: weekday - 1 });
const partOfYear =
  (months: number): Meaning =>
  ({ count = 1, year }, today) =>
    lasting(latest({ year, month: (count - 1) * months + 1 }, today), months);

const partOfMonth =
  (parts: number): Meaning =>
  ({ count = 1, year, month }, today) => {
    const length = 30 / parts;
    const first = latest({ year, month, day: (count - 1) * length + 1 }, today);
    return { first, last: count < parts ? first.plus({ days: length - 1 }) : first.endOf('month').startOf('day') };
  };

/** The days that each kind of phrase names. The result may be an invalid date, or lie in the future. */
export const meanings: Record<Form, Meaning> = {
  today: (_, today) => single(today),
  yesterday: (_, today) => calendar('day', 1, today),
  twoDaysAgo: (_, today) => calendar('day', 2, today),
  current: ({ unit }, today) => calendar(unit, 0, today),
  weekToDate: (_, today) => calendar('week', 0, today),
  monthToDate: (_, today) => calendar('month', 0, today),
  quarterToDate: (_, today) => calendar('quarter', 0, today),
  yearToDate: (_, today) => calendar('year', 0, today),
  previous: ({ unit }, today) => calendar(unit, 1, today),
  beforePrevious: ({ unit }, today) => calendar(unit, 2, today),
  yearBeforeLast: (_, today) => calendar('year', 2, today),
  ago: ({ unit, count = 1 }, today) => calendar(unit, count, today),
  rolling,
  pastHalfYear: (_, today) => rolling({ count: 6, unit: 'month' }, today),
  pastHalfMonth: (_, today) => rolling({ count: 15, unit: 'day' }, today),
  weekend: (_, today) => {
    const saturday = inWeek(6, today.minus({ weeks: 1 }));
    return { first: saturday, last: saturday.plus({ days: 1 }) };
  },
  weekday: ({ weekday = 1 }, today) => single(today.minus({ days: (today.weekday - weekday + 7) % 7 })),
  weekdayThisWeek: ({ weekday = 1 }, today) => single(inWeek(weekday, today)),
  weekdayLastWeek: ({ weekday = 1 }, today) => single(inWeek(weekday, today.minus({ weeks: 1 }))),
  date: (parts, today) => single(latest(parts, today)),
  // 15/02 and 02/15 are the same day, but 03/02 may be either of two.
  numericDate: ({ year, day = 1, lastDay = 1 }, today) => {
    const [low, high] = [Math.min(day, lastDay), Math.max(day, lastDay)];
    return high > 12 || high === low ? single(latest({ year, month: low, day: high }, today)) : undefined;
  },
  dayOfMonth: (parts, today) => single(latest(parts, today)),
  days: (parts, today) => {
    const first = latest(parts, today);
    return { first, last: DateTime.utc(first.year, first.month, parts.lastDay ?? 1) };
  },
  month: (parts, today) => lasting(latest(parts, today), 1),
  months: (parts, today) =>
    lasting(latest(parts, today), (((parts.lastMonth ?? 1) - (parts.month ?? 1) + 12) % 12) + 1),
  // Whether 3/1 is in March or in January shows only in which number stays the same.
  numericDays: ({ month, day, lastMonth, lastDay }, today) => {
    if (month === lastMonth) return meanings.days({ month, day, lastDay }, today);
    return day === lastDay ? meanings.days({ month: day, day: month, lastDay: lastMonth }, today) : undefined;
  },
  firstMonths: ({ count = 1, year }, today) => lasting(latest({ year, month: 1 }, today), count),
  halfOfMonth: partOfMonth(2),
  thirdOfMonth: partOfMonth(3),
  weekOf: (parts, today) => calendar('week', 0, latest(parts, today)),
  weekOfMonth: ({ count = 1, year, month }, today) => sevenDaysFrom(latest({ year, month, day: count * 7 - 6 }, today)),
  lastWeekOfMonth: (parts, today) => sevenDaysFrom(latest(parts, today).plus({ months: 1 }).minus({ days: 7 })),
  quarter: partOfYear(3),
  half: partOfYear(6),
  year: partOfYear(12),
};
