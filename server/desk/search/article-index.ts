// Ranks articles against a question, in memory, by their words (BM25) and their meaning, in both languages at once.
import { languages } from '../../protocol/basics.ts';
import { closeness } from '../knowledge/meaning.ts';
import type { ArticleRecord } from '../knowledge/models.ts';
import { sensesOf } from '../knowledge/thesaurus.ts';
import { contentTerms, isChinese, questionTerms } from './terms.ts';

const headlineWeight = 1.5;
/** What a unit of word fit adds to the closeness of meaning, and what it is worth alone. */
const fitWeight = { withMeaning: 0.12, alone: 0.4 };
/** One section's subject says less of an article than its title and introduction do. */
const sectionDiscount = 0.1;
const scoreToAnswer = 0.53;
/** An unasked suggestion must be borne out by the words too, and be well ahead of the next. */
const toSuggest = { score: 0.95, fit: 3, lead: 0.15 };
/** Later hits must score this share of the first. */
const rivalShare = 0.75;

export interface IndexedArticle {
  record: ArticleRecord;
  /** How strongly the article is about each term. */
  strengths: Map<string, number>;
  /** Absent until the encoder has read it. The passages are by their Markdown. */
  topics?: { summaries: Float32Array[]; passages: Map<string, Float32Array> };
}

export interface ArticleIndex {
  articles: IndexedArticle[];
  /** Settles once every article has its topics, or the encoder has failed. */
  encoded: Promise<void>;
}

export interface Question {
  /** Each term, by its rarity: from 1, for a term that one article has or none, down towards 0. */
  weights: Map<string, number>;
  /** The terms that were typed, without those of the thesaurus. */
  typed: string[];
  /** The sum of the weights. */
  length: number;
  /** Most of its words are in no article, so one that is may be a coincidence. */
  isForeign: boolean;
  topic?: Float32Array;
}

const termsOf = (text: string) => [...contentTerms(text), ...sensesOf(text)];

export function indexArticle(record: ArticleRecord): IndexedArticle {
  const texts = languages.flatMap((language) => record[language] ?? []);
  const counts = new Map<string, number>();
  for (const term of texts.flatMap(({ body }) => termsOf(body))) counts.set(term, (counts.get(term) ?? 0) + 1);
  const strengths = new Map([...counts].map(([term, count]) => [term, (2.2 * count) / (count + 1.2)]));
  for (const term of new Set([...texts.map(({ title }) => title), ...record.keywords].flatMap(termsOf))) {
    strengths.set(term, (strengths.get(term) ?? 0) + headlineWeight);
  }
  return { record, strengths };
}

export function readQuestion({ articles }: ArticleIndex, text: string, topic?: Float32Array): Question {
  const inverseFrequency = (holders: number) => Math.log(1 + (articles.length - holders + 0.5) / (holders + 0.5));
  const typed = [...questionTerms(text)];
  const weights = new Map<string, number>();
  let length = 0;
  let unknownWords = 0;
  for (const term of new Set([...typed, ...sensesOf(text)])) {
    const holders = articles.filter(({ strengths }) => strengths.has(term)).length;
    const weight = inverseFrequency(holders || 1) / inverseFrequency(1);
    weights.set(term, weight);
    // Many unknown Chinese pairs are not words at all, but the end of one and the start of the next.
    length += holders > 0 || !isChinese(term) ? weight : weight / 2;
    if (holders === 0 && !isChinese(term)) unknownWords += 1;
  }
  return { weights, typed, length, isForeign: unknownWords > typed.length * 0.6, topic };
}

/** The articles that answer the question, best first. With `unasked`, one at most, and only if it clearly fits. */
export function rankArticles({ articles }: ArticleIndex, question: Question, unasked: boolean): IndexedArticle[] {
  const { typed } = question;
  const ranked = articles
    .map((article) => ({ article, ...scoreOf(article, question) }))
    .sort((a, b) => b.score - a.score);
  const [best = 0, second = 0] = ranked.map(({ score }) => score);
  if (unasked) {
    const isClear = best >= toSuggest.score && best - second >= toSuggest.lead;
    return ranked.slice(0, 1).flatMap(({ article, fit }) => (isClear && fit >= toSuggest.fit ? article : []));
  }
  const hasAllWords = ({ strengths }: IndexedArticle) => typed.length > 0 && typed.every((term) => strengths.has(term));
  const least = Math.max(scoreToAnswer, best * rivalShare);
  return ranked.filter(({ article, score }) => score >= least || hasAllWords(article)).map(({ article }) => article);
}

function scoreOf({ strengths, topics }: IndexedArticle, { weights, length, isForeign, topic }: Question) {
  let evidence = 0;
  for (const [term, weight] of weights) evidence += weight * (strengths.get(term) ?? 0);
  // A longer question needs more evidence, though not in proportion: much of it is the story around the question.
  const fit = evidence / Math.sqrt(Math.max(length, 1));
  if (!topic || !topics) return { fit, score: isForeign ? 0 : fit * fitWeight.alone };
  const meaning = Math.max(
    ...topics.summaries.map((summary) => closeness(topic, summary)),
    ...[...topics.passages.values()].map((passage) => closeness(topic, passage) - sectionDiscount),
  );
  return { fit, score: meaning + fit * fitWeight.withMeaning };
}

/** The passage that says most about the question. What the title already says does little to tell them apart. */
export function answeringPassage(article: IndexedArticle, title: string, passages: string[], question: Question) {
  const inTitle = new Set(termsOf(title));
  const weigh = (text: string, titleWeight: number) =>
    [...new Set(termsOf(text))].reduce(
      (sum, term) => sum + (question.weights.get(term) ?? 0) * (inTitle.has(term) ? titleWeight : 1),
      0,
    );
  const scored = passages.map((passage) => {
    const topic = article.topics?.passages.get(passage);
    const meaning = topic && question.topic ? closeness(topic, question.topic) : 0;
    const words = weigh(passage, 0) + weigh(/^#.*/.exec(passage)?.[0] ?? '', 1);
    return { passage, score: meaning + words * fitWeight.withMeaning };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.passage ?? '';
}
