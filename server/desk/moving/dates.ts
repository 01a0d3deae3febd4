// Dates as exports and spreadsheets spell them.
import { DateTime, FixedOffsetZone, Info } from 'luxon';
import { fold } from '../../language/fold.ts';
import { type DateOrder, dateOrders } from '../../protocol/imports.ts';

type Day = { year: number; month: number; day: number };

/** What a cell says, before any order or zone is applied. */
export interface Spelling {
  /** The day under each order that gives a real one. */
  days: Partial<Record<DateOrder, Day>>;
  /** Null for a day alone. */
  time: { hour: number; minute: number; second: number; millisecond: number } | null;
  /** Minutes ahead of UTC, if it says. */
  offset: number | null;
}

const longestDate = 60;
const clock =
  /(?:^|[\s,t]|(?<=[日午]))(?:at )?([上下]午)? ?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]\.?m\.?|[上下]午)? ?(z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(星期|周)[一二三四五六日天]/;
const monthNames = ['en', 'zh'].map((locale) => Info.months('long', { locale }).map(fold));

export function spell(cell: string): Spelling | null {
  if (cell.length > longestDate) return null;
  const text = fold(cell).replace(weekday, '').trim();
  if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(Number(text.replace(',', '.')));

  const said = clock.exec(text);
  const days = daysIn(text.slice(0, said?.index));
  if (Object.keys(days).length === 0) return null;
  if (!said) return { days, time: null, offset: null };

  const [, before, hours, minute, second = 0, fraction = 0, after, utc, sign, ahead, andMinutes = 0] = said;
  const half = before ?? after;
  const hour = half ? (Number(hours) % 12) + (/^[p下]/.test(half) ? 12 : 0) : Number(hours);
  const millisecond = Math.floor(Number(`0.${fraction}`) * 1_000);
  const time = { hour, minute: Number(minute), second: Number(second), millisecond };
  const offset = sign ? Number(`${sign}1`) * (Number(ahead) * 60 + Number(andMinutes)) : utc ? 0 : null;
  return hour < 24 && time.minute < 60 && time.second < 60 ? { days, time, offset } : null;
}

/** A spreadsheet's own number for a time, which it saves from a cell that has lost its format. */
function fromSerial(serial: number): Spelling {
  const { year, month, day, hour, minute, second } = DateTime.utc(1899, 12, 30).plus({
    seconds: Math.round(serial * 86_400),
  });
  const time = Number.isInteger(serial) ? null : { hour, minute, second, millisecond: 0 };
  return { days: inAnyOrder(dayOf(year, month, day)), time, offset: null };
}

function daysIn(text: string): Spelling['days'] {
  const spaced = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3').replace(/(?<=\d)(st|nd|rd|th)\b| of /g, ' ');
  const parts = spaced.match(/[a-z]+|[一二三四五六七八九十]+月|\d+月?/g) ?? [];
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return {};
  const [a, b, c] = [numberIn(first), numberIn(second), numberIn(third)];

  if (/^\d{4}$/.test(first) || text.includes('年')) return inAnyOrder(dayOf(a, b, c));
  if (/\D/.test(first)) return inAnyOrder(dayOf(c, a, b));
  if (/\D/.test(second)) return inAnyOrder(dayOf(c, b, a));
  const readings = { dmy: dayOf(c, b, a), mdy: dayOf(c, a, b), ymd: dayOf(a, b, c) };
  return Object.fromEntries(Object.entries(readings).filter(([, day]) => day));
}

function numberIn(part: string): number {
  if (/^\d/.test(part)) return Number.parseInt(part, 10);
  const isMonth = (name: string) => name === part || (part.length > 2 && name.startsWith(part));
  return Math.max(...monthNames.map((names) => names.findIndex(isMonth))) + 1;
}

function dayOf(written: number, month: number, day: number): Day | null {
  const year = written < 100 ? written + (written < 70 ? 2000 : 1900) : written;
  return year >= 1970 && DateTime.utc(year, month, day).isValid ? { year, month, day } : null;
}

const inAnyOrder = (day: Day | null): Spelling['days'] => (day ? { dmy: day, mdy: day, ymd: day } : {});

/** The orders that fit, or null if it makes no difference which is taken. */
export function ordersOf({ days }: Spelling): DateOrder[] | null {
  const fitting = dateOrders.filter((order) => days[order]);
  const isSame = days.dmy && days.dmy.day === days.mdy?.day && (!days.ymd || days.ymd.day === days.dmy.day);
  return isSame ? null : fitting;
}

/** Null if there is no such day in that order. */
export function timeOf({ days, time, offset }: Spelling, order: DateOrder | null, zone: string): DateTime | null {
  const day = days[order ?? 'dmy'];
  if (!day) return null;
  return DateTime.fromObject({ ...day, ...time }, { zone: offset === null ? zone : FixedOffsetZone.instance(offset) });
}
