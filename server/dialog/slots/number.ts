import { anyOf, containing, edge, exactly, following, preceding, type Span, slice } from '../../language/match.ts';
import { numberSource, parseNumber } from '../../language/numbers.ts';
import { group, words } from '../../language/words.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { choose } from './choice.ts';
import { findMentions, isRejected } from './mentions.ts';
import { bareReply, type Form, type Message, skip, touching } from './message.ts';
import { finderOf } from './phrases.ts';
import type { Reading } from './reading.ts';

/** A larger number is a key, a model or a year, unless a counter or a plural follows it. */
const mostThings = 999;

/** Whole numbers, also in "x2" and "2x", but not in a decimal, a time or a date. */
const numbers = new RegExp(`(?:${edge}|(?<=\\bx))(?<!\\d[.:/-]|#)${numberSource}(?![.:/]\\d)(?:${edge}|(?=x\\b))`, 'g');
const bareNumber = new RegExp(`^(${numberSource}) ?${anyOf(words('counters'))}?$`);
const counter = new RegExp(`(?: ?${anyOf(words('counters'))} ?|x ?)?`, 'y');
const afterLabel = preceding(words('countLabels'));
const afterWish = preceding(words('wishes', 'leadIns'));
const afterOther = preceding(words('having', 'determiners', 'ordinals', 'places'));
const afterPolitelyHave = preceding([`${group('wishes')} have`]);
const afterFor = preceding(words('towardsPerson'));
const beforeSize = following([`[-|个] ${group('sizes')}`]);
const beforePeople = following([`[${group('headCounters')}] ${group('people')}`]);
const beforeMany = following([...words('counters'), `[*] ${group('plurals')}`]);
const beforeMore = following(words('moreOfThem'));
const each = containing(words('each'));
const breaksPhrase = exactly(words('prepositions', 'copulas', 'listJoiners', 'possessions'));

interface Found extends Span {
  value: number;
}

/** The things that a message names: those that it asks for, and others. */
interface Things {
  wanted: Span[];
  others: Span[];
}

const stated = (value: number): Reading => ({ kind: 'value', value, stated: true, confidence: 0.95 });

/** How many are asked for: a number that counts the thing that the form's choice names, and not a size or a model. */
export function readNumber(form: Form, slot: Slot, message: Message): Reading | undefined {
  const { folded } = message;
  const reply = bareReply(message);
  const bare = reply && bareNumber.exec(slice(folded, reply))?.[1];
  if (bare && parseNumber(bare) <= mostThings) return stated(parseNumber(bare));

  const measure = measureIn(slot, message);
  if (measure) return stated(measure.value);

  const found = countsIn(message).filter(({ value, end }) => value <= mostThings || beforeMany(folded, end));
  if (found.length === 0) return undefined;
  const things = thingsIn(form, slot, message);
  const sureness = surenessOfCounting(folded, things);
  const [best] = found
    .map((number) => ({ ...number, sureness: sureness(number) }))
    .filter((number) => number.sureness > 0)
    .sort((a, b) => b.sureness - a.sureness || Number(b.value > 1) - Number(a.value > 1));

  // "Three interns need one each", or "laptops for four nurses".
  const isPlural = !best && things.wanted.some((thing) => /[^s]s$/.test(slice(folded, thing)));
  const heads = found.find(({ start, end }) => beforePeople(folded, end) || (isPlural && afterFor(folded, start)));
  const apiece = best?.value ?? 1;
  if (heads && apiece < heads.value && (isPlural || each.test(folded))) {
    return { kind: 'value', value: heads.value * apiece, stated: false, confidence: 0.7 };
  }
  return best && stated(best.value);
}

/** In answer to "how many?", the first number will do. */
export function answerNumber(form: Form, slot: Slot, message: Message): Reading | undefined {
  const [first] = countsIn({ ...message, keys: [] });
  return readNumber(form, slot, message) ?? (first && stated(first.value));
}

/** "6 months" is a size and no count, unless months are what this slot counts. */
function measureIn({ vocabulary }: Slot, message: Message): Found | undefined {
  const { folded } = message;
  const units = new Set(finderOf(vocabulary?.before)(folded).map(({ start }) => start));
  return numbersIn(message).find(({ end }) => beforeSize(folded, end) && (units.has(end) || units.has(end + 1)));
}

const countsIn = (message: Message) => numbersIn(message).filter(({ end }) => !beforeSize(message.folded, end));

function numbersIn({ folded, keys }: Message): Found[] {
  // A bare number before a plural only looks like a key: "I need 1250 keyboards".
  const sureKeys = keys.filter((key) => /\D/.test(slice(folded, key)) || !beforeMany(folded, key.end));
  const inKey = touching(sureKeys, folded.length);
  return [...folded.matchAll(numbers)]
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length, value: parseNumber(found) }))
    .filter((span) => !inKey(span) && !isRejected(folded, span));
}

function thingsIn(form: Form, slot: Slot, message: Message): Things {
  const things: Things = { wanted: finderOf(slot.vocabulary?.before)(message.folded), others: [] };
  for (const { type, vocabulary } of form.slots) {
    if (type !== 'enum' || !vocabulary) continue;
    const chosen = choose(vocabulary, message)?.value;
    for (const mention of findMentions(vocabulary, message.folded)) {
      things[mention.value === chosen || mention.strength !== 'words' ? 'wanted' : 'others'].push(mention);
    }
  }
  return things;
}

/** Makes a measure, from 0 to 3, of how surely a number counts what is asked for. */
function surenessOfCounting(folded: string, { wanted, others }: Things): (number: Found) => number {
  const leadsToWanted = leadingTo(folded, wanted);
  const leadsToOther = leadingTo(folded, others);
  const thingEnds = new Set(wanted.map(({ end }) => end));

  return (number) => {
    const { start, end } = number;
    if (beforePeople(folded, end) || (afterOther(folded, start) && !afterPolitelyHave(folded, start))) return 0;
    if (afterLabel(folded, start) || folded[start - 1] === 'x') return 3;

    const next = skip(counter, folded, end);
    const hasCounter = next > end || /[俩仨]/.test(slice(folded, number));
    // A Chinese number needs its counter, and a number straight after a thing is its model: "iPhone 15 cases".
    if (!hasCounter && (/\p{Script=Han}/u.test(folded.slice(start, end + 1)) || thingEnds.has(start - 1))) return 0;
    if (leadsToWanted(next)) return 3;
    if (leadsToOther(next)) return 0;

    const endsPhrase = /^(?:$|[,.!?。吧就新用给做]|for )/.test(folded.slice(next, next + 5).trimStart());
    if (beforeMore(folded, end) || (endsPhrase && (hasCounter || afterWish(folded, start)))) return 2;
    return hasCounter && wanted.length === 0 ? 1 : 0;
  };
}

/** Makes a test of whether one of the things comes next, after at most a few describing words. */
function leadingTo(folded: string, things: Span[]): (position: number) => boolean {
  const starts = new Set(things.map(({ start }) => start));
  return (position) => {
    const [ahead = ''] = /^[^,.;!?。给]*/.exec(folded.slice(position, position + 32)) ?? [];
    const reach = /\p{Script=Han}/u.test(ahead) ? Math.min(ahead.length, 12) : ahead.length;
    const offset = Array.from({ length: reach + 1 }, (_, index) => index).find((index) => starts.has(position + index));
    return (
      offset !== undefined &&
      !ahead
        .slice(0, offset)
        .split(' ')
        .some((word) => breaksPhrase.test(word))
    );
  };
}
