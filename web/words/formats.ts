import type { Language, Localized, Timestamp } from '../../server/protocol/basics.ts';
import type { TicketList } from '../../server/protocol/tickets.ts';

const locales: Localized = { en: 'en-GB', zh: 'zh-CN' };

const MINUTE = 60_000;
const relativeUnits = [
  ['year', 365 * 24 * 60 * MINUTE],
  ['month', 30 * 24 * 60 * MINUTE],
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Times are in the zone of the reader's site, so that a card agrees with the sentence above it. */
export function createFormats(language: Language, timeZone: string) {
  const locale = locales[language];
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(locale, { timeZone, hourCycle: 'h23', ...options });
    return (at: Timestamp | number) => format.format(new Date(at));
  };
  const amount = (value: number, unit: string) =>
    value.toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
  const relative = new Intl.RelativeTimeFormat(locale);
  const number = (value: number) => value.toLocaleString(locale);

  return {
    number,
    time: dates({ timeStyle: 'short' }),
    day: dates({ dateStyle: 'long' }),
    moment: dates({ month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' }),
    exact: dates({ dateStyle: 'full', timeStyle: 'long' }),
    /** For a day with no time, such as `2027-03-08`. */
    calendarDay: dates({ month: 'short', day: 'numeric', timeZone: 'UTC' }),
    total: (list: Omit<TicketList, 'tickets'>) => number(list.total) + (list.totalCapped ? '+' : ''),

    /** Null within a minute of `now`. */
    relative(at: Timestamp, now: number) {
      const distance = Date.parse(at) - now;
      const [unit, length] = relativeUnits.find(([, length]) => Math.abs(distance) >= length) ?? [];
      return unit && length ? relative.format(Math.round(distance / length), unit) : null;
    },

    duration(minutes: number) {
      const whole = Math.round(Math.abs(minutes));
      const hours = Math.floor(whole / 60);
      if (hours === 0) return amount(whole, 'minute');
      return whole % 60 ? `${amount(hours, 'hour')} ${amount(whole % 60, 'minute')}` : amount(hours, 'hour');
    },

    bytes: (size: number) =>
      size < 1024 ** 2 ? amount(Math.ceil(size / 1024), 'kilobyte') : amount(size / 1024 ** 2, 'megabyte'),
  };
}
