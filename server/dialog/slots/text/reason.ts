import { anyOf, containing, exactly, finder, following, type Span, slice, spansOf } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import {
  type Form,
  holds,
  type Message,
  references,
  saysSomething,
  skip,
  split,
  substance,
  touching,
  trim,
} from '../message.ts';
import { finderOf } from '../phrases.ts';
import type { ReadingContext } from '../reading.ts';
import { otherValues } from './other-values.ts';
import { bodyEnd } from './whole.ts';

const because = `${anyOf(words('because'))}|${anyOf(words('softBecause'))}(?= ${anyOf(words('subjects'))})|(?<=^|[,。])因`;
const connective = new RegExp(
  `${because}|${anyOf(words('turns'))}|\\b(?:and|who)(?= (?:i |we )?${anyOf(words('wishes'))})`,
  'g',
);
const leadIn = new RegExp(`(?:[\\s,:]{0,3}(?:${anyOf(words('reasonLeadIns'))}|${because})){0,4}`, 'y');
const wish = containing(words('wishes', 'politeness'));
const hedged = new RegExp(`^${anyOf(words('hedges'))}|${anyOf(words('working'))}$|吗$`);
const politeStart = new RegExp(`^${anyOf(words('politeness'))}`);
const findPersisting = finder(words('persisting'));

/** Tests of what a stretch of the message does. */
interface Roles {
  asks: (span: Span) => boolean;
  /** It gives one of the form's other values, which are what is asked for and not why. */
  names: (span: Span) => boolean;
  /** It says something beside those. */
  tells: (span: Span) => boolean;
}

/** Why the person asks: what the message tells beside the request, or else what it says the thing is for. */
export function reason(
  form: Form,
  vocabulary: Vocabulary,
  message: Message,
  context: ReadingContext,
): string | undefined {
  const { text, folded } = message;
  const asking = [...finderOf(vocabulary.asking)(folded), ...message.requests];
  const others = otherValues(form, message, context);
  const empty = [...finderOf(vocabulary.ignore)(folded), ...references(message)];
  const subject = substance(folded, [...asking, ...others, ...empty]);

  const persisting = findPersisting(folded);
  // One character can be a whole event, as in 充电器丢了.
  const events = spansOf(/.(?=了)/g, folded).filter((span) => /\p{Script=Han}/u.test(slice(subject, span)));
  const isShortReason = touching([...persisting, ...events], folded.length);
  const roles: Roles = {
    asks: touching([...asking, ...verbsBeforeKeys(message, subject)], folded.length),
    names: touching(others, folded.length),
    tells: (span) => saysSomething(slice(subject, span)) || isShortReason(span),
  };

  const parts = partsOf(message);
  const requests = requestsAmong(parts, folded, roles);
  const told = parts.filter((part) => !requests.has(part) && roles.tells(part) && !hedged.test(slice(folded, part)));
  const [purpose] = [...requests].flatMap(
    (request) => topicIn(vocabulary, message, request, roles) ?? purposeIn(message, request, roles) ?? [],
  );
  // A purpose that needs its whole clause is worth that only when nothing else is told.
  const reasons = purpose && !(told.length > 0 && requests.has(purpose)) ? [...told, purpose] : told;
  if (reasons.length > 0)
    return join(
      message,
      reasons.sort((a, b) => a.start - b.start),
      parts,
    );

  // Without a comma, as in "reopen it still no sound", the reason starts at its first telling word.
  const [word] = persisting;
  const part = word && parts.find((candidate) => holds(candidate, word));
  const rest = word && part && { start: word.start, end: part.end };
  return rest && rest.end > word.end && !roles.asks(rest) ? slice(text, rest) : undefined;
}

/** Any one word that opens a clause and is followed by a key is an order, known or not: "nix IT-1042". */
function verbsBeforeKeys({ folded, clauses, keys }: Message, subject: string): Span[] {
  const keyStarts = new Set(keys.map(({ start }) => start));
  return clauses.flatMap(({ start }) => {
    const verb = /^(?:[a-z-]{2,15} |[把将])/.exec(folded.slice(start, start + 16))?.[0] ?? '';
    const span = { start, end: start + verb.length };
    return verb && keyStarts.has(span.end) && (verb.length === 1 || saysSomething(slice(subject, span))) ? [span] : [];
  });
}

/** "Equipment request:" or 【设备申请】. */
const isHeading = (folded: string, part: Span) => part.end < 25 && /[:】]/.test(folded.charAt(part.end));

/** The clauses, cut again at "because", "so" and the like. */
function partsOf(message: Message): Span[] {
  const { folded } = message;
  const end = bodyEnd(message);
  return message.clauses
    .filter((clause) => clause.start < end && !isHeading(folded, clause))
    .flatMap((clause) => {
      const breaks = [...within(clause, spansOf(connective, slice(folded, clause))), ...afterOrder(message, clause)];
      return split(folded, { start: clause.start, end: Math.min(clause.end, end) }, breaks);
    });
}

