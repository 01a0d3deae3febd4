import { anyOf, blank, containing, either, exactly, following, type Span, slice } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { holds, type Message, references, skip, substance, touching, trim } from '../message.ts';
import { finderOf } from '../phrases.ts';
import { isAside } from '../ticket.ts';
import { bodyEnd } from './whole.ts';

/** The words of a message that ask for something to be passed on, as against the text to pass on. */
interface Frame {
  message: Message;
  /** The verbs, the ticket and the recipient, in order. */
  spans: Span[];
  /** The message with nothing left but what is neither frame nor filler. */
  subject: string;
  hasVerb: (span: Span) => boolean;
  hasTicket: (span: Span) => boolean;
  hasAny: (span: Span) => boolean;
}

/** The asking is over within this many clauses. */
const reach = 4;

/** The words that the person wants passed on: "I moved desks" in "add to IT-1042 that I moved desks". */
export function quote(vocabulary: Vocabulary, message: Message): Span | undefined {
  const frame = frameOf(vocabulary, message);
  const end = bodyEnd(message);
  const clauses = message.clauses.filter(({ start }) => start < end);
  const request =
    clauses.slice(0, 2).find((clause) => frame.hasVerb(clause) && frame.hasTicket(clause)) ??
    [frame.hasVerb, frame.hasTicket, frame.hasAny].flatMap((test) => clauses.slice(0, reach).find(test) ?? [])[0];
  if (!request) return undefined;

  const afterColon = startAfterColon(frame, clauses);
  if (afterColon !== undefined) return tidy(message, { start: afterColon, end });

  const start = startOfText(frame, request, clauses);
  if (start !== undefined) {
    const last = clauses.findLast((clause) => clause.start <= start || !onlyAsks(frame, clause));
    return tidy(message, withoutAddress(message, { start, end: Math.min(last?.end ?? end, end) }));
  }
  return textBefore(frame, request, clauses);
}

function frameOf(vocabulary: Vocabulary, message: Message): Frame {
  const { folded } = message;
  const verbs = [...finderOf(vocabulary.asking)(folded), ...message.requests];
  const spans = [...verbs, ...references(message), ...finderOf(vocabulary.ignore)(folded)];
  return {
    message,
    spans: spans.sort((a, b) => a.start - b.start),
    subject: substance(folded, spans),
    hasVerb: touching(verbs, folded.length),
    hasTicket: touching(references(message), folded.length),
    hasAny: touching(spans, folded.length),
  };
}

