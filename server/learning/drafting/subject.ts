// Names what a group of messages is about, with no language model. The name is letters and spaces, and nothing else.
import { questionTerms } from '../../desk/search/terms.ts';
import { fold } from '../../language/fold.ts';
import { type Language, type Localized, languages } from '../../protocol/basics.ts';
import type { Skill } from '../../registry/skill.ts';
import { withoutPlaceholders } from '../archive/mask.ts';
import { tally } from '../lists.ts';
import type { ArchiveRecord } from '../records.ts';

type Message = Pick<ArchiveRecord, 'text' | 'language'>;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
/** Words with which anything is asked for. */
const asking =
  /^(?:request|apply|new|old|set|make|give|put|go|come|take|going|coming|back|up|out|off|next)$|申请|办理|帮|请|要|给|个|能|在/;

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

/** How many messages have each phrase, the commonest first and, among equals, the longest. */
function countPhrases(messages: Message[], language: Language): [phrase: string, count: number][] {
  const counts = tally(messages.filter((each) => each.language === language).flatMap((each) => [...phrasesOf(each)]));
  return [...counts].sort((a, b) => b[1] - a[1] || b[0].length - a[0].length);
}

export const sharedPhrases = (messages: Message[], language: Language) =>
  countPhrases(messages, language).map(([phrase]) => phrase);

/** "Meeting room" says more than "room", so it wins if it has this share of the commoner phrase's messages. */
const fullerShare = { en: 0.15, zh: 0.4 };
/** A phrase in one in a hundred of other skills' examples, such as "laptop", counts half. */
const ordinaryPenalty = 100;
const phrasesWeighed = 8;

function subjectIn(messages: Message[], language: Language, ordinary: string[]): string | undefined {
  const phrases = countPhrases(messages, language);
  const scoreOf = ([phrase, count]: [string, number]) =>
    (count - 0.9) /
    (1 + (ordinaryPenalty * ordinary.filter((text) => text.includes(phrase)).length) / (ordinary.length + 1));
  const [commonest, ...rivals] = phrases
    .slice(0, phrasesWeighed)
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
  if (!commonest) return undefined;
  const others = phrases.filter((entry) => entry !== commonest);
  const [core, most] = commonest;
  const isFuller = (phrase: string) => phrase.includes(core) && (language === 'zh' || phrase.includes(' '));
  const fuller = others.find(
    ([phrase, count]) => isFuller(phrase) && count >= Math.max(2, fullerShare[language] * most),
  );
  if (fuller || language === 'zh' || core.includes(' ')) return fuller?.[0] ?? core;
  // Two words that go together need not stand together: "return my old laptop".
  const companion = rivals.find(([phrase, count]) => !phrase.includes(' ') && count >= Math.max(2, most / 2))?.[0];
  return companion && !companion.startsWith(core.slice(0, 4)) ? `${core} ${companion}` : core;
}

/** A language that nobody asked in borrows the other's words. */
export function subjectOf(messages: Message[], skills: Skill[] = []): Localized | undefined {
  const ordinary = skills.flatMap(({ examples }) => Object.values(examples).flat()).map((text) => text.toLowerCase());
  const [en, zh] = languages.map((language) => subjectIn(messages, language, ordinary));
  const either = en ?? zh;
  return either ? { en: en ?? either, zh: zh ?? either } : undefined;
}

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
