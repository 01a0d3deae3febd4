import { fold } from './fold.ts';

export interface Span {
  start: number;
  end: number;
}

export const slice = (text: string, { start, end }: Span) => text.slice(start, end);

/** Anywhere but inside a Latin word or a number. Chinese has no spaces, so every place in it is an edge. */
export const edge = '(?!(?<=[a-z0-9])[a-z0-9])';

const notation = new Map([
  ['*', '[a-z]{0,8}'],
  ['#', '\\d{1,6}'],
  ["'", "'?"],
  [' ', '[ \\t-]{0,2}'],
  ['...', `${edge}[^,.;!?。\\n]{0,24}?${edge}`],
]);

interface Alternative {
  source: string;
  /** Of the longest text that it can match, roughly. */
  length: number;
}

/**
 * The source of a regular expression that matches any of the phrases in folded text, the longest first.
 * In a phrase, `a|b` and `(a|b)` are choices, `[a|b]` is optional, `*` is any word ending, `#` is a number and `...` is
 * a few words of the same clause. `{a|b}` must be somewhere nearby, before or after, and is no part of the match.
 * Spaces and apostrophes may be left out. Every repeat is bounded, so time is linear.
 */
export function either(phrases: readonly string[]): string {
  const tokensOf = (phrase: string) =>
    fold(phrase.replace(/\s*\|\s*/g, '|').replace(/ \{/g, '{')).match(/\.\.\.|[\p{L}\p{N}]+|./gu) ?? [];
  return choice(phrases.flatMap((phrase) => alternatives(tokensOf(phrase)))).source;
}

/** Takes tokens from the front of the list, up to the bracket that closes their group. */
function alternatives(tokens: string[]): Alternative[] {
  let current = { source: '', length: 0 };
  const all = [current];
  for (let token = tokens.shift(); token && !')]}'.includes(token); token = tokens.shift()) {
    if (token === '|') {
      current = { source: '', length: 0 };
      all.push(current);
      continue;
    }
    if (token === '{') {
      current.source += nearby(choice(alternatives(tokens)).source);
      continue;
    }
    const part = token === '(' || token === '[' ? choice(alternatives(tokens)) : literal(token);
    current.source += token === '[' ? `${part.source}?` : part.source;
    current.length += part.length;
  }
  return all.filter(({ length }) => length > 0);
}

function choice(options: Alternative[]): Alternative {
  const sorted = options.toSorted((a, b) => b.length - a.length);
  return { source: `(?:${sorted.map(({ source }) => source).join('|') || '(?!)'})`, length: sorted[0]?.length ?? 0 };
}

/** About two sentences. */
const near = '[^]{0,160}?';
const nearby = (source: string) => `(?:(?=${near}${edge}${source}${edge})|(?<=${edge}${source}${edge}${near}))`;

const literal = (token: string): Alternative => ({
  source: notation.get(token) ?? token.replace(/[.+?^$\\]/, '\\$&'),
  length: token.length,
});

/** As `either`, but only where the phrase is made of whole words. */
export const anyOf = (phrases: readonly string[]) => `(?:${edge}${either(phrases)}${edge})`;

export const containing = (phrases: readonly string[]) => new RegExp(anyOf(phrases));
export const exactly = (phrases: readonly string[]) => new RegExp(`^${either(phrases)}$`);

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

/** Of spans that overlap, keeps the longest. The result is in the order of the text. */
export function longestOf<Found extends Span>(spans: Found[]): Found[] {
  const kept: Found[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const previous = kept.at(-1);
    if (!previous || previous.end <= span.start) kept.push(span);
    else if (span.end - span.start > previous.end - previous.start) kept[kept.length - 1] = span;
  }
  return kept;
}

/** The text with spaces in place of the spans, so that positions stay as they are. */
export function blank(text: string, spans: Span[]): string {
  let result = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end > result.length) result = (result + text.slice(result.length, start)).padEnd(end);
  }
  return result + text.slice(result.length);
}
