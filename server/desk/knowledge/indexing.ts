// Keeps a server's index of the articles up to date. Words are indexed at once, and meaning in the background.
import { join } from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Encoder } from '../../platform/encoder/encoder.ts';
import { cacheDir } from '../../platform/paths.ts';
import { languages } from '../../protocol/basics.ts';
import { readCounter } from '../counters.ts';
import type { Desk } from '../desk.ts';
import { type ArticleIndex, type IndexedArticle, indexArticle } from '../search/article-index.ts';
import { isChinese } from '../search/terms.ts';
import { centreOf, gistOf } from './meaning.ts';
import type { ArticleRecord } from './models.ts';
import { partsOf, passagesOf, plainText } from './passages.ts';

/** Later passages of a long text are found by their words alone. */
const encodedPassages = 20;

/** Sees what any server has saved. */
export async function currentIndex(desk: Desk): Promise<ArticleIndex> {
  const revision = await readCounter(desk, 'articles');
  const known = desk.articleIndex;
  if (known && known.revision >= revision) return known.index;
  const index = refresh(desk, known?.index);
  desk.articleIndex = { revision, index };
  return index.catch((error) => {
    desk.articleIndex = undefined;
    throw error;
  });
}

/** Resolves once search goes by meaning too. A server calls it at its start, so that no question has to wait. */
export async function prepareArticles(desk: Desk): Promise<void> {
  await (await currentIndex(desk)).encoded;
}

async function refresh(desk: Desk, building?: Promise<ArticleIndex>): Promise<ArticleIndex> {
  const previous = await building;
  const versions = await desk.models.articles.find({}, { version: 1 }).lean();
  const current = new Map(versions.map(({ _id, version }) => [_id, version]));
  const articles = previous?.articles.filter(({ record }) => current.get(record._id) === record.version) ?? [];
  const changed = await desk.models.articles.find({ _id: { $nin: articles.map(({ record }) => record._id) } }).lean();
  for (const record of changed) {
    articles.push(indexArticle(record));
    await nextTick();
  }
  articles.sort((a, b) => (a.record._id < b.record._id ? -1 : 1));

  const encoding = async () => {
    await previous?.encoded;
    if (desk.encoder)
      await addGists(
        desk.encoder,
        articles.filter(({ gists }) => !gists),
      );
  };
  // If the encoder fails, or closes, the words still work. The next save tries it again.
  return { articles, encoded: encoding().catch(() => {}) };
}

async function addGists(encoder: Encoder, articles: IndexedArticle[]): Promise<void> {
  const readings = articles.map((article) => ({ article, ...textsToEncode(article.record) }));
  const texts = readings.flatMap(({ summaries, passages }) => [...summaries, ...passages.values()]);
  const vectors = await encoder.encodeAll(texts, { cacheDir: join(cacheDir, 'articles') });
  const gist = (text: string) => gistOf(vectors.get(text) ?? new Float32Array());
  for (const { article, summaries, passages } of readings) {
    const ofPassages = new Map([...passages].map(([passage, text]) => [passage, gist(text)]));
    const parts = [...summaries.map(gist), ...ofPassages.values()];
    article.gists = { whole: centreOf(parts), parts, passages: ofPassages };
    await nextTick();
  }
}

function textsToEncode(record: ArticleRecord) {
  const summaries = [...(record.phrasings ?? [])];
  const passages = new Map<string, string>();
  for (const language of languages) {
    const text = record[language];
    if (!text) continue;
    const keywords = record.keywords.filter((keyword) => isChinese(keyword) === (language === 'zh'));
    summaries.push([text.title, ...keywords].join(', '), plainText(partsOf(text.body).intro) || text.title);
    for (const passage of passagesOf(text.body).slice(0, encodedPassages)) {
      passages.set(passage, `${text.title}. ${plainText(passage)}`);
    }
  }
  return { summaries, passages };
}
