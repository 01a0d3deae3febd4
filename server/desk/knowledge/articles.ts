// Finding and reading articles. Everyone may read every article.
import { withoutLogs } from '../../language/excerpt.ts';
import { type Language, languages } from '../../protocol/basics.ts';
import type { ArticleHit } from '../../protocol/desk.ts';
import type { ArticleDetail, ArticleList } from '../../protocol/knowledge.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import { isStaff } from '../policy.ts';
import { answeringPassage, maySuggest, type Purpose, rankArticles, readQuestion } from '../search/article-index.ts';
import { clip } from '../text.ts';
import { readTicket } from '../tickets/store.ts';
import { countFeedback, feedbackId } from './feedback.ts';
import { currentIndex } from './indexing.ts';
import { gistOf } from './meaning.ts';
import type { ArticleRecord } from './models.ts';
import { passagesOf, plainText } from './passages.ts';
import { noSuchArticle } from './slugs.ts';

/** A question says what it is about at its start. The rest is often a log. */
const longestQuestion = 500;
const mostFound = 20;

export interface Search {
  query: string;
  limit?: number;
  /** For a suggestion that nobody asked for, where a wrong article is worse than none. */
  unasked?: boolean;
}

/** Best first, and empty when nothing fits. */
export async function searchArticles(desk: Desk, actor: Actor, search: Search): Promise<ArticleHit[]> {
  const found = await find(desk, actor.person.language, search, search.unasked ? 'suggestion' : 'answer');
  return found.map(({ record, title, passage }) => ({ slug: record._id, title, passage }));
}

export async function articlesForTicket(desk: Desk, actor: Actor, key: string): Promise<ArticleHit[]> {
  const { title, description } = await readTicket(desk, actor, key);
  return searchArticles(desk, actor, { query: description.includes(title) ? description : `${title}\n${description}` });
}

/** Those that answer the query or, without one, a page of all of them by title. */
export async function listArticles(
  desk: Desk,
  { person }: Actor,
  { query = '', skip = 0, limit = 50 }: { query?: string; skip?: number; limit?: number },
): Promise<ArticleList> {
  const { language } = person;
  const found = query.trim()
    ? await find(desk, language, { query, limit: mostFound }, 'list')
    : await byTitle(desk, language);
  const page = found.slice(skip, skip + limit);
  const feedbackOn =
    isStaff(person) &&
    (await countFeedback(
      desk,
      page.map(({ record }) => record._id),
    ));
  const articles = page.map(({ record, title, passage }) => ({
    slug: record._id,
    title,
    excerpt: clip(plainText(passage.replace(/^#.*\n/, '')), 200),
    languages: languages.filter((each) => record[each]),
    updatedAt: record.updatedAt.toISOString(),
    ...(feedbackOn && { feedback: feedbackOn(record._id) }),
  }));
  return { articles, total: found.length };
}

export async function getArticle(desk: Desk, { person }: Actor, slug: string): Promise<ArticleDetail> {
  const article = await desk.models.articles.findById(slug).orFail(noSuchArticle).lean();
  const own = await desk.models.feedback.findById(feedbackId(slug, person.id)).lean();
  return {
    slug,
    ...textIn(article, person.language),
    updatedAt: article.updatedAt.toISOString(),
    helped: own?.helped ?? null,
    ...(isStaff(person) && { feedback: (await countFeedback(desk, [slug]))(slug) }),
  };
}

async function find(desk: Desk, language: Language, { query, limit = 3 }: Search, purpose: Purpose) {
  const index = await currentIndex(desk);
  const text = query.slice(0, longestQuestion);
  const words = readQuestion(index, text);
  if (purpose === 'suggestion' && !maySuggest(index, words)) return [];
  // An encoder that is absent, busy or broken leaves the words.
  const isEncoded = index.articles.some(({ gists }) => gists);
  const vector = isEncoded ? await desk.encoder?.encode(withoutLogs(text)).catch(() => undefined) : undefined;
  const question = { ...words, gist: vector && gistOf(vector) };
  return rankArticles(index, question, purpose)
    .slice(0, limit)
    .map((article) => {
      const { title, body } = textIn(article.record, language);
      return { record: article.record, title, passage: answeringPassage(article, title, passagesOf(body), question) };
    });
}

async function byTitle(desk: Desk, language: Language) {
  const { compare } = new Intl.Collator(language);
  const all = (await currentIndex(desk)).articles.map(({ record }) => {
    const { title, body } = textIn(record, language);
    return { record, title, passage: body.slice(0, 1_000).split(/\n#/, 1)[0] ?? '' };
  });
  return all.sort((a, b) => compare(a.title, b.title));
}

function textIn(article: ArticleRecord, wanted: Language) {
  const language = article[wanted] ? wanted : (languages.find((each) => article[each]) ?? wanted);
  return { title: article._id, body: '', ...article[language], language };
}
