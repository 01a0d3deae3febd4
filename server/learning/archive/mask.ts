// Takes what identifies a person out of a message, and leaves what it asks for.
import type { Desk } from '../../desk/desk.ts';
import { clip } from '../../desk/text.ts';
import { fold } from '../../language/fold.ts';
import { anyOf, type Span, spansOf } from '../../language/match.ts';
import { familiarNameIn } from '../../language/names.ts';
import { findPhrases } from '../../language/phrasebook.ts';
import { maskSecrets } from '../../language/secrets.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { tokenize } from '../../language/tokens.ts';
import { words } from '../../language/words.ts';
import type { Registry } from '../../registry/registry.ts';
import { indexWordGroups } from '../../router/terms.ts';

/** A request is made at the start of a message. The rest is often a log. */
const keptCharacters = 300;
/** Enough to see the whole of a detail that straddles the cut. */
const readCharacters = 600;

/** Every key becomes this one, so that an example still shows where a key goes. */
export const anyTicket = 'IT-1000';

const streets = 'street|st|road|rd|avenue|ave|lane|close|boulevard|blvd|court|terrace|square|crescent|gardens';
const [notStreetName, han] = ['(?!(?:to|the|a|an|and|on|in|of|for|please|can|you|then|so) )', '\\p{sc=Han}'];
const placeCharacter = `(?![到在是寄送住址去给])${han}`;

/** Matched against folded text. Where two overlap, the one that starts first wins, and then the one listed first. */
const shapes: [placeholder: string, pattern: RegExp][] = [
  ['[link]', /(?:https?:\/\/|www\.)[!-~]+/g],
  ['[email]', /[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)*/g],
  ['[id]', /(?<!\d)\d{17}[\dx](?!\d)|\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:[\da-f]{2}:){5}[\da-f]{2}\b/g],
  ['[phone]', /(?<![a-z\d-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){6,18}/g],
  ['[phone]', /(?<=(?:\bext\.?|extension|分机号?)[ :是]{0,2})\d{3,6}/g],
  ['[address]', new RegExp(`(?<![\\w-])\\d{1,5}[a-z]?,? (?:${notStreetName}[a-z']{2,20} ){1,3}(?:${streets})\\b`, 'g')],
  ['[address]', /\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b(?<![ap]m|gb|tb|st|nd|rd|th)/g],
  [
    '[address]',
    new RegExp(
      `(?:${placeCharacter}){1,16}[路街道巷弄] ?\\d{1,5} ?[号弄](?:\\d{1,5}(?:号楼|单元|[号栋幢楼室]))*`,
      'gu',
    ),
  ],
  // Number plates, then staff, asset and serial numbers.
  ['[id]', /[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][a-z][· ]?(?=[a-z]{0,3}\d)[a-z\d]{5,6}/g],
  ['[id]', /\b[a-z]{2}\d\d ?[a-z]{3}\b(?<!and|the|for)|\b[a-z]{1,6}-?\d{4,}[a-z\d]*\b|(?<!\d)\d{5,}/g],
  ['[id]', /\b(?=(?:[a-z]*\d){3})(?=\d*[a-z])[a-z\d]{8,40}\b(?<!365)/g],
];

const capitalised = "\\p{Lu}\\p{Ll}[\\p{L}'-]{0,30}";
const fullName = `${capitalised}(?: ${capitalised})?`;
/** Matched against the text as typed, where capitals tell a name from a word. */
const nameAfter = (cues: string) => new RegExp(`(?<=\\b(?:${cues})[.,]?\\s)${fullName}`, 'gu');
const introduced = nameAfter('Mrs?|Ms|Miss|Dr|Prof|[Mm]y name is');
/** These come before things too, as in "guest Wi-Fi". */
const perhapsIntroduced = nameAfter(
  "[Nn]ame is|I am|I'm|[Tt]his is|named|called|colleague|manager|visitor|guest|[Tt]hanks|[Rr]egards|[Cc]heers",
);
const commonName = new RegExp(anyOf(words('commonNames')), 'g');
const surnames = anyOf(words('surnames'));
const introducedInChinese = new RegExp(
  `(?<=我叫|名叫|姓名[:是])${han}{2,3}(?!${han})|` +
    `(?<=我叫|我是|名叫|姓名[:是]?|同事|访客|联系人[:是]?)(?!${anyOf(words('notNames'))})${surnames}${han}{1,2}`,
  'gu',
);
const laterName = new RegExp(` ${capitalised}`, 'uy');

/** What looks like a name or an id, and is part of the request: a day, an error code, 老毛病. */
const impersonal = new RegExp(
  `${anyOf(words('weekdays', 'nearDays'))}|\\b(?:0x[\\da-f]{4,8}|(?:aadsts|ora-|kb)\\d{4,7})\\b|老毛病`,
  'g',
);
/** The family of word groups that names devices, programs and the like. */
const thingFamily = 'it';

