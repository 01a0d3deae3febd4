// Every kind of draft is edited as a few text files.
import { digest } from '../../platform/cache.ts';
import type { DraftContent } from '../../protocol/learning.ts';
import type { DraftFiles } from '../../protocol/review.ts';
import { outlineOf } from '../../registry/load-skill.ts';
import { ExamplesFile, joinExamples, learnedFile, SlotWordsList, tidy } from '../../registry/skill-files.ts';
import { type Problem, problemWithFile, readYaml } from '../../registry/yaml-file.ts';
import { asYaml } from '../drafting/card.ts';
import { articleFiles, readArticle } from './article-files.ts';

export const wordsFile = 'words.yaml';

export function filesOfDraft(draft: DraftContent): DraftFiles {
  if (draft.kind === 'skill') return tidy(draft.files);
  if (draft.kind === 'article') return articleFiles(draft.article);
  const { examples, vocabulary } = draft.additions;
  return { [learnedFile]: asYaml(examples), ...(vocabulary.length > 0 && { [wordsFile]: asYaml(vocabulary) }) };
}

export const revisionOf = (draft: DraftContent) => digest(JSON.stringify(filesOfDraft(draft))).slice(0, 16);

export interface Reading {
  content: DraftContent;
  /** All of the draft's, with the edits. */
  files: DraftFiles;
  /** What keeps the edits from being stored. A card may be stored unfinished, since only a review reads it. */
  problems: Problem[];
}

/** The draft with some of its files replaced. */
export function withEdits(draft: DraftContent, edits: DraftFiles = {}): Reading {
  const plain = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const edited = Object.entries(edits).map(([name, text]) => [name, plain(text)]);
  const files: DraftFiles = { ...filesOfDraft(draft), ...Object.fromEntries(edited) };
  const { content, problems } = read(draft, files);

  const known = new Set([...Object.keys(filesOfDraft(draft)), ...Object.keys(filesOfDraft(content))]);
  const strays = Object.keys(edits).filter((name) => !known.has(name));
  problems.push(...strays.map((name) => problemWithFile(name.slice(0, 100), 'is not a file of this draft')));
  return { content, files, problems };
}

function read({ kind, skill, title }: DraftContent, files: DraftFiles): Omit<Reading, 'files'> {
  const orElse = (name: string, empty: string) => (files[name]?.trim() ? files[name] : empty);
  if (kind === 'article') {
    const { article, problems } = readArticle(files);
    const titles = { en: article.en?.title ?? title.en, zh: article.zh?.title ?? title.zh };
    return { content: { kind, skill, title: titles, article }, problems };
  }
  if (kind === 'examples') {
    const examples = readYaml(learnedFile, orElse(learnedFile, '{}'), ExamplesFile);
    const words = readYaml(wordsFile, orElse(wordsFile, '[]'), SlotWordsList);
    const additions = { examples: joinExamples(examples.data), vocabulary: words.data ?? [] };
    return { content: { kind, skill, title, additions }, problems: [...examples.problems, ...words.problems] };
  }
  const card = outlineOf(files);
  // The night adds to the examples of an open draft, so it must be able to read them.
  const { problems } = readYaml('examples.yaml', files['examples.yaml'] ?? '{}', ExamplesFile);
  return { content: { kind, skill: card?.name ?? skill, title: card?.title ?? title, files: tidy(files) }, problems };
}
