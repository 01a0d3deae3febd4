import { either, exactly } from './match.ts';
import { byPlace, valuesByLanguage } from './words.ts';

const numberWords = [
  ...byPlace('smallNumbers').map((phrase, value) => ({ phrase, value })),
  ...valuesByLanguage.flatMap(({ otherNumbers }) =>
    Object.entries(otherNumbers).map(([value, phrase]) => ({ phrase, value: Number(value) })),
  ),
];
const meanings = numberWords.map(({ phrase, value }) => ({ pattern: exactly([phrase]), value }));
const meaningOf = (found: string) => meanings.find(({ pattern }) => pattern.test(found))?.value ?? 0;
const word = either(numberWords.map(({ phrase }) => phrase));
const eachWord = new RegExp(word, 'g');

/** The source of a regular expression for a whole number, in digits or in words. */
export const numberSource = `(?:\\d{1,3},\\d{3}(?!\\d)|\\d{1,6}(?!\\d)|${word}(?:[ -]?${word}){0,6})`;

/** The value of folded text that `numberSource` matched: "12", "twenty-five", 二十五. */
export function parseNumber(folded: string): number {
  if (/^[\d,]+$/.test(folded)) return Number(folded.replace(',', ''));
  let total = 0;
  let digit = 0;
  for (const [found] of folded.matchAll(eachWord)) {
    const value = meaningOf(found);
    if (value < 10) {
      digit = value;
    } else {
      total = value === 1000 ? (total + digit || 1) * value : total + (digit || 1) * value;
      digit = 0;
    }
  }
  return total + digit;
}

/** As `parseNumber`, but also for a key or a year that is read out digit by digit: 一零四二. */
export const parseDigits = (folded: string) =>
  /[\d十百千]/.test(folded) ? parseNumber(folded) : Number([...folded].map(meaningOf).join(''));

const ordinals = byPlace('ordinals').map((phrase) => exactly([phrase]));

/** 1 for "first" or 第一, and so on; undefined for any other word. */
export const parseOrdinal = (folded: string) => ordinals.findIndex((pattern) => pattern.test(folded)) + 1 || undefined;