export async function deskMask(desk: Desk, { wordGroups }: Pick<Registry, 'wordGroups'>) {
  const people = await desk.models.people.find({}, { name: 1 }).lean();
  return personalMask(
    people.map(({ name }) => name),
    wordGroups,
  );
}

/** `names` are those of the desk's people. Other names are known only by their shape, or by what introduces them. */
export function personalMask(names: string[], wordGroups?: Registry['wordGroups']): (message: string) => string {
  const whole = new Set(names.map(fold).filter((name) => name.length > 1));
  // The "IT" of an account called "IT Support" is nobody's name.
  const spelledOut = names.map((name) => name.replace(/\bIT\b/g, ''));
  const parts = new Set(spelledOut.flatMap((name) => fold(name).split(' ')).filter((part) => part.length > 1));
  const { phrasebook } = indexWordGroups(wordGroups);

  function thingsIn(text: string): Span[] {
    const tokens = tokenize(text);
    return findPhrases(phrasebook, tokens)
      .filter(({ names }) => names.includes(thingFamily))
      .map(({ from, to }) => ({ start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 }));
  }

  function* knownNames(text: string, folded: string): Generator<Span> {
    for (const { 0: word, index: start } of folded.matchAll(/\p{sc=Latin}+/gu)) {
      const pair = /^\p{sc=Latin}+ \p{sc=Latin}+/u.exec(folded.slice(start, start + 60))?.[0] ?? '';
      // "Will you" and "Mark it solved" open with a capital, and name nobody.
      const isName = parts.has(word) && text[start] !== folded[start] && !opensAsWord.test(folded.slice(start));
      if (whole.has(pair) || isName) yield { start, end: start + (whole.has(pair) ? pair : word).length };
    }
    for (const { index: start } of folded.matchAll(/\p{sc=Han}/gu)) {
      const length = [4, 3, 2].find((each) => whole.has(folded.slice(start, start + each)));
      if (length) yield { start, end: start + length };
      const familiar = familiarNameIn(folded, { start, end: start + 3 });
      if (familiar?.start === start) yield familiar;
    }
  }

  return (message) => {
    const text = maskSecrets(message)
      .text.slice(0, readCharacters)
      .replace(/[\s\p{Cc}]+/gu, ' ');
    const folded = fold(text);
    const harmless = spansOf(impersonal, folded);
    const ordinary = [...harmless, ...thingsIn(text)];
    const people = [
      ...knownNames(text, folded),
      ...spansOf(commonName, folded).filter(({ start }) => !opensAsWord.test(folded.slice(start))),
      ...spansOf(introduced, text),
      ...spansOf(perhapsIntroduced, text).filter((span) => !isCovered(text, span, ordinary)),
      ...spansOf(introducedInChinese, folded),
    ];
    const details = [
      ...findTicketKeys(text).map(({ start, end }) => ({ start, end, placeholder: anyTicket })),
      ...shapes.flatMap(([placeholder, shape]) => spansOf(shape, folded).map((span) => ({ ...span, placeholder }))),
      ...people.map(({ start, end }) => ({ start, end: withSurname(text, end, ordinary), placeholder: '[name]' })),
    ].filter((detail) => !isCovered(text, detail, harmless));
    return clip(replaced(text, details).trim(), keptCharacters);
  };
}

const opensAsWord = /^(?:will|may|mark|bill|page|grant|chase|book) (?:i|you|we|it|my|me|the|a|an|this|that|as)\b/;

/** Whether every letter and digit of the span is within one of the others. */
const isCovered = (text: string, { start, end }: Span, others: Span[]) =>
  [...text.slice(start, end).matchAll(/[\p{L}\p{N}]/gu)].every(({ index }) =>
    others.some((other) => other.start <= start + index && start + index < other.end),
  );

function withSurname(text: string, start: number, ordinary: Span[]): number {
  laterName.lastIndex = start;
  const end = start + (laterName.exec(text)?.[0].length ?? 0);
  return isCovered(text, { start, end }, ordinary) ? start : end;
}

function replaced(text: string, details: (Span & { placeholder: string })[]): string {
  let [result, position] = ['', 0];
  for (const { start, end, placeholder } of details.sort((a, b) => a.start - b.start)) {
    if (start >= position) result += text.slice(position, start) + placeholder;
    position = Math.max(position, end);
  }
  return result + text.slice(position);
}

export const withoutPlaceholders = (masked: string) =>
  masked.replace(/\[(?:link|email|id|phone|address|name)\]|•+/g, ',').replaceAll(anyTicket, ',');
