// Ranks articles against a question, in memory, by their words (BM25F) and their meaning, in both languages at once.
import { type Language, languages } from '../../protocol/basics.ts';
import { closeness } from '../knowledge/meaning.ts';
import type { ArticleRecord } from '../knowledge/models.ts';
import { partsOf } from '../knowledge/passages.ts';
import { sensesOf } from '../knowledge/thesaurus.ts';
import { contentTerms, isChinese, questionTerms } from './terms.ts';

/** BM25's k1: how soon a repeated term stops counting for more. */
const saturation = 2;
/** What a unit of word fit adds to the closeness of meaning, and what it is worth alone. */
const fitWeight = { withMeaning: 0.1, alone: 0.38 };
/** A question is closer to other questions than to prose. Without this, phrased articles would crowd out the rest. */
const phrasingHandicap = { each: 0.015, most: 0.06 };
/** Makes up for the words that a question cannot share with an article in the other language. */
const otherLanguageBonus = 0.04;
/** This many of the best, by their wholes, are compared part by part. */
const shortlist = 40;
const scoreToAnswer = 0.54;
/** An unasked suggestion must be borne out by the words too, and be well ahead of the next. */
const toSuggest = { score: 0.85, fit: 2.5, lead: 0.15 };
/** Later hits must score this share of the first. */
const rivalShare = 0.75;

export interface IndexedArticle {
  record: ArticleRecord;
  /** How strongly the article is about each term. */
  strengths: Map<string, number>;
  /** Absent until the encoder has read it. */
  gists?: {
    whole: Float32Array;
    /** Of its titles, introductions, passages and phrasings. */
    parts: Float32Array[];
    /** By their Markdown. */
    passages: Map<string, Float32Array>;
  };
}

export interface ArticleIndex {
  articles: IndexedArticle[];
  /** Settles once every article has its gists, or the encoder has failed. */
  encoded: Promise<void>;
}

export interface Question {
  /** Each term, by its rarity: from 1, for a term that one article has or none, down towards 0. */
  weights: Map<string, number>;
  /** The terms that were typed. */
  typed: string[];
  /** The thesaurus's terms for them. */
  senses: string[];
  /** The sum of the weights. */
  length: number;
  language: Language;
  gist?: Float32Array;
}

const termsOf = (text: string) => [...contentTerms(text), ...sensesOf(text)];

export function indexArticle(record: ArticleRecord): IndexedArticle {
  const texts = languages.flatMap((language) => record[language] ?? []);
  const headlines = [...texts.map(({ title }) => title), ...record.keywords];
  // Headlines count twice, and so do introductions, which are in the bodies too.
  const fields = [
    ...headlines,
    ...headlines,
    ...texts.flatMap(({ body }) => [partsOf(body).intro, body]),
    ...(record.phrasings ?? []),
  ];
  const counts = new Map<string, number>();
  for (const term of fields.flatMap(termsOf)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const strength = (count: number) => ((saturation + 1) * count) / (count + saturation);
  return { record, strengths: new Map([...counts].map(([term, count]) => [term, strength(count)])) };
}

export function readQuestion({ articles }: ArticleIndex, text: string): Question {
  const inverseFrequency = (holders: number) => Math.log(1 + (articles.length - holders + 0.5) / (holders + 0.5));
  const typed = [...questionTerms(text)];
  const senses = [...new Set(sensesOf(text))];
  const weights = new Map<string, number>();
  let length = 0;
  for (const term of [...typed, ...senses]) {
    const holders = articles.filter(({ strengths }) => strengths.has(term)).length;
    const weight = inverseFrequency(holders || 1) / inverseFrequency(1);
    weights.set(term, weight);
    // Many unknown Chinese pairs are not words at all, but the end of one and the start of the next.
    length += holders > 0 || !isChinese(term) ? weight : weight / 2;
  }
  return { weights, typed, senses, length, language: typed.some(isChinese) ? 'zh' : 'en' };
}

/**
 * An `answer` is the articles that score enough or, failing those, the best one that has all the words. A `list` is
 * both kinds in full. A `suggestion` is one article at most, and only if it clearly fits.
 */
export type Purpose = 'answer' | 'list' | 'suggestion';

/** Best first. */
export function rankArticles({ articles }: ArticleIndex, question: Question, purpose: Purpose): IndexedArticle[] {
  const { typed } = question;
  const ranked = articles
    .map((article) => ({ article, ...scoreOf(article, question, 'whole') }))
    .sort(bestFirst)
    .map((rough, place) => (place < shortlist ? { ...rough, ...scoreOf(rough.article, question, 'parts') } : rough))
    .sort(bestFirst);
  const [best = 0, second = 0] = ranked.map(({ score }) => score);
  if (purpose === 'suggestion') {
    const isClear = best >= toSuggest.score && best - second >= toSuggest.lead;
    return ranked.slice(0, 1).flatMap(({ article, fit }) => (isClear && fit >= toSuggest.fit ? article : []));
  }
  const hasAllWords = ({ strengths }: IndexedArticle) => typed.length > 0 && typed.every((term) => strengths.has(term));
  const least = Math.max(scoreToAnswer, best * rivalShare);
  return ranked
    .filter(({ article, score }) => score >= least || hasAllWords(article))
    .filter(({ score }, place) => score >= least || place === 0 || purpose === 'list')
    .map(({ article }) => article);
}

const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** Whether any article fits the words well enough to be suggested unasked. If none does, meaning cannot help. */
export const maySuggest = ({ articles }: ArticleIndex, question: Question) =>
  articles.some((article) => fitOf(article, question) >= toSuggest.fit);

function fitOf({ strengths }: IndexedArticle, { weights, length }: Question): number {
  let evidence = 0;
  for (const [term, weight] of weights) evidence += weight * (strengths.get(term) ?? 0);
  // A longer question needs more evidence, though not in proportion: much of it is the story around the question.
  return evidence / Math.sqrt(Math.max(length, 1));
}

function scoreOf(article: IndexedArticle, question: Question, by: 'whole' | 'parts') {
  const { record, gists } = article;
  const { language, gist } = question;
  const fit = fitOf(article, question);
  if (!gist || !gists) return { fit, score: isCoincidence(article, question) ? 0 : fit * fitWeight.alone };

  const whole = closeness(gist, gists.whole);
  const nearest = by === 'parts' ? Math.max(...gists.parts.map((part) => closeness(gist, part))) : whole;
  const handicap = Math.min((record.phrasings?.length ?? 0) * phrasingHandicap.each, phrasingHandicap.most);
  const bonus = record[language] ? 0 : otherLanguageBonus;
  return { fit, score: (whole + nearest) / 2 + fit * fitWeight.withMeaning - handicap + bonus };
}

/** One shared word, of three or more, may be meant in another sense: a sourdough starter is no new starter. */
function isCoincidence({ strengths }: IndexedArticle, { typed, senses }: Question): boolean {
  const shared = (terms: string[]) => terms.filter((term) => strengths.has(term)).length;
  return typed.filter((term) => !isChinese(term)).length >= 3 && shared(typed) <= 1 && shared(senses) <= 1;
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
    const gist = article.gists?.passages.get(passage);
    const meaning = gist && question.gist ? closeness(gist, question.gist) : 0;
    const words = weigh(passage, 0) + weigh(/^#.*/.exec(passage)?.[0] ?? '', 1);
    return { passage, score: meaning + words * fitWeight.withMeaning };
  });
  return scored.sort(bestFirst)[0]?.passage ?? '';
}
