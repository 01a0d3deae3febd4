import { DateTime } from 'luxon';
import { fold } from './fold.ts';
import { anyOf, either, exactly, following, longestOf, preceding, type Span } from './match.ts';
import { numberSource, parseDigits, parseNumber, parseOrdinal } from './numbers.ts';
import { type Days, type Form, meanings, type Parts, type Unit } from './period-forms.ts';
import { repeated } from './repeated.ts';
import { byPlace, group, valuesByLanguage, words } from './words.ts';

export interface Period extends Span {
  /** Such as `2027-03-08~2027-03-14`, both days included. */
  value: string;
}

const unitWords = valuesByLanguage.flatMap(({ timeUnits }) => Object.entries(timeUnits) as [Unit, string][]);
const units = unitWords.map(([unit, phrase]) => ({ unit, pattern: exactly([phrase]) }));
const months = byPlace('months').map((phrase) => exactly([phrase]));
const weekdays = byPlace('weekdays').map((phrase) => exactly([phrase]));
const current = exactly(words('thisYear', 'thisMonth'));

const smallNumber = '\\d{1,2}(?!\\d)|[一二三四五六七八九十]{1,3}';
const placeholders: Record<string, string> = {
  count: numberSource,
  ordinal: either(words('ordinals')),
  half: '[上下]',
  third: '[上中下]',
  unit: either(unitWords.map(([, phrase]) => phrase)),
  year: `(?:19|20)\\d\\d(?!\\d)|(?<=')\\d\\d(?!\\d)|(?:[23]\\d|二[零〇][一二三][零〇一二三四五六七八九])(?=年)|${either(words('thisYear', 'lastYear'))}`,
  month: either(words('months')),
  whichmonth: either(words('thisMonth', 'lastMonth')),
  monthnumber: smallNumber,
  lastmonth: smallNumber,
  day: smallNumber,
  lastday: smallNumber,
  weekday: either(words('weekdays')),
  to: either(words('rangeWords')),
};

/** 上周一共 is "last week in all", and not "last Monday". */
const notInsideWord = `(?<!(?=${either(words('notPeriods'))})[^])`;

const patterns = valuesByLanguage
  .flatMap(({ periods }) => Object.entries(periods) as [Form, string[]][])
  .flatMap(([form, phrases]) =>
    phrases.map((phrase) => {
      const source = anyOf([phrase]).replace(/<([a-z]+)>/g, (_, name) => `(?<${name}>${placeholders[name]})`);
      return { form, pattern: new RegExp(`${source}${notInsideWord}`, 'g') };
    }),
  );

const range = exactly([` ${group('rangeWords')} [the] `]);
const doubtful = exactly(words('doubtfulPeriods'));
const afterPreposition = preceding(words('prepositions', 'since', 'rangeWords'));
const afterSince = preceding(words('since'));
const beforeUntilNow = following(words('untilNow'));
const beforeOccasion = following(words('occasions'));
const denied = preceding(words('denials'));

/** More than a sentence can use. It keeps a pasted log full of dates cheap. */
const mostMentions = 12;

interface Mention extends Span {
  form: Form;
  groups: Record<string, string | undefined>;
}

/** The days that a message asks about. Weeks start on Monday, and a period that is still running ends today. */
export function findPeriod(text: string, { now, timeZone }: { now: Date; timeZone: string }): Period | undefined {
  const folded = fold(text);
  const mentions = findMentions(folded);
  if (mentions.length === 0) return undefined;
  const local = DateTime.fromJSDate(now, { zone: timeZone });
  const today = DateTime.utc(local.year, local.month, local.day);

  const candidates: (Period & { form: Form })[] = [];
  for (let index = 0; index < mentions.length; index++) {
    const [mention, next] = [mentions[index], mentions[index + 1]];
    if (!mention) break;
    const until = next && range.test(folded.slice(mention.end, next.start)) ? next : undefined;
    const days = until ? between(mention, until, today) : daysOf(mention, today);
    if (until) index++;
    if (!days?.first.isValid || !days.last.isValid || denied(folded, mention.start)) continue;

    const end = (until ?? mention).end;
    const open = !until && (afterSince(folded, mention.start) || beforeUntilNow(folded, end));
    // Alone, "the 3rd" is more often a floor than a day.
    if (mention.form === 'dayOfMonth' && !until && !open) continue;
    const last = open ? today : DateTime.min(days.last, today);
    if (days.first > last) continue;
    const value = `${days.first.toISODate()}~${last.toISODate()}`;
    candidates.push({ value, start: mention.start, end, form: until || open ? 'days' : mention.form });
  }

  // In "for Monday's meeting I need last month's figures", the single day is only the occasion.
  const isOccasion = ({ form, end }: (typeof candidates)[number]) =>
    form === 'today' || form === 'weekday' || beforeOccasion(folded, end);
  const chosen = candidates.find((candidate) => !isOccasion(candidate)) ?? candidates[0];
  return chosen && { value: chosen.value, start: chosen.start, end: chosen.end };
}

