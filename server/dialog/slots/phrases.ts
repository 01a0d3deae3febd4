import { edge, either, type Span, spansOf } from '../../language/match.ts';

/** Remembers what was made from a piece of a card for as long as that card is loaded. */
export function cached<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => {
    const known = made.get(key) ?? make(key);
    made.set(key, known);
    return known;
  };
}

const patternOf = cached(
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
