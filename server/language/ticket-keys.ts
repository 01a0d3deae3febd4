import { fold } from './fold.ts';
import { anyOf, either, following, preceding, type Span } from './match.ts';
import { parseDigits } from './numbers.ts';
import { repeated } from './repeated.ts';
import { group, words } from './words.ts';

export interface TicketKey extends Span {
  key: string;
}

export const keyOf = (digits: string) => `IT-${parseDigits(digits)}`;

/** Digits that are no part of a decimal, a time, a date, a code or a word; or three Chinese numerals or more. */
const number =
  /(?<!\d|\d[.:/])\d{1,9}(?![\da-z%]|[.:/]\d|,\d{3}(?!\d)|-\d)|[一二两三四五六七八九幺][零〇一二三四五六七八九幺十百千]{2,8}/g;

const wordStart = '(?<![a-z0-9])';
const noun = `${wordStart}${either(words('ticketNouns'))}`;
const mark = `(?:${either(words('numberMarks'))} ?#?|#)`;
/** What may come before a key's digits, the surest first. Weaker prefixes need more digits: "a ticket 2 days ago". */
const prefixes = [
  { source: `(?:${noun} ?)?#?${wordStart}it ?[-_—] ?`, digits: 1, sure: true },
  { source: `${noun} ?${mark}(?: is|是)?[ :]{0,2}`, digits: 1, sure: false },
  { source: `(?:${noun} ?)?#?${wordStart}it(?:[ #]{0,2}|[.:])`, digits: 3, sure: false },
  { source: '单号[是为]?[ :]{0,2}', digits: 1, sure: false },
  { source: `${noun}(?:是|-|[ :]{0,2})`, digits: 3, sure: false },
  { source: `${wordStart}${either(words('plainTicketNouns'))} ?#?`, digits: 2, sure: false },
  { source: '# ?|(?<=^|[,。] ?)no\\.', digits: 3, sure: false },
].map(({ source, ...rest }) => ({ pattern: new RegExp(`(?<=(${source}))`, 'y'), ...rest }));

const suffix = new RegExp(` ?${anyOf(words('ticketSuffixes'))}`, 'y');
const things = group('numberedThings', 'places');
const afterThing = preceding([`${things} [${group('numberMarks')}] [${group('links')}] [:]`]);
const beforeUnit = following(words('units'));
const beforeDate = following(words('months', 'sizes', 'people'));
const afterDeterminer = preceding(words('determiners'));
const afterPreposition = preceding(words('prepositions'));
const afterNounStart = preceding(words('determiners', 'nounPrepositions'));
const afterLink = preceding(words('links'));
const afterLeadIn = preceding(words('beforeBareKey'));
const beforeSequel = following(words('afterBareKey'));
const beforePredicate = following(words('predicates'));
const afterSmallWord = preceding(words('fillers', 'leadIns', 'politeness', 'greetings', 'reportingVerbs'));
const afterPlacing = preceding(words('placing'));
const notAYear = preceding(words('beforeTicketNotYear'));
const joiner = new RegExp(`^[ ,/]{0,3}${either(words('listJoiners'))}? ?$`);

/** The ticket keys in a message, in order and in any spelling. Each span takes in words such as "ticket no.". */
export const findTicketKeys = repeated((text): readonly TicketKey[] => {
  const folded = fold(text);
  const found = [...folded.matchAll(number)].flatMap(({ 0: digits, index }) => {
    const span = { start: index, end: index + digits.length };
    const marked = markedSpan(folded, span);
    const isKey = marked ?? (/^\d{4,6}$/.test(digits) && isFree(folded, span) && standsAsKey(text, folded, span));
    if (!isKey || (/\D/.test(digits) && parseDigits(digits) < 100)) return [];
    return [{ key: keyOf(digits), ...(marked ?? span), marked: marked !== undefined }];
  });

  // Someone who writes one key in full does not leave another bare, unless the two are listed together.
  const anyMarked = found.some(({ marked }) => marked);
  const keys: TicketKey[] = [];
  for (const { marked, ...key } of found) {
    const previous = keys.at(-1);
    if (marked || !anyMarked || (previous && joiner.test(folded.slice(previous.end, key.start)))) keys.push(key);
  }
  return keys;
});

