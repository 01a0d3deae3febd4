import { following, longestOf, preceding, type Span } from '../../language/match.ts';
import { repeated } from '../../language/repeated.ts';
import { words } from '../../language/words.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Vocabulary } from '../../registry/vocabulary-schema.ts';
import { opening } from './abridge.ts';
import { finderOf } from './phrases.ts';

const strengths = ['words', 'signs', 'hints'] as const;
export type Strength = (typeof strengths)[number];

export interface Mention extends Span {
  value: string;
  strength: Strength;
}

/** Every place where folded text names or suggests one of a vocabulary's values. A longer phrase hides a shorter one. */
export const findMentions = (vocabulary: Vocabulary, whole: string) => [
  ...searchOf(vocabulary)(whole.slice(0, opening)),
];

const searchOf = oncePer((vocabulary: Vocabulary) => repeated((folded) => search(vocabulary, folded)));

function search(vocabulary: Vocabulary, folded: string): readonly Mention[] {
  const mentions = Object.entries(vocabulary.values ?? {}).flatMap(([value, phrases]) =>
    strengths.flatMap((strength) => finderOf(phrases[strength])(folded).map((span) => ({ ...span, value, strength }))),
  );
  return longestOf<Span | Mention>([...finderOf(vocabulary.ignore)(folded), ...mentions]).filter(
    (found) => 'value' in found,
  );
}

export const afterDenial = preceding(words('denials'));
const afterFormerly = preceding(words('formerly'));
const beforeMistaken = following(words('mistaken'));
const afterFirmDenial = preceding(words('firmDenials'));
const beforeWorking = following(words('working'));

/** "Not high", "from high", "high by mistake". */
export const isRejected = (folded: string, { start, end }: Span) =>
  afterDenial(folded, start) || afterFormerly(folded, start) || beforeMistaken(folded, end);

/** A clue is harder to deny than a name: "not printing" is still about printing. */
export const isRuledOut = (folded: string, mention: Mention) =>
  mention.strength === 'words'
    ? isRejected(folded, mention)
    : afterFirmDenial(folded, mention.start) || beforeWorking(folded, mention.end);