const beforePastTense = following(['**ed']);

/** "Resolve IT-1042 replaced the roller" lacks only its comma. */
const afterOrder = ({ folded, keys }: Message, clause: Span): Span[] =>
  keys
    .filter((key) => holds(clause, key) && key.start > clause.start && beforePastTense(folded, key.end))
    .map(({ end }) => ({ start: end, end }));

/** Spans that were found in a slice, as spans of the whole. */
const within = (outer: Span, spans: Span[]) =>
  spans.map(({ start, end }) => ({ start: outer.start + start, end: outer.start + end }));

/** The parts that ask. A part can mention the thing or a need without asking, so only the likeliest of those counts. */
function requestsAmong(parts: Span[], folded: string, { asks, names }: Roles): Set<Span> {
  const wishes = (part: Span) => wish.test(slice(folded, part));
  const [likeliest] = parts
    .filter((part) => !hedged.test(slice(folded, part)))
    .map((part) => ({ part, score: 4 * Number(asks(part)) + 3 * Number(wishes(part)) + 2 * Number(names(part)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return new Set(
    parts.filter((part) => part === likeliest?.part || asks(part) || politeStart.test(slice(folded, part))),
  );
}

/** What follows one of the vocabulary's cues, up to any more asking: "talk to someone about my dock". */
function topicIn({ after }: Vocabulary, { folded }: Message, request: Span, { asks, tells }: Roles): Span | undefined {
  const said = slice(folded, request);
  const wishes = within(request, findPurposeEnds(said));
  return within(request, finderOf(after)(said))
    .map(({ end: start }) => ({ start, end: wishes.find((wish) => wish.start > start)?.start ?? request.end }))
    .find((topic) => tells(topic) && !asks(topic));
}

const findPurposes = finder(words('purposes'));
const findPurposeEnds = finder(words('purposeEnds'));
const closingPlease = new RegExp(` ${anyOf(words('politeness'))}$`);
const notAPurpose = exactly(words('notPurposes'));

/** "For the audit" or "to edit contracts". A purpose that opens a Chinese clause reads well only with the rest of it. */
function purposeIn({ text, folded }: Message, request: Span, { asks, names, tells }: Roles): Span | undefined {
  const said = slice(folded, request).slice(0, 300);
  const upTo = (end: number) => ({ start: request.start, end });
  const cues = within(request, findPurposes(said)).filter((cue, index, all) => all[index - 1]?.end !== cue.start);
  for (const [index, cue] of cues.entries()) {
    const own = { start: cue.end, end: cues[index + 1]?.start ?? request.end };
    const [firstWord = '', secondWord] = slice(text, own).trim().split(' ');
    const isVerb = /^[a-z]+$/.test(firstWord) && secondWord !== undefined && !notAPurpose.test(firstWord);
    const fits = names(upTo(cue.start)) && (isVerb || slice(folded, cue) !== 'to');
    if (fits && tells(own) && !asks(own))
      return { start: cue.start, end: request.end - (closingPlease.exec(said)?.[0].length ?? 0) };
  }

  const [wishAt] = within(request, findPurposeEnds(said));
  const lead = wishAt && upTo(wishAt.start);
  if (!lead || !tells(lead) || asks(lead)) return undefined;
  if (cues[0]?.start === request.start) return trim(folded, lead);
  return /\p{Script=Han}/u.test(slice(folded, lead)) ? request : undefined;
}

const copula = new RegExp(` ?(?:${anyOf(words('copulas'))}(?!')|[这那][张个]?单?|的)?`, 'y');

/** Neighbouring parts keep the words between them; others are joined with a comma. */
function join({ text, folded, keys }: Message, told: Span[], parts: Span[]): string {
  const previousOf = new Map(parts.map((part, index) => [part, parts[index - 1]]));
  const keyEnds = new Map(keys.map(({ start, end }) => [start, end]));
  const runs: Span[] = [];
  for (const [index, part] of told.entries()) {
    const run = runs.at(-1);
    if (run && previousOf.get(part) === told[index - 1]) run.end = part.end;
    else runs.push({ ...part });
  }
  return runs
    .map((run) => {
      const { start, end } = trim(folded, { start: afterLeadIn(folded, run.start), end: run.end });
      const afterKey = keyEnds.get(start);
      return slice(text, trim(folded, { start: afterKey === undefined ? start : skip(copula, folded, afterKey), end }));
    })
    .filter(Boolean)
    .join(/\p{Script=Han}/u.test(text) ? '，' : ', ');
}

/** The position past any "because" or "well,". */
export const afterLeadIn = (folded: string, position: number) => skip(leadIn, folded, position);
