import { fold } from './fold.ts';
import type { Span } from './match.ts';

/** A Latin word, a Chinese character, a number's shape, a ticket key or a punctuation mark, in folded spelling. */
export interface Token extends Span {
  text: string;
  /** The same for "close", "closed" and "closing". */
  stem: string;
}

/** Stands for every ticket key. */
export const keyToken = '§';

const token = /\p{Script=Han}|[a-z][a-z\d]*(?:'[a-z]+)?|\d+(?:[.:,]\d+)*|\p{L}|[,;:!?。"\n]|\.(?![a-z\d])| - |—/gu;
const sameMark: Record<string, string> = { '。': '.', '\n': '.', ' - ': ',', '—': ',' };

export function tokenize(text: string, keys: readonly Span[] = []): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, index: start } of fold(text).matchAll(token)) {
    const end = start + found.length;
    const key = keys.find((span) => span.start < end && start < span.end);
    if (!key) {
      const spelling = spell(found);
      tokens.push({ text: spelling, stem: stemOf(spelling), start, end });
    } else if (tokens.at(-1)?.start !== key.start) {
      tokens.push({ text: keyToken, stem: keyToken, start: key.start, end: key.end });
    }
  }
  return tokens;
}

export const isPunctuation = ({ text }: Token) => ',;:!?.'.includes(text);

function spell(found: string): string {
  if (/^\d/.test(found)) return '0'.repeat(Math.min(4, found.length));
  return Object.hasOwn(sameMark, found) ? (sameMark[found] ?? found) : found.replace("'", '');
}

function stemOf(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/(?<=...)(?:ing|ed|es|(?<!s)s)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)(.)\1$/, '$1');
}
