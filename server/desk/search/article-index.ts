// Ranks articles against a question with BM25, in memory. Both languages of an article are searched.
import { languages } from '../../protocol/basics.ts';
import type { ArticleRecord, ArticleText } from '../records.ts';
import { contentTerms, isChinese, questionTerms } from './terms.ts';

const headlineWeight = 2.5;
/** The least `fit` of an article that lacks some of the question's words. One rare word in a title gives 2.5. */
const fitNeeded = 2;
/** Later hits must score this share of the first. */
const rivalShare = 0.7;

interface Entry {
  article: ArticleRecord;
  /** How strongly the article is about the term. */
  strength: number;
}

export interface ArticleIndex {
  size: number;
  entries: Map<string, Entry[]>;
}

export function indexArticles(articles: ArticleRecord[]): ArticleIndex {
  const entries = new Map<string, Entry[]>();
  for (const article of articles) {
    const texts = languages.flatMap((language) => article[language] ?? []);
    const headlines = new Set(contentTerms([...texts.map(({ title }) => title), ...article.keywords].join('\n')));
    const counts = new Map([...headlines].map((term) => [term, 0]));
    for (const term of texts.flatMap(({ body }) => contentTerms(body))) counts.set(term, (counts.get(term) ?? 0) + 1);

    for (const [term, count] of counts) {
      const strength = (2.2 * count) / (count + 1.2) + (headlines.has(term) ? headlineWeight : 0);
      const holders = entries.get(term) ?? [];
      holders.push({ article, strength });
      entries.set(term, holders);
    }
  }
  return { size: articles.length, entries };
}

/** From 1, for a term that one article has or none, down towards 0. */
function rarity({ size, entries }: ArticleIndex, term: string): number {
  const inverseFrequency = (holders: number) => Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
  return inverseFrequency(entries.get(term)?.length ?? 1) / inverseFrequency(1);
}

/** The articles that fit the question, best first. */
export function rankArticles(index: ArticleIndex, question: string): ArticleRecord[] {
  const terms = questionTerms(question);
  const matches = new Map<ArticleRecord, { score: number; found: number }>();
  let asked = 0;
  for (const term of terms) {
    const weight = rarity(index, term);
    const holders = index.entries.get(term);
    // Many unknown Chinese pairs are not words at all, but the end of one and the start of the next.
    asked += holders || !isChinese(term) ? weight : weight / 2;
    for (const { article, strength } of holders ?? []) {
      const { score = 0, found = 0 } = matches.get(article) ?? {};
      matches.set(article, { score: score + weight * strength, found: found + 1 });
    }
  }
  // A longer question needs more evidence, though not in proportion: much of it is the story around the question.
  const fitting = [...matches]
    .map(([article, { score, found }]) => ({ article, fit: score / Math.sqrt(asked), hasAll: found === terms.size }))
    .filter(({ fit, hasAll }) => fit >= fitNeeded || hasAll)
    .sort((a, b) => b.fit - a.fit);
  const best = fitting[0]?.fit ?? 0;
  return fitting.filter(({ fit }) => fit >= best * rivalShare).map(({ article }) => article);
}

/** The section that says most about the question. What the title already says does little to tell them apart. */
export function answeringPassage(index: ArticleIndex, { title, body }: ArticleText, question: string): string {
  const inTitle = new Set(contentTerms(title));
  const asked = [...questionTerms(question)];
  const weigh = (text: string, titleWeight: number) => {
    const terms = new Set(contentTerms(text));
    const found = asked.filter((term) => terms.has(term));
    return found.reduce((sum, term) => sum + rarity(index, term) * (inTitle.has(term) ? titleWeight : 1), 0);
  };
  const parts = body.split(/^(?=#{2,6} )/m);
  // What stands before the first heading introduces the answer, and seldom gives it.
  const sections = parts.length > 1 ? parts.filter((part) => part.startsWith('##')) : parts;
  const scored = sections.map((section) => ({
    section,
    score: weigh(section, 0) + weigh(/^#.*/.exec(section)?.[0] ?? '', 1),
  }));
  return scored.sort((a, b) => b.score - a.score)[0]?.section.trim() ?? '';
}
