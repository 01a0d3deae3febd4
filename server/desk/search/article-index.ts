// Ranks articles against a question with BM25, in memory. Both languages of an article are searched.
import { languages } from '../../protocol/basics.ts';
import type { ArticleRecord, ArticleText } from '../records.ts';
import { contentTerms } from './terms.ts';

const headlineWeight = 2.5;
/** The share of a question, weighing rare words more, that an article must speak of. */
const coverageNeeded = 0.4;
/** Later hits must score this share of the first. */
const rivalShare = 0.6;

interface Entry {
  article: ArticleRecord;
  /** How strongly the article is about the term. */
  strength: number;
  /** In a title or keyword. */
  headline: boolean;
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
      const headline = headlines.has(term);
      const strength = (2.2 * count) / (count + 1.2) + (headline ? headlineWeight : 0);
      const holders = entries.get(term) ?? [];
      holders.push({ article, strength, headline });
      entries.set(term, holders);
    }
  }
  return { size: articles.length, entries };
}

function rarity({ size, entries }: ArticleIndex, term: string): number {
  const holders = Math.max(entries.get(term)?.length ?? 0, 1);
  return Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
}

/** The articles that fit the question, best first. */
export function rankArticles(index: ArticleIndex, question: string): ArticleRecord[] {
  const matches = new Map<ArticleRecord, { score: number; covered: number; headline: boolean }>();
  let asked = 0;
  for (const term of new Set(contentTerms(question))) {
    const weight = rarity(index, term);
    const holders = index.entries.get(term);
    // Many unknown Chinese pairs are not words at all, but the end of one and the start of the next.
    asked += holders || /^\w/.test(term) ? weight : weight / 3;
    for (const { article, strength, headline } of holders ?? []) {
      const match = matches.get(article) ?? { score: 0, covered: 0, headline: false };
      matches.set(article, {
        score: match.score + weight * strength,
        covered: match.covered + weight,
        headline: match.headline || headline,
      });
    }
  }
  const fitting = [...matches]
    .filter(([, { covered, headline }]) => covered / asked >= (headline ? coverageNeeded : 2 * coverageNeeded))
    .sort(([, a], [, b]) => b.score - a.score);
  const best = fitting[0]?.[1].score ?? 0;
  return fitting.filter(([, { score }]) => score >= best * rivalShare).map(([article]) => article);
}

/** The section that says most about the question. What the title already says cannot tell sections apart. */
export function answeringPassage(index: ArticleIndex, { title, body }: ArticleText, question: string): string {
  const inTitle = new Set(contentTerms(title));
  const asked = [...new Set(contentTerms(question))];
  const weigh = (text: string) => {
    const terms = new Set(contentTerms(text));
    const found = asked.filter((term) => terms.has(term));
    return found.reduce((sum, term) => sum + rarity(index, term) * (inTitle.has(term) ? 0.3 : 1), 0);
  };
  const sections = body.split(/^(?=#{2,6} )/m).filter((section) => section.trim());
  const scored = sections.map((section) => {
    const heading = /^#.*/.exec(section)?.[0] ?? '';
    const hasSteps = /^\d+\. /m.test(section);
    return { section, score: weigh(section) + weigh(heading) + (hasSteps ? 0.5 : 0) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.section.trim() ?? '';
}
