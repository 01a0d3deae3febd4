// An article is known by its slug, so importing the same files again adds nothing.
import { setImmediate as nextTick } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { articleLimits, type ImportReport } from '../../../protocol/knowledge.ts';
import { audited } from '../../audit.ts';
import type { Actor, Change } from '../../change.ts';
import { perform } from '../../commit.ts';
import type { Desk } from '../../desk.ts';
import { requireStaff } from '../../policy.ts';
import { tidyNames } from '../bilingual.ts';
import { type ArticleInput, writeArticles } from '../editing.ts';
import type { ArticleRecord } from '../models.ts';
import type { Entry, Problem } from './entry.ts';
import { type ArticleFile, readArticleFile } from './files.ts';

const articlesAtOnce = 50;

interface Tally extends Omit<ImportReport, 'problems'> {
  problems: Problem[];
}

/** Saves what can be read, and reports the rest. `overwrite` lets a file replace a text that was edited on the desk. */
export async function importArticles(
  desk: Desk,
  actor: Actor,
  { files, overwrite = false }: { files: ArticleFile[]; overwrite?: boolean },
): Promise<ImportReport> {
  requireStaff(actor.person);
  const { articles, problems } = await readArticles(files);
  const total: Tally = { added: 0, updated: 0, unchanged: 0, problems };
  for (let at = 0; at < articles.length; at += articlesAtOnce) {
    const batch = articles.slice(at, at + articlesAtOnce);
    const tally = await perform(desk, actor, 'importArticles', {}, () => save(desk, actor, batch, overwrite));
    for (const count of ['added', 'updated', 'unchanged'] as const) total[count] += tally[count];
    problems.push(...tally.problems);
  }
  const { language } = actor.person;
  return { ...total, problems: problems.map(({ file, row, words }) => ({ file, row, message: words[language] })) };
}

/** An article's entries, one for each language. */
type Entries = [Entry, ...Entry[]];

export async function readArticles(files: ArticleFile[]): Promise<{ articles: Entries[]; problems: Problem[] }> {
  const articles = new Map<string, Entries>();
  const problems: Problem[] = [];
  for (const file of files) {
    for (const item of await readArticleFile(file)) {
      if ('words' in item) {
        problems.push(item);
        continue;
      }
      const known = articles.get(item.slug);
      const twin = known?.find(({ language }) => language === item.language);
      if (!twin) articles.set(item.slug, known ? [...known, item] : [item]);
      else if (!isDeepStrictEqual(twin.text, item.text)) problems.push(sameName(item, twin));
    }
    await nextTick();
  }
  return { articles: [...articles.values()], problems };
}

/** A language that the entries lack, and the keywords and phrasings that the article has, are kept. */
export function merged(entries: Entries, stored?: ArticleRecord): ArticleInput {
  const joined = (list: 'keywords' | 'phrasings') =>
    tidyNames([stored, ...entries].flatMap((each) => each?.[list] ?? [])).slice(0, articleLimits[list]);
  const article = { slug: entries[0].slug, en: stored?.en, zh: stored?.zh };
  for (const { language, text } of entries) article[language] = text;
  return { ...article, keywords: joined('keywords'), phrasings: joined('phrasings') };
}

async function save(desk: Desk, actor: Actor, batch: Entries[], overwrite: boolean): Promise<Change<Tally>> {
  const records = await desk.models.articles.find({ _id: { $in: batch.map(([{ slug }]) => slug) } }).lean();
  const tally: Tally = { added: 0, updated: 0, unchanged: 0, problems: [] };
  const writes = batch.flatMap((entries) => {
    const stored = records.find(({ _id }) => _id === entries[0].slug);
    const article = merged(entries, stored);
    const differing = entries.filter(({ language, text }) => !isDeepStrictEqual(stored?.[language], text));
    const clash = differing.find(({ language }) => stored?.[language]);
    if (clash && stored?.editor && !overwrite) {
      tally.problems.push(editedBy(stored.editor.name, clash));
      return [];
    }
    const isSame =
      differing.length === 0 &&
      isDeepStrictEqual([stored?.keywords, stored?.phrasings], [article.keywords, article.phrasings]);
    tally[isSame ? 'unchanged' : stored ? 'updated' : 'added'] += 1;
    // An edit that this import leaves in place is still one to keep from the next.
    const keepsEdit = !clash || entries.length < [article.en, article.zh].filter(Boolean).length;
    return isSame ? [] : { ...article, version: stored?.version, editor: (keepsEdit && stored?.editor) || null };
  });
  const entry = { action: 'importArticles', values: { slugs: writes.map(({ slug }) => slug), overwrite } };
  return audited(desk, actor, entry, tally, async (session) => {
    if (writes.length > 0) await writeArticles(desk, writes, session);
  });
}

function sameName({ file, row, slug }: Entry, twin: Entry): Problem {
  const [en, zh] = twin.row
    ? [`row ${twin.row} of ${twin.file}`, `${twin.file} 第 ${twin.row} 行`]
    : [twin.file, twin.file];
  const words = {
    en: `It has the same name as ${en}: "${slug}". Rename one, or give it a slug of its own.`,
    zh: `与 ${zh} 同名（${slug}）。请改名，或另外指定 slug。`,
  };
  return { file, row, words };
}

function editedBy(name: string, { file, row, slug }: Entry): Problem {
  const words = {
    en: `${name} has edited "${slug}" on the desk, so it was left as it is. Import with overwriting to replace it.`,
    zh: `${name}在服务台上编辑过“${slug}”，因此未作改动。如需替换，请在导入时选择覆盖。`,
  };
  return { file, row, words };
}
