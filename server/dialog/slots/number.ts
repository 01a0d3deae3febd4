import { anyOf, containing, edge, exactly, following, preceding, type Span } from '../../language/match.ts';
import { numberSource, parseNumber } from '../../language/numbers.ts';
import { words } from '../../language/words.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { findMentions, isRejected } from './mentions.ts';
import { core, type Form, type Message, slice, touching } from './message.ts';
import { finderOf } from './phrases.ts';
import type { Reading } from './reading.ts';

const numbers = new RegExp(
  `(?:${edge}|(?<=\\bx))(?<!\\d[.:/-]|#)${numberSource}(?![.:/]\\d)(?:${edge}|(?=x\\b|pcs))`,
  'g',
);
const bareNumber = new RegExp(`^(${numberSource}) ?${anyOf(words('counters'))}?$`);
const counter = new RegExp(` ?${anyOf(words('counters'))} ?|x ?|pcs`, 'y');
const afterLabel = preceding(words('countLabels'));
const afterHaving = preceding(words('having', 'determiners', 'ordinals', 'numberedThings'));
const beforeSize = following(words('sizes').map((size) => `[-|个] (${size})`));
const beforePeople = following(words('people').map((people) => `[个|位|名|new|more|新|新来的] [summer] (${people})`));
const each = containing(words('each'));
const stopWord = exactly(words('prepositions').concat('and|or|is|are|the'));

interface Count extends Span {
  value: number;
  /** How sure it is that the number counts what is asked for; 0 when it counts people. */
  rank: number;
}

/** How many are asked for: a number that counts one of the things that the form knows, and not a size or a model. */
export function readNumber(form: Form, slot: Slot, message: Message): Reading | undefined {
  const { folded, clauses } = message;
  const last = clauses.at(-1);
  const bare = last && clauses.length <= 2 ? bareNumber.exec(slice(folded, core(folded, last)))?.[1] : undefined;
  if ((bare && bare.length < 4) || (bare && /\D/.test(bare))) return stated(parseNumber(bare));

  const things = form.slots
    .flatMap(({ type, vocabulary }): Span[] => (type === 'enum' && vocabulary ? findMentions(vocabulary, folded) : []))
    .concat(finderOf(slot.vocabulary?.before)(folded));
  const counts = findCounts(message, things);
  const [best] = counts
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank || Number(b.value > 1) - Number(a.value > 1));
  const heads = counts.find(({ rank }) => rank === 0)?.value;

  const perHead = each.test(folded) || (!best && things.some((thing) => /[^s]s$/.test(slice(folded, thing))));
  if (heads && perHead && (best?.value ?? 1) < heads) {
    return { kind: 'value', value: heads * (best?.value ?? 1), stated: false, confidence: 0.7 };
  }
  return best && stated(best.value);
}

/** In answer to "how many?", the first number will do. */
export function answerNumber(form: Form, slot: Slot, message: Message): Reading | undefined {
  const first = numbersIn(message)[0];
  return readNumber(form, slot, message) ?? (first && stated(first.value));
}

const stated = (value: number): Reading => ({ kind: 'value', value, stated: true, confidence: 0.95 });

function numbersIn({ folded, keys }: Message) {
  const inKey = touching(keys, folded.length);
  return [...folded.matchAll(numbers)]
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length, value: parseNumber(found) }))
    .filter((span) => !inKey(span) && !isRejected(folded, span) && !beforeSize(folded, span.end));
}

function findCounts(message: Message, things: Span[]): Count[] {
  const { folded } = message;
  const thingStarts = new Set(things.map(({ start }) => start));
  const thingEnds = new Set(things.map(({ end }) => end));

  /** Whether a thing comes next, after at most a few describing words. */
  const leadsToThing = (position: number) => {
    const [ahead = ''] = /^[^,.;!?。的给用]{0,32}/.exec(folded.slice(position, position + 32)) ?? [];
    const reach = /^\s?\p{Script=Han}/u.test(ahead) ? Math.min(ahead.length, 8) : ahead.length;
    for (let offset = 0; offset <= reach; offset++) {
      if (thingStarts.has(position + offset))
        return !ahead
          .slice(0, offset)
          .split(' ')
          .some((word) => stopWord.test(word));
    }
    return false;
  };

  return numbersIn(message).flatMap((number) => {
    const { start, end, value } = number;
    if (beforePeople(folded, end)) return [{ ...number, rank: 0 }];
    if (value > 999 || afterHaving(folded, start)) return [];
    if (afterLabel(folded, start) || folded[start - 1] === 'x') return [{ ...number, rank: 3 }];

    counter.lastIndex = end;
    const counted = end + (counter.exec(folded)?.[0].length ?? 0);
    // A Chinese number needs its counter, and a number straight after a thing is its model: "iPhone 15 case".
    if (counted === end && (/\p{Script=Han}/u.test(folded.slice(start, end + 1)) || thingEnds.has(start - 1)))
      return [];
    if (leadsToThing(counted)) return [{ ...number, rank: 3 }];
    if (counted > end)
      return [{ ...number, rank: /^(?:$|[\s,.!?。吧就新])/.test(folded.slice(counted, counted + 1)) ? 2 : 1 }].filter(
        ({ rank }) => rank > 1 || things.length === 0,
      );
    return /^ (?:more|new ones|extra|spares|replacements)\b/.test(folded.slice(end, end + 14))
      ? [{ ...number, rank: 2 }]
      : [];
  });
}
