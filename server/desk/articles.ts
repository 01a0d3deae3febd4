import { Refusal } from '../platform/errors.ts';
import type { Language } from '../protocol/basics.ts';
import type { Article, ArticleHit } from '../protocol/desk.ts';
import type { Actor } from './change.ts';
import { commit } from './commit.ts';
import { increment, readCounter } from './counters.ts';
import type { Desk } from './desk.ts';
import type { ArticleRecord, ArticleText } from './records.ts';
import { type ArticleIndex, answeringPassage, indexArticles, rankArticles } from './search/article-index.ts';

export interface ArticleInput extends Partial<Record<Language, ArticleText>> {
  slug: string;
  /** Other words that people use for its subject, in any language. */
  keywords?: string[];
}

/** Best first, and empty when nothing fits. */
export async function searchArticles(
  desk: Desk,
  actor: Actor,
  { query, limit = 3 }: { query: string; limit?: number },
): Promise<ArticleHit[]> {
  const index = await currentIndex(desk);
  return rankArticles(index, query)
    .slice(0, limit)
    .map((article) => {
      const text = textIn(article, actor.person.language);
      return { slug: article._id, title: text.title, passage: answeringPassage(index, text, query) };
    });
}

export async function getArticle(desk: Desk, actor: Actor, slug: string): Promise<Article> {
  const article = await desk.models.articles.findById(slug).lean();
  if (!article) throw new Refusal('not_found', { en: 'There is no such article.', zh: '没有这篇文章。' });
  return { slug, ...textIn(article, actor.person.language) };
}

/** Adds the article, or replaces the one with its slug. */
export const saveArticle = (desk: Desk, article: ArticleInput) => saveArticles(desk, [article]);

export async function saveArticles(desk: Desk, articles: ArticleInput[]): Promise<void> {
  const writes = articles.map(({ slug, en, zh, keywords = [] }) => {
    if (!en && !zh) {
      throw new Refusal('invalid', {
        en: `The article ${slug} needs a title and a body in at least one language.`,
        zh: `文章 ${slug} 至少需要一种语言的标题和正文。`,
      });
    }
    const replacement = { _id: slug, ...(en && { en }), ...(zh && { zh }), keywords, updatedAt: desk.clock() };
    return { replaceOne: { filter: { _id: slug }, replacement, upsert: true } };
  });
  await commit(desk, [], async (session) => {
    await desk.models.articles.bulkWrite(writes, { session });
    await increment(desk, 'articles', session);
  });
}

const textIn = (article: ArticleRecord, language: Language): ArticleText =>
  article[language] ?? article.en ?? article.zh ?? { title: article._id, body: '' };

async function currentIndex(desk: Desk): Promise<ArticleIndex> {
  const revision = await readCounter(desk, 'articles');
  if (desk.articleIndex?.revision !== revision) {
    desk.articleIndex = { revision, index: indexArticles(await desk.models.articles.find().sort({ _id: 1 }).lean()) };
  }
  return desk.articleIndex.index;
}
