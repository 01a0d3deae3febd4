import { edge, either, type Span, spansOf } from '../../language/match.ts';
import { oncePer } from '../../platform/once-per.ts';

const patternOf = oncePer(
  (phrases: string[]) => new RegExp(`${edge}${either(phrases)}(?:(?<=[a-z][a-z\\d])s|(?<=ss|x|ch|sh)es)?${edge}`, 'g'),
);

/** A search for a card's phrases, and their plurals, in folded text. */
export const finderOf =
  (phrases: string[] | undefined) =>
  (folded: string): Span[] =>
    phrases?.length ? spansOf(patternOf(phrases), folded) : [];

/** The positions at which a value would follow one of the cues. */
export const positionsAfter = (cues: Span[], folded: string) =>
  new Set(cues.map(({ end }) => (folded[end] === ' ' ? end + 1 : end)));

/** The positions at which a value would end just before one of the cues. */
export const positionsBefore = (cues: Span[], folded: string) =>
  new Set(cues.map(({ start }) => (folded[start - 1] === ' ' ? start - 1 : start)));
