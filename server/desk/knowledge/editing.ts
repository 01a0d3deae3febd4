// Writing articles. A save names the version that it started from, so no one's work is overwritten unseen.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../../platform/errors.ts';
import type { ArticleDraft, ArticleEdit, ArticleSource, ArticleText } from '../../protocol/knowledge.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import { commit } from '../commit.ts';
import { increment } from '../counters.ts';
import type { Desk } from '../desk.ts';
import { requireStaff } from '../policy.ts';
import { type Party, toParty } from '../records.ts';
import { tidyNames } from './bilingual.ts';
import type { ArticleRecord } from './models.ts';
import { noSuchArticle, slugOf } from './slugs.ts';

export interface ArticleInput extends ArticleDraft {
  slug: string;
  editor?: Party | null;
}

type Saved = { slug: string };

const read = (desk: Desk, slug: string) => desk.models.articles.findById(slug).orFail(noSuchArticle).lean();

export async function getArticleSource(desk: Desk, actor: Actor, slug: string): Promise<ArticleSource> {
  requireStaff(actor.person);
  const { en, zh, keywords, phrasings, version } = await read(desk, slug);
  return { slug, en, zh, keywords, phrasings, version };
}

export async function createArticle(desk: Desk, actor: Actor, draft: ArticleDraft): Promise<Change<Saved>> {
  requireStaff(actor.person);
  const title = requireText(draft).title.trim();
  const slug = slugOf(title);
  if (await desk.models.articles.exists({ _id: slug })) {
    throw new Refusal('conflict', {
      en: `There is already an article at /articles/${slug}. Edit that one, or choose another title.`,
      zh: `/articles/${slug} 已经有一篇文章。请编辑那一篇，或换一个标题。`,
    });
  }
  return audited(desk, actor, { action: 'createArticle', values: { slug } }, { slug }, (session) =>
    writeArticles(desk, [{ ...draft, slug, version: undefined, editor: toParty(actor.person) }], session),
  );
}

export async function editArticle(desk: Desk, actor: Actor, edit: ArticleEdit & Saved): Promise<Change<Saved>> {
  requireStaff(actor.person);
  requireText(edit);
  const { slug, version } = edit;
  requireVersion(await read(desk, slug), version);
  return audited(desk, actor, { action: 'editArticle', values: { slug } }, { slug }, (session) =>
    writeArticles(desk, [{ ...edit, editor: toParty(actor.person) }], session),
  );
}

/** The audit row keeps the text. */
export async function deleteArticle(desk: Desk, actor: Actor, { slug }: Saved): Promise<Change<Saved>> {
  requireStaff(actor.person);
  const { en, zh, keywords, phrasings } = await read(desk, slug);
  const entry = { action: 'deleteArticle', values: { slug, en, zh, keywords, phrasings } };
  return audited(desk, actor, entry, { slug }, async (session) => {
    await increment(desk, 'articles', session);
    await desk.models.articles.deleteOne({ _id: slug }, { session });
    await desk.models.feedback.deleteMany({ article: slug }, { session });
  });
}

/** Adds the articles, or replaces those with their slugs, unasked: for filling a desk that nobody works in yet. */
export const saveArticles = (desk: Desk, articles: ArticleInput[]) =>
  commit(desk, [], (session) => replace(desk, articles, session));

/** Each `version` is the one that was read, or undefined for a new article. */
export async function writeArticles(
  desk: Desk,
  articles: (ArticleInput & { version: number | undefined })[],
  session: ClientSession,
): Promise<void> {
  const slugs = articles.map(({ slug }) => slug);
  const stored = await desk.models.articles.find({ _id: { $in: slugs } }, { version: 1 }, { session }).lean();
  const versions = new Map(stored.map(({ _id, version }) => [_id, version]));
  if (articles.some(({ slug, version }) => versions.get(slug) !== version))
    throw new StaleChange('An article changed.');
  await replace(desk, articles, session);
}

export const tidyText = ({ title, body }: ArticleText): ArticleText => ({
  title: title.replace(/\s+/g, ' ').trim(),
  body: body.replace(/\r\n?/g, '\n').trim(),
});

async function replace(desk: Desk, articles: ArticleInput[], session: ClientSession) {
  // Every writer raises this counter, so two transactions never pass the check of versions side by side.
  const version = await increment(desk, 'articles', session);
  const writes = articles.map(({ slug, en, zh, keywords, phrasings, editor = null }) => {
    const replacement: ArticleRecord = {
      _id: slug,
      ...(en && { en: tidyText(en) }),
      ...(zh && { zh: tidyText(zh) }),
      keywords: tidyNames(keywords),
      phrasings: tidyNames(phrasings),
      version,
      updatedAt: desk.clock(),
      editor,
    };
    return { replaceOne: { filter: { _id: slug }, replacement, upsert: true } };
  });
  await desk.models.articles.bulkWrite(writes, { session });
}

function requireText({ en, zh }: ArticleDraft): ArticleText {
  const text = en ?? zh;
  if (text) return text;
  throw new Refusal('invalid', {
    en: 'An article needs a title and a text in at least one language.',
    zh: '文章至少需要一种语言的标题和正文。',
  });
}

function requireVersion({ version, editor }: ArticleRecord, expected: number): void {
  if (version === expected) return;
  throw new Refusal('conflict', {
    en: `${editor?.name ?? 'An import'} changed this article after you opened it, so yours was not saved.`,
    zh: `你打开之后，${editor?.name ?? '一次导入'}修改了这篇文章，所以你的内容还没有保存。`,
  });
}
