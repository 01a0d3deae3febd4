// How often article search is right on eval/questions.jsonl, and how fast it is.
import { readFile } from 'node:fs/promises';
import { sampleArticles } from '../../server/demo/seed-knowledge.ts';
import { type Desk, openDesk } from '../../server/desk/desk.ts';
import { deskActor } from '../../server/desk/desk-actor.ts';
import { searchArticles } from '../../server/desk/knowledge/articles.ts';
import { type ArticleInput, saveArticles } from '../../server/desk/knowledge/editing.ts';
import { prepareArticles } from '../../server/desk/knowledge/indexing.ts';
import { isChinese } from '../../server/desk/search/terms.ts';
import { systemClock } from '../../server/platform/clock.ts';
import { openScratchDatabase } from '../../server/platform/database.ts';
import { installEncoder, openEncoder } from '../../server/platform/encoder/encoder.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { quantile, table, timed } from './measure.ts';

/** `article` is null when none answers it. */
interface Question {
  lang: string;
  text: string;
  article: string | null;
}

const manyArticles = 1_000;

export async function benchArticles(): Promise<void> {
  const lines = (await readFile(packagePath('eval', 'questions.jsonl'), 'utf8')).trim().split('\n');
  const questions = lines.map((line): Question => JSON.parse(line));
  const articles = await sampleArticles();
  const { folder, reason } = await installEncoder();
  if (!folder) throw new Error(reason);
  const encoder = openEncoder(folder);
  const database = await openScratchDatabase();
  try {
    const wordsOnly = await openDesk({ connection: database.connection, clock: systemClock, timeZone: 'UTC' });
    const desk = { ...wordsOnly, encoder };
    const row = table(
      'Search',
      'Questions',
      'Right first',
      'In the first 3',
      'Wrong first',
      'Unanswerable, answered',
      'Suggested unasked: right, wrong',
    );
    const chinese = questions.filter(({ lang }) => lang === 'zh');
    for (const [name, variant] of [
      ['with phrasings', articles],
      ['no phrasings', articles.map((article) => ({ ...article, phrasings: [] }))],
    ] as const) {
      await saveArticles(desk, variant);
      row(`Words and meaning, ${name}`, 'all', ...(await score(desk, questions)));
      row(`Words alone, ${name}`, 'all', ...(await score(wordsOnly, questions)));
      await saveArticles(desk, variant.map(inEnglishOnly));
      row(`Words and meaning, ${name}`, 'Chinese, of English articles', ...(await score(desk, chinese)));
    }

    console.log();
    await timeSearches(desk, articles, questions);
  } finally {
    await encoder.close();
    await database.close();
  }
}

const inEnglishOnly = ({ slug, en, keywords, phrasings }: ArticleInput) => ({
  slug,
  en,
  keywords: keywords?.filter((keyword) => !isChinese(keyword)),
  phrasings: phrasings?.filter((phrasing) => ![...phrasing].some(isChinese)),
});

async function score(desk: Desk, questions: Question[]): Promise<string[]> {
  await prepareArticles(desk);
  const slugsFor = async (query: string, unasked: boolean) =>
    (await searchArticles(desk, deskActor, { query, unasked })).map(({ slug }) => slug);
  const results = [];
  for (const { text, article } of questions) {
    results.push({ article, found: await slugsFor(text, false), suggested: (await slugsFor(text, true))[0] });
  }
  const answerable = results.filter(({ article }) => article !== null);
  const unanswerable = results.filter(({ article }) => article === null);
  const percent = (some: unknown[]) => `${((100 * some.length) / answerable.length).toFixed(1)}%`;
  const suggestions = results.filter(({ suggested }) => suggested);
  const rightly = suggestions.filter(({ suggested, article }) => suggested === article).length;
  return [
    percent(answerable.filter(({ found, article }) => found[0] === article)),
    percent(answerable.filter(({ found, article }) => found.some((slug) => slug === article))),
    percent(answerable.filter(({ found, article }) => found[0] && found[0] !== article)),
    `${unanswerable.filter(({ found }) => found.length > 0).length} of ${unanswerable.length}`,
    `${rightly}, ${suggestions.length - rightly}`,
  ];
}

/** The many are copies of the sample, so that their vectors need not be made. */
async function timeSearches(desk: Desk, sample: ArticleInput[], questions: Question[]): Promise<void> {
  const copies = Array.from({ length: Math.ceil(manyArticles / sample.length) }, (_, copy) =>
    sample.map((article) => (copy === 0 ? article : { ...article, slug: `${article.slug}-${copy}` })),
  );
  const row = table('Articles', 'Indexing, ms', 'Search p50, ms', 'Search p95, ms');
  for (const articles of [sample, copies.flat().slice(0, manyArticles)]) {
    await saveArticles(desk, articles);
    const indexing = await timed(() => prepareArticles(desk));
    const times: number[] = [];
    for (const { text } of questions) times.push(await timed(() => searchArticles(desk, deskActor, { query: text })));
    row(articles.length.toLocaleString('en'), indexing, quantile(times, 0.5), quantile(times, 0.95));
  }
}
