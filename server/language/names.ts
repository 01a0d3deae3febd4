import { anyOf, either, exactly, following, preceding, type Span, slice } from './match.ts';
import { words } from './words.ts';

/** Text as typed and as folded. Capitals tell names from other words. */
export interface Spellings {
  text: string;
  folded: string;
}

/** Says whether a stretch of text touches one of the caller's own words, which no name may hold. */
type Barrier = (span: Span) => boolean;

const mostWords = 4;
const mostCharacters = 12;

const han = /\p{Script=Han}/u;
const letter = /[\p{L}\d]/u;
const stopWord = exactly(words('fillers', 'nameStops', 'politeness', 'signOffs', 'nameTails'));
const beforeStop = following(words('nameStops', 'nameTails', 'signOffs'));
const afterStop = preceding(words('nameStops', 'politeness', 'greetings'));
const determiner = new RegExp(`\\s{0,2}(?:${anyOf(words('determiners'))} ){0,2}`, 'y');
const groupAhead = new RegExp(`(?:[a-z-]{1,20} )?${anyOf(words('groups'))}`, 'y');
const groupEnding = new RegExp(`${anyOf(words('groups'))}$`);

const latin = '[\\p{Script=Latin}\\d]';
/** A title, a group's own name such as "second line", or a word, which may be an address or hold an apostrophe. */
const nameWord = new RegExp(
  `${anyOf(words('honorifics', 'groupNames'))}|${latin}(?:${latin}|[&+@_/-]|(?:\\.|'(?!s\\b))(?=${latin})){0,80}`,
  'uy',
);

function matchAt(pattern: RegExp, folded: string, position: number): string {
  pattern.lastIndex = position;
  return pattern.exec(folded)?.[0] ?? '';
}

/** The name of a person, group or thing that starts at a position, past any "the". */
export function nameFrom({ text, folded }: Spellings, position: number, isBarrier: Barrier): Span | undefined {
  const start = position + matchAt(determiner, folded, position).length;
  const isCapital = (at: number) => /[\p{Lu}\d]/u.test(text.charAt(at));
  let end = start;
  for (let count = 0; count < mostWords; count++) {
    const next = count > 0 && folded[end] === ' ' ? end + 1 : end;
    const word = { start: next, end: next + matchAt(nameWord, folded, next).length };
    const isStop = stopWord.test(slice(folded, word)) && slice(text, word) !== 'IT';
    const losesCapital = isCapital(start) && !isCapital(next) && !matchAt(groupAhead, folded, next);
    if (word.end === next || isStop || losesCapital || isBarrier(word)) break;
    end = word.end;
  }
  if (han.test(folded.charAt(end))) {
    const goesOn = () =>
      letter.test(folded.charAt(end)) && !beforeStop(folded, end) && !isBarrier({ start: end, end: end + 1 });
    while (end - start < mostCharacters && goesOn()) end++;
  }
  return end > start ? { start, end } : undefined;
}

/** The name that ends at a position, or just before a 的 there. */
export function nameUntil({ folded }: Spellings, position: number, isBarrier: Barrier): Span | undefined {
  const end = /[ 的]/.test(folded.charAt(position - 1)) ? position - 1 : position;
  const isChinese = han.test(folded.slice(Math.max(0, end - 1), position + 1));
  let start = end;
  for (let count = 0; count < (isChinese ? mostCharacters : mostWords); count++) {
    const last = count > 0 && !isChinese && folded[start - 1] === ' ' ? start - 1 : start;
    const word = /(?:[\p{Script=Latin}\d&+-]{1,40}|\p{Script=Han})$/u.exec(
      folded.slice(Math.max(0, last - 40), last),
    )?.[0];
    if (!word || (han.test(word) ? afterStop(folded, last) : stopWord.test(word))) break;
    if (isBarrier({ start: last - word.length, end: last })) break;
    start = last - word.length;
  }
  return start < end ? { start, end } : undefined;
}

const surname = `(?!${either(words('notNames'))})${either(words('surnames'))}`;
const title = `(?!${either(words('notNames'))})${either(words('nameTitles'))}`;
const familiar = `${either(words('familiarPrefixes'))}${surname}|${either(words('nicknames'))}|${surname}${title}`;
const familiarName = new RegExp(familiar);
const fullName = new RegExp(`^${surname}\\p{Script=Han}{1,2}$`, 'u');
const capitalised = /^(?:\p{Lu}\p{Ll}[\p{L}'-]*(?: |$)){1,3}$/u;
const honorific = new RegExp(`^${anyOf(words('honorifics'))} `);
const commonName = new RegExp(`^${anyOf(words('commonNames'))}(?: |$)`);
const address = /^[\w.+-]+@\w/;

export const likeness = { none: 0, byShape: 1, sure: 2 };

/** How much a name looks like a person's. */
export function likenessToPerson({ text, folded }: Spellings, span: Span): number {
  const name = slice(folded, span);
  const isSure =
    familiarName.exec(name)?.[0] === name || [honorific, commonName, address].some((form) => form.test(name));
  if (isSure) return likeness.sure;
  return fullName.test(name) || capitalised.test(slice(text, span)) ? likeness.byShape : likeness.none;
}

/** A name such as 小李 or 王总 within a stretch. Its form shows where it starts and ends, though there are no spaces. */
export function familiarNameIn(folded: string, span: Span): Span | undefined {
  // One character more, to tell 周工 from 周工作.
  const found = familiarName.exec(folded.slice(span.start, span.end + 1));
  if (!found || found.index + found[0].length > span.end - span.start) return undefined;
  return { start: span.start + found.index, end: span.start + found.index + found[0].length };
}

export const isGroupName = (folded: string) => groupEnding.test(folded);

export const withoutHonorific = ({ text, folded }: Spellings, name: Span) =>
  slice(text, name).slice(honorific.exec(slice(folded, name))?.[0].length ?? 0);
