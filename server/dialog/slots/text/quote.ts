import { anyOf, blank, type Span } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { holds, type Message, references, saysSomething, slice, substance, touching, trim } from '../message.ts';
import { finderOf } from '../phrases.ts';
import { bodyEnd, skip } from './whole.ts';

const opener = new RegExp(`${anyOf(words('openers'))}(?! (?:one|ticket|case|request|incident|job|that)\\b)`, 'g');
const bridge = new RegExp(`(?: ?${anyOf(words('bridges'))}){0,3}`, 'y');
const pointerAfterCue = /(?: ?(?:on|to|in|into|onto) (?:it|there|that|this)\b(?! (?:one|ticket)))?/y;

/** The words that the person wants passed on: "I moved desks" in "add to IT-1042 that I moved desks". */
export function quote(vocabulary: Vocabulary, message: Message): Span | undefined {
  const { folded } = message;
  const end = bodyEnd(message);
  const find = (phrases: string[] | undefined) => finderOf(phrases)(folded);
  const cues = [...find(vocabulary.asking), ...message.requests];
  const frame = [...cues, ...references(message), ...find(vocabulary.ignore)].sort((a, b) => a.start - b.start);
  const subject = substance(folded, frame);
  const isCue = touching(cues, folded.length);
  const isReference = touching(references(message), folded.length);
  const tells = (span: Span) => saysSomething(slice(subject, span));

  const clauses = message.clauses.filter(({ start }) => start < end);
  const request =
    requestClause(clauses, (clause) => isCue(clause) && isReference(clause)) ??
    clauses.find(isCue) ??
    clauses.find(isReference);
  if (!request) return undefined;

  // The text starts in the request's own clause, or in the next that tells something.
  const inRequest = { start: endOfFrame(message, request, frame, subject), end: request.end };
  const next = clauses.find(
    (clause) => clause.start >= request.end && (tells(clause) || isAnnounced(folded, clause, end)),
  );
  const start =
    tells(inRequest) && !(next && isLabel(message, inRequest))
      ? inRequest.start
      : next && startOfNext(message, next, frame, subject);
  if (start !== undefined) {
    const last = clauses.findLast((clause) => clause.end > start && tells(clause));
    return unquoted(folded, withoutAddress(message, { start, end: Math.min(last?.end ?? end, end) }));
  }

  // Or it came first: "it only happens on Mondays, add that to IT-1042".
  const quoted = /"[^"]{2,}"/.exec(folded);
  if (quoted) return { start: quoted.index + 1, end: quoted.index + quoted[0].length - 1 };
  const earlier = clauses.filter((clause) => clause.end <= request.start && tells(clause));
  const [first, last] = [earlier[0], earlier.at(-1)];
  return (
    first && last && withoutAddress(message, { start: startOfNext(message, first, frame, subject), end: last.end })
  );
}

/** A request comes early, so a clause far into the text to be passed on is not one. */
const requestClause = (clauses: Span[], asks: (clause: Span) => boolean) => clauses.slice(0, 2).find(asks);

/** After a colon even "yes" or "it is back" is the text. */
const isAnnounced = (folded: string, clause: Span, end: number) =>
  clause.end >= end - 1 && /: ?$/.test(folded.slice(Math.max(0, clause.start - 2), clause.start));

/** A word or two before a colon says what kind of note it is: "add my findings to IT-1042: …". */
const isLabel = ({ folded }: Message, span: Span) =>
  folded[span.end] === ':' &&
  !/\bthat\b/.test(folded.slice(Math.max(0, span.start - 6), span.start)) &&
  span.end - span.start < (/[a-z]/.test(slice(folded, span)) ? 25 : 7);

/** Where the asking ends in a clause: at "that" or "saying", or after the last asking word before the subject matter. */
function endOfFrame(message: Message, clause: Span, frame: Span[], subject: string): number {
  const { folded } = message;
  const inClause = frame.filter((span) => holds(clause, span));
  const [first] = inClause;
  if (!first) return clause.start;
  const firstReference = references(message)
    .filter((span) => holds(clause, span))
    .sort((a, b) => a.start - b.start)[0];

  opener.lastIndex = first.end;
  const opened = opener.exec(
    blank(
      folded.slice(0, clause.end),
      message.pointers.filter((span) => holds(clause, span)),
    ),
  );
  const stop = opened?.index ?? clause.end;
  const unknownBetween = (from: number, to: number) =>
    subject.slice(from, to).match(/[a-z\d']+|\p{Script=Han}{1,2}/gu)?.length ?? 0;

  // A few unknown words may stand between the verb and the ticket.
  const reachesReference =
    firstReference &&
    firstReference.end <= stop &&
    firstReference.end < clause.end &&
    unknownBetween(first.end, firstReference.start) <= 2;
  let position = reachesReference ? firstReference.end : first.end;
  for (const span of inClause) {
    if (
      span.start >= stop ||
      unknownBetween(position, span.start) > 0 ||
      startsSentence.test(folded.slice(position, span.start))
    )
      break;
    position = Math.max(position, span.end);
  }
  const isOpened =
    opened &&
    unknownBetween(position, stop) <= (/[a-z]/.test(opened[0]) ? 1 : 0) &&
    !startsSentence.test(folded.slice(position, stop).replace(/\b(?:on|to|in) it\b/, ''));
  if (isOpened) return stop + opened[0].length;
  return skip(bridge, folded, skip(pointerAfterCue, folded, position));
}

const startsSentence = new RegExp(anyOf(words('sentenceStarts')));

/** A later clause may open with more asking, as in "…, and say that we are testing". */
function startOfNext(message: Message, clause: Span, frame: Span[], subject: string): number {
  if (message.folded[clause.start - 1] === ':' || message.folded[clause.start - 2] === ':') return clause.start;
  const first = frame.find((span) => holds(clause, span));
  const opensWithFrame =
    first &&
    !/[\p{L}\d]/u.test(subject.slice(clause.start, first.start)) &&
    !startsSentence.test(message.folded.slice(clause.start, first.start));
  if (opensWithFrame) return endOfFrame(message, clause, frame, subject);
  return skip(leadingOpener, message.folded, clause.start);
}

const leadingOpener = new RegExp(`${anyOf(words('openers'))}?`, 'y');

/** Drops a closing "to IT-1042" when that is the only place where the ticket is named. */
function withoutAddress(message: Message, span: Span): Span {
  const all = references(message);
  const address = all.length === 1 ? all.find(({ end }) => end === span.end) : undefined;
  const preposition = address && / (?:to|on|in|into|onto|for) $/.exec(message.folded.slice(span.start, address.start));
  return trim(message.folded, preposition ? { start: span.start, end: span.start + preposition.index } : span);
}

/** Without the quotation marks, when they enclose it all; with its question mark, when it is a question of its own. */
function unquoted(folded: string, span: Span): Span {
  const quoted = /^(["'])(.+?)(?:\1(?![a-z])|$)/s.exec(slice(folded, span));
  const rest = quoted && folded.slice(span.start + quoted[0].length, span.end);
  if (
    quoted?.[2] &&
    !rest?.includes(quoted[1] ?? '') &&
    (rest === '' || /^ (?:to|on|in)\b|^[这到记写]/.test(rest ?? ''))
  ) {
    return { start: span.start + 1, end: span.start + 1 + quoted[2].length };
  }
  return folded[span.end] === '?' && folded.slice(0, span.start).includes(':') ? { ...span, end: span.end + 1 } : span;
}
