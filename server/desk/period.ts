import { DateTime } from 'luxon';
import { Refusal } from '../platform/errors.ts';

/** Whole days of the desk's time zone, from `start` up to but not including `end`. */
export interface Period {
  start: DateTime;
  end: DateTime;
}

/** Reads `2027-03-08~2027-03-14`, which includes both days. */
export function readPeriod(text: string, zone: string): Period {
  const days = text.split('~', 3).map((day) => DateTime.fromFormat(day.trim(), 'yyyy-MM-dd', { zone }));
  const [first, last] = days;
  if (days.length !== 2 || !first?.isValid || !last?.isValid || last < first) {
    throw new Refusal('invalid', {
      en: 'A period is a first and a last day, in that order, such as 2027-03-08~2027-03-14.',
      zh: '时间段应写成“开始日期~结束日期”，例如 2027-03-08~2027-03-14。',
    });
  }
  return { start: first, end: last.plus({ days: 1 }).startOf('day') };
}

export const within = ({ start, end }: Period) => ({ $gte: start.toJSDate(), $lt: end.toJSDate() });

/** The reverse of `readPeriod`. */
export const writePeriod = ({ start, end }: Period) => `${start.toISODate()}~${end.minus({ days: 1 }).toISODate()}`;

export const daysIn = ({ start, end }: Period) => Math.round(end.diff(start, 'days').days);

/** The same number of days, just before. */
export const periodBefore = (period: Period): Period => ({
  start: period.start.minus({ days: daysIn(period) }).startOf('day'),
  end: period.start,
});
