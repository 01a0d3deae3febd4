// Names what a group of messages is about, with no language model. The name is letters and spaces, and nothing else.
import { questionTerms } from '../../desk/search/terms.ts';
import { fold } from '../../language/fold.ts';
import { exactly } from '../../language/match.ts';
import { words } from '../../language/words.ts';
import { type Language, type Localized, languages } from '../../protocol/basics.ts';
import type { Skill } from '../../registry/skill.ts';
import { withoutPlaceholders } from '../archive/mask.ts';
import { spreadOver, tally } from '../lists.ts';
import type { ArchiveRecord } from '../records.ts';
import { isActionWord } from './actions.ts';

export type Message = Pick<ArchiveRecord, 'text' | 'language'>;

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

/** Words that say when, how much or who, and name nothing. */
const vague = exactly([
  ...words('weekdays', 'nearDays'),
  'last|day|days|week|weeks|month|months|quarter|year|time|long|since|yet|two|three|hand|use|see|people|person|whether',
  'case|cases|issue|issues|requests|job|incident|incidents|sent|made|gone|done|open|down|longer|high|low|highest|lowest',
  '什么时候|多久|问题|处理|上次|之前|以后|上周|本周|下周|本月|上月|看看|正常|出现|所有|一点|快点|时候|没有|不是|单|单子|该|为|到|有|下|上|不|没',
]);

function phrasesOf({ text, language }: Message): Set<string> {
  const named = keywordsOf(text).map((word) =>
    isActionWord(word) || vague.test(word) || /[^e]ed$/.test(word) ? '' : word,
  );
  const runs = named.flatMap((_, at) => [1, 2].map((length) => named.slice(at, at + length)));
  const phrases = runs.filter((run) => run.every(Boolean)).map((run) => run.join(language === 'zh' ? '' : ' '));
  return new Set(phrases.filter((phrase) => phrase.length > 1));
}

/** How many messages have each phrase, the commonest first and, among equals, the longest. */
function countPhrases(messages: Message[], language: Language): [phrase: string, count: number][] {
  const counts = tally(messages.filter((each) => each.language === language).flatMap((each) => [...phrasesOf(each)]));
  return [...counts].sort((a, b) => b[1] - a[1] || b[0].length - a[0].length);
}

export const sharedPhrases = (messages: Message[], language: Language) =>
  countPhrases(messages, language).flatMap(([phrase, count]) => (count > 1 ? phrase : []));

/** Whether one phrase is in a quarter of a language's messages, and in more than one. */
export const shareSubject = (messages: Message[]) =>
  languages.some((language) => {
    const most = countPhrases(messages, language)[0]?.[1] ?? 0;
    return most > 1 && most >= messages.filter((each) => each.language === language).length / 4;
  });

/** "Meeting room" says more than "room", so it wins if it has this share of the commoner phrase's messages. */
const fullerShare = { en: 0.1, zh: 0.4 };
/** A phrase in one in a hundred of other skills' examples, such as "laptop", counts two thirds. */
const ordinaryPenalty = 50;
const phrasesWeighed = 12;

function subjectIn(messages: Message[], language: Language, ordinary: string[]): string | undefined {
  const own = messages.filter((each) => each.language === language).map(({ text }) => text.toLowerCase());
  const phrases = countPhrases(messages, language);
  const shareOfOrdinary = (phrase: string) =>
    ordinary.filter((text) => text.includes(phrase)).length / (ordinary.length + 1);
  // A title needs a noun, which in English shows by the word before it.
  const isNoun = (phrase: string) => {
    const determined = new RegExp(`\\b(?:the|an?|my|our|any|its) ${phrase}\\b`);
    return language === 'zh' || [...own, ...ordinary].some((text) => determined.test(text));
  };
  const [best] = phrases
    .slice(0, phrasesWeighed)
    .map(([phrase, count]) => {
      const score = ((isNoun(phrase) ? 1 : 0.4) * (count - 0.9)) / (1 + ordinaryPenalty * shareOfOrdinary(phrase));
      return { phrase, count, score };
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const isFuller = (phrase: string) =>
    phrase !== best.phrase && (language === 'zh' ? phrase : phrase.split(' ')).includes(best.phrase);
  const fuller = phrases.find(
    ([phrase, count]) => isFuller(phrase) && count >= Math.max(2, fullerShare[language] * best.count),
  );
  return fuller?.[0] ?? best.phrase;
}

const ordinaryWeighed = 3_000;

/** A sample of what people say to the skills that there are. */
export const ordinaryIn = (skills: Skill[]) =>
  spreadOver(
    skills.flatMap(({ examples }) => Object.values(examples).flat()),
    ordinaryWeighed,
  ).map((text) => text.toLowerCase());

/** A language that nobody asked in borrows the other's words. */
export function subjectOf(messages: Message[], ordinary: string[] = []): Localized | undefined {
  const [en, zh] = languages.map((language) => subjectIn(messages, language, ordinary));
  const either = en ?? zh;
  return either ? { en: en ?? either, zh: zh ?? either } : undefined;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
