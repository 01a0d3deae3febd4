import { anyOf, containing, exactly, finder, type Span, spansOf } from '../../../language/match.ts';
import { words } from '../../../language/words.ts';
import type { Vocabulary } from '../../../registry/vocabulary-schema.ts';
import { findMentions } from '../mentions.ts';
import {
  type Form,
  holds,
  type Message,
  references,
  saysSomething,
  slice,
  split,
  substance,
  touching,
  trim,
} from '../message.ts';
import { findBeneficiary } from '../person.ts';
import { finderOf } from '../phrases.ts';
import { findName } from './name.ts';
import { bodyEnd, skip } from './whole.ts';

const because = `${anyOf(words('because'))}|${anyOf(words('softBecause'))}(?= ${anyOf(words('subjects'))})|(?<=^|[,。])因`;
const connective = new RegExp(`${because}|${anyOf(words('turns'))}`, 'g');
const reasonLeadIn = new RegExp(`(?:[\\s,:]{0,3}(?:${anyOf(words('reasonLeadIns'))}|${because})){0,4}`, 'y');
const wish = containing(words('wishes'));
const findPurposes = finder(words('purposes'));
const findPurposeEnds = finder(words('purposeEnds'));
const findHedges = finder(words('denials', 'hedges'));
const startsHedged = new RegExp(`^${anyOf(words('hedges'))}`);
const notAPurpose = exactly(words('notPurposes'));
const copula = / ?(?:(?:is|was|has been|has) |[这那][张个]?单?|的)?/y;

/** Why the person asks: what the message tells beside the request, or else what it says the thing is for. */
export function reason(form: Form, vocabulary: Vocabulary, message: Message): string | undefined {
  const { text, folded } = message;
  const body = { start: 0, end: bodyEnd(message) };
  const parts = message.clauses
    .filter(({ start }) => start < body.end)
    .flatMap(({ start, end }) => {
      const clause = { start, end: Math.min(end, body.end) };
      const breaks = spansOf(connective, slice(folded, clause)).map((cut) => ({
        start: start + cut.start,
        end: start + cut.end,
      }));
      return split(folded, clause, breaks);
    });

  const asking = [...finderOf(vocabulary.asking)(folded), ...message.requests];
  const others = otherValues(form, message);
  const subject = substance(folded, [
    ...asking,
    ...others,
    ...references(message),
    ...finderOf(vocabulary.ignore)(folded),
    ...findHedges(folded),
  ]);
  const tells = (span: Span) => saysSomething(slice(subject, span));

  const requests = requestParts(parts, message, asking, others);
  const told = parts.filter((part) => !requests.has(part) && tells(part) && !startsHedged.test(slice(folded, part)));
  if (told.length > 0) return join(message, told, parts);

  const isOther = touching(others, folded.length);
  for (const request of requests) {
    const purpose = purposeIn(message, request, asking, isOther, tells);
    if (purpose) return slice(text, purpose);
  }
  return undefined;
}

/** Where the message gives the form's other values, which are what is asked for and not why. */
function otherValues(form: Form, message: Message): Span[] {
  return form.slots.flatMap(({ type, vocabulary }): Span[] => {
    if (type === 'person' && !vocabulary) return [findBeneficiary(form, message) ?? []].flat();
    if (vocabulary?.take === 'name') return [findName(vocabulary, message) ?? []].flat();
    return type === 'enum' && vocabulary ? findMentions(vocabulary, message.folded) : [];
  });
}

/** The parts that ask. A part can mention the thing or a need without asking, so only the likeliest of those counts. */
function requestParts(parts: Span[], { folded }: Message, asking: Span[], others: Span[]): Set<Span> {
  const asks = touching(asking, folded.length);
  const names = touching(others, folded.length);
  const score = (part: Span) =>
    (asks(part) ? 2 : 0) + (names(part) ? 1 : 0) + (wish.test(slice(folded, part)) ? 1.5 : 0);
  const scored = parts.map((part) => ({ part, score: score(part) }));
  const top = scored.reduce((best, next) => (next.score > best.score ? next : best), {
    part: undefined as Span | undefined,
    score: 0,
  });
  return new Set(
    scored
      .filter(({ part }) => part === top.part || (asks(part) && !wish.test(slice(folded, part))))
      .map(({ part }) => part),
  );
}

/** "For the audit", "to edit contracts", or 出差 in 出差需要借台电脑. */
function purposeIn(
  message: Message,
  request: Span,
  asking: Span[],
  isOther: (span: Span) => boolean,
  tells: (span: Span) => boolean,
): Span | undefined {
  const { folded } = message;
  const said = slice(folded, request);
  const shift = ({ start, end }: Span) => ({ start: request.start + start, end: request.start + end });
  const cues = findPurposes(said).map(shift).slice(0, 6);
  const isAsking = touching(
    asking.filter((span) => holds(request, span)),
    folded.length,
  );

  for (const [index, cue] of cues.entries()) {
    const own = { start: cue.end, end: cues[index + 1]?.start ?? request.end };
    const rest = { start: cue.start, end: request.end };
    const firstWord = /^ ?(\S{0,30})/.exec(slice(folded, own))?.[1] ?? '';
    const followsThing =
      isOther({ start: request.start, end: cue.start }) || isAsking({ start: request.start, end: cue.start });
    const isVerb =
      !notAPurpose.test(firstWord) &&
      /^ [a-z]+ \S/.test(slice(message.text, own)) &&
      isOther({ start: request.start, end: cue.start });
    if (
      followsThing &&
      tells(own) &&
      !isAsking(own) &&
      (slice(folded, cue) !== 'to' || isVerb) &&
      !/^\d/.test(firstWord)
    )
      return rest;
  }
  const lead = findPurposeEnds(said)
    .map(shift)
    .map(({ start }) => ({ start: request.start, end: start }))[0];
  return lead && tells(lead) && !isAsking(lead) && !isOther(lead) ? lead : undefined;
}

/** Neighbouring parts keep the words between them; others are joined with a comma. */
function join(message: Message, told: Span[], parts: Span[]): string {
  const { text, folded } = message;
  const previousOf = new Map(parts.map((part, index) => [part, parts[index - 1]]));
  const referenceEnds = new Map(references(message).map(({ start, end }) => [start, end]));
  const runs: Span[] = [];
  for (const [index, part] of told.entries()) {
    const run = runs.at(-1);
    if (run && previousOf.get(part) === told[index - 1]) run.end = part.end;
    else runs.push({ ...part });
  }
  const tidy = runs.map(({ start, end }) => {
    const from = skip(reasonLeadIn, folded, start);
    const afterKey = message.keys.length > 0 ? referenceEnds.get(from) : undefined;
    return slice(text, trim(folded, { start: afterKey === undefined ? from : skip(copula, folded, afterKey), end }));
  });
  return tidy.filter(Boolean).join(/\p{Script=Han}/u.test(text) ? '，' : ', ');
}

/** An answer without the "because" that starts it. */
export const withoutLeadIn = ({ folded }: Message, start: number) => skip(reasonLeadIn, folded, start);
