import { fold } from './fold.ts';
import { anyOf, either, following, preceding, type Span } from './match.ts';
import { group, words } from './words.ts';

export interface TicketKey extends Span {
  key: string;
}

export const keyOf = (digits: string) => `IT-${Number(digits)}`;

/** Digits that are no part of a decimal, a time, a date, a code or a word. */
const number = /(?<!\d|\d[.:/])\d{1,9}(?![\da-z%]|[.:/]\d|,\d{3}(?!\d)|-\d)/g;

const wordStart = '(?<![a-z0-9])';
const noun = `${wordStart}${either(words('ticketNouns'))}`;
const mark = `(?:${either(words('numberMarks'))} ?#?|#)`;
/** What may come before a key's digits, the surest first. Weaker prefixes need more digits: "a ticket 2 days ago". */
const prefixes = [
  { source: `(?:${noun} ?)?#?${wordStart}it ?[-_—] ?`, digits: 1, sure: true },
  { source: `${noun} ?${mark}(?: is|是)?[ :]{0,2}`, digits: 1, sure: false },
  { source: `(?:${noun} ?)?#?${wordStart}it[ #]{0,2}`, digits: 3, sure: false },
  { source: `${noun}(?:是|-|[ :]{0,2})`, digits: 3, sure: false },
  { source: '# ?|(?<=^|[,。] ?)no\\.', digits: 3, sure: false },
].map(({ source, ...rest }) => ({ pattern: new RegExp(`(?<=(${source}))`, 'y'), ...rest }));

const suffix = new RegExp(` ?${anyOf(words('ticketSuffixes'))}`, 'y');
const things = group('numberedThings', 'places');
const afterThing = preceding([`${things} [${group('numberMarks')}] [${group('links')}] [:]`]);
const beforeUnit = following(words('units'));
const afterDeterminer = preceding(words('determiners'));
const afterPreposition = preceding(words('prepositions'));
const afterNounStart = preceding(words('determiners', 'nounPrepositions'));
const afterLink = preceding(words('links'));
const afterLeadIn = preceding(words('beforeBareKey'));
const beforeSequel = following(words('afterBareKey'));
const notAYear = preceding(words('beforeTicketNotYear'));
const joiner = new RegExp(`^[ ,/]{0,3}${either(words('listJoiners'))}? ?$`);

/** The ticket keys in a message, in order and in any spelling. Each span takes in words such as "ticket no.". */
export function findTicketKeys(text: string): TicketKey[] {
  const folded = fold(text);
  const found = [...folded.matchAll(number)].flatMap(({ 0: digits, index }) => {
    const span = { start: index, end: index + digits.length };
    const marked = markedSpan(folded, span);
    if (!marked && !couldBeBareKey(text, folded, span)) return [];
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
    const somethingElse = isMeasure || (/^[#单]/.test(prefix) && namesAnotherThing(folded, from));
    return sure || !somethingElse ? { start: from, end: end + after } : undefined;
  }
  const standsAlone = !/[a-z-]/.test(folded[start - 1] ?? '') && !afterThing(folded, start);
  return after > 0 && standsAlone ? { start, end: end + after } : undefined;
}

/** "Room #204", or 订单号, whose last two characters alone would name a ticket. */
const namesAnotherThing = (folded: string, position: number) =>
  afterThing(folded, position) || afterThing(folded, position + 1);

function couldBeBareKey(text: string, folded: string, { start, end }: Span): boolean {
  if (end - start < 4 || end - start > 6) return false;
  const from = Math.max(0, start - 40);
  const before = folded.slice(from, start);
  if (/(?:[a-z#$€£¥_=+@/\\.]|[a-z\d]-|[a-z]:|[$€£¥] |\d )$/.test(before)) return false;
  if (afterThing(folded, start) || beforeUnit(folded, end) || afterDeterminer(folded, start)) return false;

  const value = Number(folded.slice(start, end));
  if (value >= 2000 && value <= 2030) return start === 0 || notAYear(folded, start);

  if (/\p{Script=Han}$/u.test(before)) return afterLeadIn(folded, start) || beforeSequel(folded, end);

  const word = /[a-z']+ $/.exec(before);
  if (!word || afterPreposition(folded, start)) return true;
  const wordAt = from + word.index;
  const opensClause = !/[^\s.!?:,] ?$/.test(before.slice(0, word.index));
  if (opensClause || afterLeadIn(folded, start)) return true;
  // After a name or a noun, as in "on LaserJet 4250", "my latitude 5420" or "at plant 3021", the number is its own.
  const isName = /[A-Z][a-z]/.test(text.slice(wordAt, start));
  const isNoun = afterNounStart(folded, wordAt) && !word[0].endsWith('ing ');
  return !isName && !isNoun && !afterLink(folded, start);
}
