import { anyOf, either, exactly, following, preceding, type Span } from './match.ts';
import { words } from './words.ts';

/** Text as typed and as folded. Capitals tell names from other words. */
export interface Spellings {
  text: string;
  folded: string;
}

/** Says whether a stretch of text is one of the caller's own words, which no name may hold. */
type Barrier = (span: Span) => boolean;

const stopWord = exactly(words('fillers', 'nameStops', 'politeness', 'signOffs', 'nameTails'));
const beforeStop = following(words('nameStops', 'nameTails', 'signOffs'));
const afterStop = preceding(words('nameStops', 'politeness', 'greetings'));
const determiner = new RegExp(`\\s{0,2}(?:${anyOf(words('determiners'))} ){0,2}`, 'y');
const latinWord =
  /(?:(?:mrs?|ms|dr|prof)\.|[\p{Script=Latin}\d][\p{Script=Latin}\d&+@_/-]{0,40}(?:(?:\.|'(?!s\b))[\p{Script=Latin}\d][\p{Script=Latin}\d@-]{0,30}){0,4})/uy;
const groupWord = exactly(words('groups'));
const han = /\p{Script=Han}/u;
const isCapital = (text: string, position: number) => /\p{Lu}/u.test(text.charAt(position));

const mostWords = 4;
const mostCharacters = 12;

/** The name of a person, group or thing that starts at a position, past any "the". */
export function nameFrom({ text, folded }: Spellings, position: number, isBarrier: Barrier): Span | undefined {
  determiner.lastIndex = position;
  const start = position + (determiner.exec(folded)?.[0].length ?? 0);
  let end = start;
  for (let count = 0; count < mostWords; count++) {
    const next = count > 0 && folded[end] === ' ' ? end + 1 : end;
    latinWord.lastIndex = next;
    const word = latinWord.exec(folded)?.[0];
    if (!word) break;
    const span = { start: next, end: next + word.length };
    const isLine = /^(?:first|second|third) line/.test(folded.slice(next, next + 11));
    const isStop = stopWord.test(word) && !isLine && slice(text, span) !== 'IT';
    const losesCapital = isCapital(text, start) && !/[\p{Lu}\d]/u.test(text.charAt(next)) && !groupWord.test(word);
    if (isStop || losesCapital || isBarrier(span)) break;
    end = span.end;
  }
  const goesOn = (at: number) =>
    /[\p{L}\d]/u.test(folded.charAt(at)) && !beforeStop(folded, at) && !isBarrier({ start: at, end: at + 1 });
  if (han.test(folded.charAt(end))) while (end - start < mostCharacters && goesOn(end)) end++;
  return end > start ? { start, end } : undefined;
}

/** The name that ends at a position. */
export function nameUntil({ folded }: Spellings, position: number, isBarrier: Barrier): Span | undefined {
  const end = folded[position - 1] === ' ' ? position - 1 : position;
  let start = end;
  if (han.test(folded.slice(end - 1, position + 1))) {
    const goesOn = (at: number) =>
      /[\p{L}\d]/u.test(folded.charAt(at - 1)) &&
      !isBarrier({ start: at - 1, end: at }) &&
      !(han.test(folded.charAt(at - 1)) && afterStop(folded, at));
    while (
      (end - start < mostCharacters || /[a-z]{2}/.test(folded.slice(start - 1, start + 1))) &&
      end - start < 40 &&
      goesOn(start)
    )
      start--;
    return start < end ? { start, end } : undefined;
  }
  for (let count = 0; count < mostWords - 1; count++) {
    const last = count > 0 ? start - 1 : start;
    if (count > 0 && folded[last] !== ' ') break;
    const word = /[\p{Script=Latin}\d&+.-]{1,40}$/u.exec(folded.slice(Math.max(0, last - 40), last))?.[0];
    if (!word || word.endsWith('.') || stopWord.test(word) || isBarrier({ start: last - word.length, end: last }))
      break;
    start = last - word.length;
  }
  return start < end ? { start, end } : undefined;
}

const slice = (text: string, { start, end }: Span) => text.slice(start, end);

const surname = either(words('surnames'));
const familiar = `${either(words('familiarPrefixes'))}${surname}|阿\\p{Script=Han}|${surname}${either(words('nameTitles'))}`;
const familiarName = new RegExp(`^(?:${familiar})`, 'u');
const fullName = new RegExp(`^${surname}\\p{Script=Han}{1,2}$`, 'u');
const honorific = new RegExp(`^${anyOf(words('honorifics'))} `);
const commonName = new RegExp(`^${anyOf(words('commonNames'))}(?: |$)`);

/** How much a name looks like a person's: 2 surely, 1 by its shape alone, 0 not at all. */
export function likenessToPerson({ text, folded }: Spellings, span: Span): 0 | 1 | 2 {
  const name = slice(folded, span);
  if (familiarName.exec(name)?.[0] === name || honorific.test(name) || commonName.test(name)) return 2;
  if (/^[\w.+-]+@\w/.test(name)) return 2;
  return fullName.test(name) || /^(?:\p{Lu}\p{Ll}[\p{L}'-]*(?: |$)){1,3}$/u.test(slice(text, span)) ? 1 : 0;
}

/** Chinese runs a name into the next word, as in 给小李开账号. This is the name alone, where its form shows its end. */
export function familiarPart(folded: string, span: Span): Span {
  const found = familiarName.exec(slice(folded, span))?.[0];
  return found && !fullName.test(slice(folded, span)) ? { start: span.start, end: span.start + found.length } : span;
}

export const isGroupName = (name: string) => groupEnding.test(name);
const groupEnding = new RegExp(`${anyOf(words('groups'))}$`);

export const withoutHonorific = (name: string, folded: string) => name.slice(honorific.exec(folded)?.[0].length ?? 0);
