// Names what a group of messages is about, with no language model. The name is letters and spaces, and nothing else.
import { questionTerms } from '../../desk/search/terms.ts';
import { fold } from '../../language/fold.ts';
import { type Language, type Localized, languages } from '../../protocol/basics.ts';
import { withoutPlaceholders } from '../archive/mask.ts';
import { tally } from '../lists.ts';
import type { ArchiveRecord } from '../records.ts';

type Message = Pick<ArchiveRecord, 'text' | 'language'>;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
/** Words with which anything is asked for. */
const asking = /^(?:request|apply|new|set|make|give|put|go|come|take|going|coming)$|申请|办理|帮|请|要|给|个|能|在/;

/** The words of a message that say what it is about. An empty string stands where others were left out. */
export const keywordsOf = (text: string): string[] =>
  [...segmenter.segment(fold(withoutPlaceholders(text)))]
    .filter(({ segment }) => segment.trim())
    .map(({ segment }) => {
      const isTelling = /^\p{sc=Han}+$/u.test(segment)
        ? questionTerms(segment.repeat(2)).size > 0
        : /^[a-z]{2,20}$/.test(segment) && questionTerms(segment).size > 0;
      return isTelling && !asking.test(segment) ? segment : '';
    });

function phrasesOf({ text, language }: Message): Set<string> {
  const words = keywordsOf(text);
  const runs = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length)));
  const phrases = runs.filter((run) => run.every(Boolean)).map((run) => run.join(language === 'zh' ? '' : ' '));
  return new Set(phrases.filter((phrase) => phrase.length > 1));
}

/** The phrases that most messages share, best first. A longer one says more, and so may be a little rarer. */
export function sharedPhrases(messages: Message[], language: Language): string[] {
  const counts = tally(messages.filter((each) => each.language === language).flatMap((each) => [...phrasesOf(each)]));
  const wordsIn = (phrase: string) => (language === 'zh' ? Math.min(phrase.length, 5) / 2 : phrase.split(' ').length);
  const scoreOf = ([phrase, count]: [string, number]) => (count - 0.9) * wordsIn(phrase) ** 1.6;
  return [...counts].sort((a, b) => scoreOf(b) - scoreOf(a)).map(([phrase]) => phrase);
}

/** A language that nobody asked in borrows the other's words. */
export function subjectOf(messages: Message[]): Localized | undefined {
  const [en, zh] = languages.map((language) => sharedPhrases(messages, language)[0]);
  const either = en ?? zh;
  return either ? { en: en ?? either, zh: zh ?? either } : undefined;
}

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