/** Three or four digits, but not one of the web's well-known errors. */
const likelyDigits = /^(?!(?:40[0-4]|50[0-4])$)[1-9]\d{2,3}$/;

/**
 * For a message that must be about a ticket and names none: the numbers that may be its key all the same. Three digits
 * are more often an error or a room, so they count only at the start and where a key would stand.
 */
export function findLikelyKeys(text: string): TicketKey[] {
  const folded = fold(text);
  return [...folded.matchAll(number)].flatMap(({ 0: digits, index: start }) => {
    const span = { start, end: start + digits.length };
    if (!likelyDigits.test(digits) || !isFree(folded, span) || afterPlacing(folded, start)) return [];
    const isLikely =
      digits.length === 3
        ? /^[^,.;:!?。]{0,40}$/.test(folded.slice(0, start)) && standsAsKey(text, folded, span)
        : !/[a-z] $/.test(folded.slice(0, start)) || afterLink(folded, start);
    return isLikely ? [{ key: keyOf(digits), ...span }] : [];
  });
}

/** The span of a number with the words that mark it as a ticket's, if it has them. */
function markedSpan(folded: string, { start, end }: Span): Span | undefined {
  suffix.lastIndex = end;
  const after = end - start >= 3 ? (suffix.exec(folded)?.[0].length ?? 0) : 0;
  for (const { pattern, digits, sure } of prefixes) {
    pattern.lastIndex = start;
    const prefix = end - start >= digits ? pattern.exec(folded)?.[1] : undefined;
    if (prefix === undefined) continue;
    const from = start - prefix.length;
    // "I tried it 1000 times" and "a ticket 100 days ago" are measures, but 工单1042报错 is a key.
    const isMeasure = (end - start < 4 || prefix === 'it ') && beforeUnit(folded, end);
    const isDate = end - start === 2 && digits === 2 && beforeDate(folded, end);
    const somethingElse = isMeasure || isDate || (/^[#单]/.test(prefix) && namesAnotherThing(folded, from));
    return sure || !somethingElse ? { start: from, end: end + after } : undefined;
  }
  const standsAlone = !/[a-z-]/.test(folded[start - 1] ?? '') && !afterThing(folded, start);
  return after > 0 && standsAlone ? { start, end: end + after } : undefined;
}

/** "Room #204", or 订单号, whose last two characters alone would name a ticket. */
const namesAnotherThing = (folded: string, position: number) =>
  afterThing(folded, position) || afterThing(folded, position + 1);

const contextBefore = 40;

/** Whether nothing shows a number to be a price, a measure, a year or some other thing's. */
function isFree(folded: string, { start, end }: Span): boolean {
  const before = folded.slice(Math.max(0, start - contextBefore), start);
  if (/(?:[a-z#$€£¥_=+@/\\.]|[a-z\d]-|[a-z]:|[$€£¥] |\d )$/.test(before)) return false;
  if (afterThing(folded, start) || beforeUnit(folded, end) || afterDeterminer(folded, start)) return false;
  const value = Number(folded.slice(start, end));
  return value < 2000 || value > 2030 || start === 0 || notAYear(folded, start);
}

/** Whether a bare number has the place in its sentence that a key would have. */
function standsAsKey(text: string, folded: string, { start, end }: Span): boolean {
  const from = Math.max(0, start - contextBefore);
  const before = folded.slice(from, start);
  if (/\p{Script=Han}$/u.test(before)) return afterLeadIn(folded, start) || beforeSequel(folded, end);

  const word = /[a-z']+ $/.exec(before);
  if (!word || afterPreposition(folded, start) || afterLeadIn(folded, start)) return true;
  const opensClause = !/[^\s.!?:,] ?$/.test(before.slice(0, word.index));
  // The first word is a verb in "nix 7731", but a noun in "job 7731 is stuck".
  if (opensClause) return !beforePredicate(folded, end) || afterSmallWord(folded, start);
  // After a name or a noun, as in "on LaserJet 4250", "my latitude 5420" or "at plant 3021", the number is its own.
  const wordAt = from + word.index;
  const isName = /[A-Z][a-z]/.test(text.slice(wordAt, start));
  const isNoun = afterNounStart(folded, wordAt) && !word[0].endsWith('ing ');
  return !isName && !isNoun && !afterLink(folded, start);
}
