import { fold } from './fold.ts';

export interface Span {
  start: number;
  end: number;
}

/** Anywhere but inside a Latin word or a number. Chinese has no spaces, so every place in it is an edge. */
const edge = '(?!(?<=[a-z0-9])[a-z0-9])';

const notation: Record<string, string> = {
  '(': '(?:',
  ')': ')',
  '[': '(?:',
  ']': ')?',
  '|': '|',
  '*': '[a-z]{0,8}',
  '#': '\\d{1,6}',
  "'": "'?",
  ' ': '[ \\t-]{0,2}',
  '...': `${edge}[^,.;!?。\\n]{0,24}?${edge}`,
};

/**
 * The source of a regular expression that matches any of the phrases in folded text, the longest first.
 * In a phrase, `(a|b)` is a choice, `[a|b]` is optional, `*` is any word ending, `#` is a number and `...` is a few
 * words of the same clause. Spaces, hyphens and apostrophes may be left out. Every repeat is bounded, so time is linear.
 */
export function either(phrases: readonly string[]): string {
  if (phrases.length === 0) return '(?!)';
  const sources = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => fold(phrase).replace(/\.\.\.|[^\p{L}\p{N}]/gu, (mark) => notation[mark] ?? literal(mark)));
  return `(?:${sources.join('|')})`;
}

const literal = (mark: string) => (/[.+?^${}\\]/.test(mark) ? `\\${mark}` : mark);

/** As `either`, but only where the phrase is made of whole words. */
export const anyOf = (phrases: readonly string[]) => `(?:${edge}${either(phrases)}${edge})`;

export const containing = (phrases: readonly string[]) => new RegExp(anyOf(phrases));
export const startingWith = (phrases: readonly string[]) => new RegExp(`^\\s{0,3}${anyOf(phrases)}`);

/** A test of whether one of the phrases ends just before a position. It looks back, so it costs the same anywhere. */
export function preceding(phrases: readonly string[]): (folded: string, position: number) => boolean {
  return at(`(?<=${anyOf(phrases)}\\s{0,3})`);
}

/** A test of whether one of the phrases starts just after a position. */
export function following(phrases: readonly string[]): (folded: string, position: number) => boolean {
  return at(`\\s{0,3}${anyOf(phrases)}`);
}

function at(source: string) {
  const pattern = new RegExp(source, 'y');
  return (folded: string, position: number) => {
    pattern.lastIndex = position;
    return pattern.test(folded);
  };
}

/** Where a global pattern matches, less the spaces around each match. */
export function spansOf(pattern: RegExp, folded: string): Span[] {
  return [...folded.matchAll(pattern)]
    .map(({ 0: found, index }) => ({
      start: index + found.length - found.trimStart().length,
      end: index + found.trimEnd().length,
    }))
    .filter(({ start, end }) => start < end);
}

/** A search for the phrases in folded text. Make it once and keep it. */
export function finder(phrases: readonly string[]): (folded: string) => Span[] {
  const pattern = new RegExp(anyOf(phrases), 'g');
  return (folded) => spansOf(pattern, folded);
}