const unknownWords = ({ subject }: Frame, start: number, end: number) =>
  subject.slice(start, end).match(/[a-z\d']+|\P{ASCII}{1,2}/gu)?.length ?? 0;
const onlyAsks = (frame: Frame, clause: Span) =>
  frame.hasAny(clause) && unknownWords(frame, clause.start, clause.end) === 0;

const opener = new RegExp(anyOf(words('openers')), 'g');
const sentenceStart = containing(words('sentenceStarts'));
const beforeCopula = following(words('copulas'));
const bridge = new RegExp(`(?: ?(?!${either(words('notBridges'))})${anyOf(words('bridges'))}){0,3}`, 'y');
const leadingOpener = new RegExp(`${anyOf(words('openers'))}?`, 'y');

/** The first "that" or "saying" in a stretch. The "that" of "that one" is not one. */
function openerIn({ message }: Frame, { start, end }: Span): Span | undefined {
  opener.lastIndex = start;
  const found = opener.exec(
    blank(
      message.folded.slice(0, end),
      message.pointers.filter((span) => span.end <= end),
    ),
  );
  return found ? { start: found.index, end: found.index + found[0].length } : undefined;
}

/** A colon that ends the asking announces the text, which is then taken just as it stands. */
function startAfterColon(frame: Frame, clauses: Span[]): number | undefined {
  const { folded } = frame.message;
  let asked: number | undefined;
  for (const [index, clause] of clauses.slice(0, reach).entries()) {
    if (frame.hasAny(clause)) asked ??= clause.start;
    if (asked === undefined) continue;
    const opened = openerIn(frame, clause);
    if (opened && unknownWords(frame, opened.end, clause.end) > 0) return undefined;
    const next = clauses[index + 1];
    if (next && folded.slice(clause.end, next.start).includes(':') && frame.hasAny(clause)) {
      // "IT-1042: add that …" asks again, but "add to IT-1042: update" has nothing else to be the text.
      const isLast = index + 2 === clauses.length;
      const startsAsking =
        !frame.hasVerb({ start: 0, end: clause.end }) && frame.hasVerb({ ...next, end: next.start + 1 });
      if (onlyAsks(frame, next) ? isLast : !startsAsking) return next.start;
    } else if (unknownWords(frame, asked, clause.end) > 3) return undefined;
  }
  return undefined;
}

/** The text starts in the request's own clause, or else in the next that does more than ask. */
function startOfText(frame: Frame, request: Span, clauses: Span[]): number | undefined {
  const start = endOfAsking(frame, request);
  if (unknownWords(frame, start, request.end) > 0 && request.end - start > 2) return start;

  const next = clauses.find((clause) => clause.start >= request.end && !onlyAsks(frame, clause));
  if (!next) return undefined;
  const [first] = frame.spans.filter((span) => holds(next, span));
  const opensWithFrame = first && unknownWords(frame, next.start, first.start) === 0;
  const lacked =
    opensWithFrame &&
    (frame.hasVerb(first) ? !frame.hasVerb(request) : frame.hasTicket(first) && !frame.hasTicket(request));
  return lacked ? endOfAsking(frame, next) : skip(leadingOpener, frame.message.folded, next.start);
}

/** Where the asking ends in a clause: at "that" or "saying", or after the last asking word before the subject matter. */
function endOfAsking(frame: Frame, clause: Span): number {
  const { folded } = frame.message;
  const spans = frame.spans.filter((span) => holds(clause, span));
  const [first] = spans;
  if (!first) return clause.start;
  const opened = openerIn(frame, { start: first.start, end: clause.end });
  const stop = opened?.start ?? clause.end;

  // A few unknown words may stand between the verb and the ticket.
  const ticket = spans.find(frame.hasTicket);
  const reachesTicket =
    ticket && ticket.end <= stop && ticket.end < clause.end && unknownWords(frame, first.end, ticket.start) <= 2;
  let last = reachesTicket ? ticket : first;
  for (const span of spans) {
    const between = folded.slice(last.end, span.start);
    const isTheErrand = between === ' to ' && frame.hasVerb(span);
    if (
      span.start >= stop ||
      isTheErrand ||
      unknownWords(frame, last.end, span.start) > 0 ||
      sentenceStart.test(between)
    )
      break;
    if (span.end > last.end) last = span;
  }

  const tolerated = opened && /[a-z]/.test(slice(folded, opened)) ? 1 : 0;
  const isOpened =
    opened && unknownWords(frame, last.end, stop) <= tolerated && !sentenceStart.test(folded.slice(last.end, stop));
  if (isOpened) return Math.max(opened.end, last.end);
  // In "let them know IT-1042 is fixed", the ticket is also the subject of the text.
  return frame.hasTicket(last) && beforeCopula(folded, last.end) ? last.start : skip(bridge, folded, last.end);
}

/** The text came first: in quotation marks, as in 把…记到…, or in clauses of its own. */
function textBefore(frame: Frame, request: Span, clauses: Span[]): Span | undefined {
  const { folded } = frame.message;
  const quoted = /"[^"]{2,}"/.exec(folded);
  if (quoted) return { start: quoted.index + 1, end: quoted.index + quoted[0].length - 1 };

  const verb = frame.spans.find((span) => holds(request, span) && frame.hasVerb(span));
  const object = verb && /[把将](.{2,})$/.exec(folded.slice(request.start, verb.start))?.[1];
  if (verb && object && unknownWords(frame, verb.start - object.length, verb.start) > 0) {
    return { start: verb.start - object.length, end: verb.start };
  }

  const earlier = clauses.filter(
    (clause) => clause.end <= request.start && unknownWords(frame, clause.start, clause.end) > 0,
  );
  const [first, last] = [earlier[0], earlier.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

const preposition = exactly(words('prepositions'));

/** Drops a closing "to IT-1042" when that is the only place where the ticket is named. */
function withoutAddress(message: Message, span: Span): Span {
  const [address, another] = references(message);
  if (!address || another || address.end !== span.end || address.start <= span.start || isAside(message, address))
    return span;
  const wordStart = message.folded.lastIndexOf(' ', address.start - 2);
  const word = message.folded.slice(wordStart, address.start).trim();
  return wordStart > span.start && preposition.test(word) ? { start: span.start, end: wordStart } : span;
}

/** Without the spaces around it, and without quotation marks that enclose it. */
function tidy({ folded }: Message, span: Span): Span {
  const trimmed = trim(folded, span);
  const quoted = /^(["'])((?:(?!\1(?![a-z]))[\s\S])+)\1(?:[.。]?$| (?:to|on|in)\b|[这到记写])/.exec(
    folded.slice(trimmed.start),
  );
  return quoted?.[2] ? { start: trimmed.start + 1, end: trimmed.start + 1 + quoted[2].length } : trimmed;
}
