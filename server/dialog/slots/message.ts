import { fold } from '../../language/fold.ts';
import { anyOf, blank, either, finder, type Span, slice } from '../../language/match.ts';
import { findPointers, type Pointer } from '../../language/pointers.ts';
import { findLikelyKeys, findTicketKeys, type TicketKey } from '../../language/ticket-keys.ts';
import { words } from '../../language/words.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { finderOf } from './phrases.ts';

export interface Form {
  slots: Slot[];
  /** The card's trigger keywords. */
  requestWords: string[];
}

/** Text that is passed on word for word, as a comment or a message is. */
export const isDictated = (slot: Slot) => slot.required === true && slot.vocabulary?.take === 'quote';

const hasAny = (text: string, lists: (string[] | undefined)[]) =>
  lists.some((phrases) => finderOf(phrases)(fold(text)).length > 0);

/** Whether a text has any of the words that ask for a form. The router must choose one even for a text with none. */
export const asksFor = ({ slots, requestWords }: Form, text: string) =>
  hasAny(text, [requestWords, ...slots.map(({ vocabulary }) => vocabulary?.asking)]);

/** As `asksFor`, but a word that only goes with the asking will do, such as "agent". */
export const speaksOf = (form: Form, text: string) =>
  asksFor(form, text) ||
  hasAny(
    text,
    form.slots.map(({ vocabulary }) => vocabulary?.ignore),
  );

/** A message, with what every reader needs to know about it. Spans are the same in `text` and `folded`. */
export interface Message {
  text: string;
  folded: string;
  keys: readonly TicketKey[];
  pointers: Pointer[];
  clauses: Span[];
  /** Where it uses the form's request words. */
  requests: Span[];
}

const clauseBreak = new RegExp(
  [
    /[;!?。\n【】—…]+| -+ /,
    /,(?!\d{3}\b)/,
    /(?<!\b(?:mrs?|ms|dr|prof|e\.g|i\.e))\.{1,9}(?=\s|$)(?<!\bno\.(?= ?#?\d))/,
    /:(?![\\/]|(?<=\d:)\d\d)/,
    // Chinese has no spaces between words, so a space stands for a comma.
    /(?<=\p{Script=Han}) (?= ?\p{Script=Han})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

export function parseMessage(form: Form, text: string): Message {
  const folded = fold(text);
  const sureKeys = findTicketKeys(text);
  const requests = finderOf(form.requestWords)(folded);
  // Neither a key nor the verb of the request is part of a ticket's description: 重开打印机那单.
  const pointers = findPointers(blank(folded, [...sureKeys, ...requests.filter((span) => isVerb(folded, span))]));
  const isGuessed = sureKeys.length === 0 && pointers.length === 0 && mayGuessKey(form);
  const keys = isGuessed ? findLikelyKeys(text) : sureKeys;
  const clauses = split(folded, { start: 0, end: text.length }, breaksIn(folded));
  return { text, folded, keys, pointers, clauses, requests };
}

/** Text that is passed on may hold any number. */
const mayGuessKey = ({ slots }: Form) =>
  slots.some(({ type, required }) => type === 'ticket' && required) &&
  !slots.some(({ vocabulary }) => vocabulary?.take === 'quote');

const isVerb = (folded: string, { start, end }: Span) => /^[^a-z单]+$/.test(folded.slice(start, end));
const breaksIn = (folded: string): Span[] =>
  [...folded.matchAll(clauseBreak)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** The parts of a span that lie between the breaks, without the spaces around them. */
export function split(folded: string, within: Span, breaks: Span[]): Span[] {
  const parts: Span[] = [];
  let start = within.start;
  for (const cut of [...breaks.toSorted((a, b) => a.start - b.start), { start: within.end, end: within.end }]) {
    if (cut.start > start) parts.push(trim(folded, { start, end: cut.start }));
    start = Math.max(start, cut.end);
  }
  return parts.filter((part) => part.start < part.end);
}

/** The span without the spaces and loose punctuation at its ends. */
export function trim(folded: string, { start, end }: Span): Span {
  while (start < end && /[\s,.;:!?。、—…】\]-]/.test(folded.charAt(start))) start++;
  while (start < end && /[\s,;:、—【-]/.test(folded.charAt(end - 1))) end--;
  return { start, end };
}

/** Where a sticky pattern that may match nothing ends. */
export function skip(pattern: RegExp, folded: string, position: number): number {
  pattern.lastIndex = position;
  return position + (pattern.exec(folded)?.[0].length ?? 0);
}

export const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Where the message names or points at a ticket. */
export const references = ({ keys, pointers }: Message): Span[] => [...keys, ...pointers];

const findEmptyWords = finder(words('fillers', 'politeness', 'greetings', 'signOffs', 'pointerNouns', 'ticketNouns'));

/** The folded text with only its subject matter left: spaces stand for the given spans and for words such as "the". */
export const substance = (folded: string, without: Span[]) => blank(folded, [...without, ...findEmptyWords(folded)]);

/** One Chinese character or one letter is what is left of a longer filler, and says nothing. */
export const saysSomething = (substance: string) => /[\p{L}\d][^\p{L}\d]*[\p{L}\d]/u.test(substance);

/** A test, as cheap for a long message as for a short one, of whether a span touches any of these. */
export function touching(spans: Span[], length: number): (span: Span) => boolean {
  const marks = blank('.'.repeat(length), spans);
  return (span) => slice(marks, span).includes(' ');
}

const leadIn = new RegExp(`^(?:${either(words('leadIns', 'politeness'))}(?!(?<=[a-z])[a-z'])[ ,]{0,2}){1,5}`);
const tail = new RegExp(`(?: ?(?<![a-z])${either(words('settling', 'signOffs'))}|[吧啊呢呀了的]){1,3}$`);

/** A short clause without what is said around a bare value: "2" in "no, make it 2 please". */
export function core(folded: string, clause: Span): Span {
  const said = slice(folded, clause);
  if (said.length > 80) return clause;
  const start = clause.start + (leadIn.exec(said)?.[0].length ?? 0);
  return trim(folded, { start, end: clause.end - (tail.exec(folded.slice(start, clause.end))?.[0].length ?? 0) });
}

const startsDenied = new RegExp(`^${anyOf(words('denials'))}`);

/** The core of a message that is short enough to be one value, perhaps after a "no" or "not that". */
export function bareReply({ folded, clauses }: Message): Span | undefined {
  const last = clauses.at(-1);
  if (!last || clauses.length > 3 || folded.length > 60 || startsDenied.test(slice(folded, last))) return undefined;
  return core(folded, last);
}
