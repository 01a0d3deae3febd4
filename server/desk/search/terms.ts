// Words for searching. MongoDB's text index finds no Chinese, so the desk makes terms of its own: stems of English
// words, and Chinese characters and their pairs.
import { stemmer } from 'stemmer';
import { fold } from '../../language/fold.ts';
import {
  chineseAskingWords,
  chineseFaultWords,
  chineseStopWords,
  englishAskingWords,
  englishFaultWords,
  englishStopWords,
} from './stop-words.ts';

/** A ticket is found by this many different terms at most, which keeps its record and index entries bounded. */
const termsOfTicket = 20_000;
const longestWord = 40;
const longestQuery = 500;

const anyOf = (words: string[]) => new RegExp(words.toSorted((a, b) => b.length - a.length).join('|'), 'g');
const chineseStops = anyOf(chineseStopWords);
const englishStops = new Set(englishStopWords);
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export const isChinese = (run: string) => /^\p{sc=Han}/u.test(run);
const stem = (word: string) => stemmer(word.slice(0, longestWord));

/** Words, and unbroken runs of Chinese. "Wi-Fi" and "e-mail" are one word each, as they are often typed. */
export const runsOf = (folded: string): string[] =>
  folded.replace(/\b(wi|e)-(?=fi\b|mail)/g, '$1').match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}

const meaningfulRuns = (text: string) =>
  runsOf(fold(text).replace(chineseStops, ' ')).filter((run) => !englishStops.has(run));

const termsOf = (run: string) => (isChinese(run) ? pairsOf(run) : [stem(run)]);

/** `terms` and every term that `text` can be found by. The same array, if there are no new ones. */
export function withTerms(terms: string[], text: string): string[] {
  const found = runsOf(fold(text)).flatMap((run) => (isChinese(run) ? [...run, ...pairsOf(run)] : [stem(run)]));
  const all = found.length > 0 ? [...new Set([...terms, ...found])].slice(0, termsOfTicket) : terms;
  return all.length === terms.length ? terms : all;
}

/** The terms that a match must all have, longest first because the index is entered by the first. */
export function queryTerms(query: string): string[] {
  const start = query.slice(0, longestQuery);
  const meaningful = meaningfulRuns(start);
  // A pair that straddles two words would demand that they stand side by side in the ticket too.
  const words = (meaningful.length > 0 ? meaningful : runsOf(fold(start))).flatMap((run) =>
    isChinese(run) ? [...segmenter.segment(run)].map(({ segment }) => segment) : [run],
  );
  return [...new Set(words.flatMap(termsOf))].sort((a, b) => b.length - a.length);
}

/** The terms that carry a text's meaning, with repeats. */
export function contentTerms(text: string): string[] {
  // U盘 and C盘 are words, though neither half says much alone.
  const drives = fold(text).match(/\b[a-z] ?盘/g) ?? [];
  return [...meaningfulRuns(text).flatMap(termsOf), ...drives.map((drive) => drive.replace(' ', ''))];
}

function termsWithout(english: string[], chinese: string[]): (text: string) => Set<string> {
  const [stems, pattern] = [new Set(english.map(stem)), anyOf(chinese)];
  return (text) =>
    new Set(contentTerms(fold(text).replace(pattern, ' ')).filter((term) => term.length > 1 && !stems.has(term)));
}

/** What a report of a fault is about, without the words that every report has. */
export const topicTerms = termsWithout(englishFaultWords, chineseFaultWords);

/** What a question is about, without the words that every question has. */
export const questionTerms = termsWithout(englishAskingWords, chineseAskingWords);

/** Tells whether a name occurs in the text: as whole words in English, and anywhere in Chinese. */
export function mentions(text: string): (name: string) => boolean {
  const spelled = (words: string) =>
    runsOf(fold(words))
      .flatMap((run) => (isChinese(run) ? [...run] : [run]))
      .join(' ');
  const said = ` ${spelled(text)} `;
  return (name) => spelled(name) !== '' && said.includes(` ${spelled(name)} `);
}