const findMentions = repeated((folded): readonly Mention[] => {
  const mentions: Mention[] = [];
  for (const { form, pattern } of patterns) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
      const found = match[0].replace(/^[ -]{1,6}|[ -]{1,6}$/g, '');
      const start = match.index + match[0].indexOf(found);
      if (doubtful.test(found) && !afterPreposition(folded, start)) continue;
      mentions.push({ form, groups: match.groups ?? {}, start, end: start + found.length });
    }
  }
  return longestOf(mentions).slice(0, mostMentions);
});

const daysOf = (mention: Mention, today: DateTime) => meanings[mention.form](partsOf(mention, today), today);

/** How often the days of a form come round. */
const cycles: Partial<Record<Form, Unit>> = {
  date: 'year',
  month: 'year',
  quarter: 'year',
  dayOfMonth: 'month',
  weekday: 'week',
};

/** "A to B", or two periods side by side. An end that lacks a year or a week takes it from the other. */
function between(from: Mention, to: Mention, today: DateTime): Days | undefined {
  const end = daysOf(to, today);
  const hasOwnYear = to.groups.year !== undefined && from.groups.year === undefined;
  const start = daysOf(from, hasOwnYear && end?.last.isValid ? end.last : today);
  if (!start?.first.isValid || !end?.last.isValid) return undefined;

  const cycle = !to.groups.year && !to.groups.whichmonth && cycles[to.form];
  if (!cycle) return { first: DateTime.min(start.first, end.first), last: DateTime.max(start.last, end.last) };
  // The first such day on or after the start is the latest one before a whole cycle has passed.
  const next = daysOf(to, start.first.plus({ [cycle]: 1 }).minus({ days: 1 }));
  return next && { first: start.first, last: next.last };
}

/** "2026", "'26", 二〇二六 or "last year". */
function yearOf(found: string, today: DateTime): number {
  if (/^[\d二]/.test(found)) return parseDigits(found) + (found.length === 2 ? 2000 : 0);
  return today.year - (current.test(found) ? 0 : 1);
}

function partsOf({ groups }: Mention, today: DateTime): Parts {
  const number = (found: string | undefined) => (found === undefined ? undefined : parseNumber(found));
  const place = (list: RegExp[], found = '') => list.findIndex((pattern) => pattern.test(found)) + 1 || undefined;
  const placeIn = (order: string, found: string | undefined) => (found ? order.indexOf(found) + 1 : undefined);
  const { year, half, third, whichmonth } = groups;
  const namedMonth = whichmonth ? today.minus({ months: current.test(whichmonth) ? 0 : 1 }) : undefined;
  return {
    count:
      number(groups.count) ?? parseOrdinal(groups.ordinal ?? '') ?? placeIn('上下', half) ?? placeIn('上中下', third),
    unit: units.find(({ pattern }) => pattern.test(groups.unit ?? ''))?.unit,
    year: year === undefined ? namedMonth?.year : yearOf(year, today),
    month: number(groups.monthnumber) ?? place(months, groups.month) ?? namedMonth?.month,
    lastMonth: number(groups.lastmonth),
    day: number(groups.day),
    lastDay: number(groups.lastday),
    weekday: place(weekdays, groups.weekday),
  };
}
