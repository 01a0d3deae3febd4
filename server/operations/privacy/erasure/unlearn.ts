// Takes a person's messages back out of what the desk has learned. A draft's evidence says whose each one was.
import type { ClientSession } from 'mongoose';
import { parse, stringify } from 'yaml';
import { catalogStore, filesIn } from '../../../catalog/records.ts';
import { commit } from '../../../desk/commit.ts';
import { increment } from '../../../desk/counters.ts';
import type { Desk } from '../../../desk/desk.ts';
import type { DraftRecord } from '../../../learning/records.ts';
import { learningStore } from '../../../learning/store.ts';
import { languages } from '../../../protocol/basics.ts';
import { hashOf, learnedFile, type SkillFiles } from '../../../registry/skill-files.ts';
import { erasedWords } from './erasures.ts';
import { isPlain } from './naming.ts';

const exampleFiles = ['examples.yaml', learnedFile];

/** The same for a message and its copies: the night gives each example a ticket key of its own, and a title a capital. */
const wordingOf = (text: string) => text.replace(/(?:IT-|#)\d+/g, '#').toLowerCase();

export async function unlearn(desk: Desk, person: string): Promise<void> {
  const { drafts } = learningStore(desk);
  for (const { _id } of await drafts.find({ 'evidence.person': person }, { projection: { _id: 1 } }).toArray()) {
    // The evidence goes in the same transaction as its copies, since nothing else can find them.
    await commit(desk, [], async (session) => {
      const draft = await drafts.findOne({ _id }, { session });
      if (!draft) return;
      const texts = new Set(draft.evidence.flatMap((each) => (each.person === person ? wordingOf(each.text) : [])));
      const evidence = draft.evidence.filter((each) => each.person !== person);
      await drafts.replaceOne({ _id }, untitled(texts, without(texts, { ...draft, evidence })), { session });
      if (draft.kind === 'article') await unlearnPhrasings(desk, texts, session);
      else await unlearnExamples(desk, draft, texts, session);
    });
  }
}

/** The draft of an article takes its title from a message. */
function untitled(texts: Set<string>, draft: DraftRecord): DraftRecord {
  if (draft.kind !== 'article') return draft;
  const kept = (title = '') => (texts.has(wordingOf(title)) ? erasedWords : title);
  const article = { ...draft.article };
  for (const language of languages) {
    const text = article[language];
    if (text) article[language] = { ...text, title: kept(text.title) };
  }
  return { ...draft, article, title: { en: kept(draft.title.en), zh: kept(draft.title.zh) } };
}

/** Every version is rewritten, so that no rollback brings an example back. */
async function unlearnExamples(desk: Desk, { skill }: DraftRecord, texts: Set<string>, session: ClientSession) {
  const { versions, rollouts } = catalogStore(desk);
  for (const version of await versions.find({ skill }, { session }).toArray()) {
    const before = filesIn(version);
    const files: SkillFiles = without(texts, before);
    if (hashOf(files) === hashOf(before)) continue;
    const rewritten = { files: Object.entries(files), hash: hashOf(files) };
    await versions.updateOne({ _id: version._id }, { $set: rewritten }, { session });
    await rollouts.updateOne({ _id: skill }, { $inc: { revision: 1, rewrites: 1 } }, { session });
  }
}

async function unlearnPhrasings(desk: Desk, texts: Set<string>, session: ClientSession) {
  const { articles } = desk.models;
  for (const { _id, phrasings: all = [] } of await articles.find({}, { phrasings: 1 }).session(session).lean()) {
    const phrasings = { $in: all.filter((phrasing) => texts.has(wordingOf(phrasing))) };
    if (phrasings.$in.length === 0) continue;
    const version = await increment(desk, 'articles', session);
    await articles.updateOne({ _id }, { $pull: { phrasings }, $set: { version } }, { session });
  }
}

/** The data with these texts left out of every list in it, those inside files of examples included. */
function without<Data>(texts: Set<string>, data: Data): Data {
  const isTheirs = (item: unknown) =>
    texts.has(wordingOf(String(isPlain(item) && !('person' in item) ? item.text : item)));
  function prune(value: unknown, field = ''): unknown {
    if (Array.isArray(value)) return value.filter((item) => !isTheirs(item)).map((item) => prune(item));
    if (isPlain(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, prune(each, key)]));
    if (typeof value !== 'string' || !exampleFiles.includes(field)) return value;
    const examples: unknown = parse(value, { logLevel: 'silent' });
    const kept = prune(examples);
    return JSON.stringify(kept) === JSON.stringify(examples) ? value : stringify(kept, { lineWidth: 0 });
  }
  return prune(data) as Data;
}
