import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import type { Language } from '../protocol/basics.ts';
import { categoryLabels, type Priority, priorityLabels, type Status, statusLabels } from '../protocol/tickets.ts';

const counter = (locale: string, unit: string) =>
  new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format;
const unitsIn = (locale: string) => ({ locale, hour: counter(locale, 'hour'), minute: counter(locale, 'minute') });

const patterns = {
  en: { ...unitsIn('en-GB'), year: 'd LLL yyyy', range: ' to ' },
  zh: { ...unitsIn('zh-CN'), year: 'yyyy年M月d日', range: '至' },
};

/** Making a date format takes a hundred times as long as using one. */
const clocks = new LRUCache<string, Intl.DateTimeFormat, Intl.DateTimeFormatOptions & { locale: string }>({
  max: 1_000,
  memoMethod: (_key, _stale, { context: { locale, ...options } }) =>
    new Intl.DateTimeFormat(locale, {
      ...options,
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: '2-digit',
      minute: '2-digit',
    }),
});

/** Writes values for one reader. Cards reach it as `say`. */
export class Formatter {
  readonly language: Language;
  readonly #zone: string;
  readonly #now: Date;

  constructor(language: Language, zone: string, now: Date) {
    this.language = language;
    this.#zone = zone;
    this.#now = now;
  }

  time(at: string): string {
    const moment = new Date(at);
    const year = moment.getUTCFullYear() === this.#now.getUTCFullYear() ? undefined : 'numeric';
    const options = { locale: patterns[this.language].locale, timeZone: this.#zone, year } as const;
    return clocks.memo(Object.values(options).join(), { context: options }).format(moment);
  }

  period(period: string): string {
    const { locale, year, range } = patterns[this.language];
    return [...new Set(period.split('~'))].map((day) => DateTime.fromISO(day, { locale }).toFormat(year)).join(range);
  }

  minutes(minutes: number): string {
    const whole = Math.round(Math.abs(minutes));
    const [hours, rest] = [Math.floor(whole / 60), whole % 60];
    const { hour, minute } = patterns[this.language];
    return [hours > 0 && hour(hours), (rest > 0 || hours === 0) && minute(rest)].filter(Boolean).join(' ');
  }

  status(status: Status): string {
    return statusLabels[status][this.language];
  }

  /** A pack may bring categories of its own, which read as they are written. */
  category(category: string): string {
    return categoryLabels[category]?.[this.language] ?? category;
  }

  priority(priority: Priority): string {
    return priorityLabels[priority][this.language];
  }
}
