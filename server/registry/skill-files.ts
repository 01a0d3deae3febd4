// A skill as data: the same whether it came from a folder, the database or an editor.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Type, { type Static } from 'typebox';
import { stringify } from 'yaml';
import { digest } from '../platform/cache.ts';
import type { SlotWords } from '../protocol/learning.ts';
import type { Examples } from './skill.ts';
import { type Problem, readTextFile, readYaml } from './yaml-file.ts';

/** Text by path, relative to the skill's folder. */
export type SkillFiles = Record<string, string>;

/** What is learned from use is kept apart from the author's files, so that it outlives a change to those. */
export const learnedFile = 'learned.yaml';

/** Anything else in a skill's folder is no part of the skill. */
export const skillFileNames = ['skill.yaml', 'examples.yaml', learnedFile, 'prompt.md', 'run.js', 'tests/cases.json'];

export function readSkillFolder(folder: string): { files: SkillFiles; problems: Problem[] } {
  const files: SkillFiles = {};
  const problems: Problem[] = [];
  for (const name of skillFileNames.filter((each) => existsSync(join(folder, each)))) {
    const read = readTextFile(join(folder, name));
    problems.push(...read.problems);
    if (read.text !== undefined) files[name] = read.text;
  }
  return { files: tidy(files), problems };
}

/** Only the files that count, in one order, and the same however an editor marks the start and the line ends. */
export function tidy(files: SkillFiles): SkillFiles {
  const plain = (text: string) => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  return Object.fromEntries(
    skillFileNames.flatMap((name) => (files[name] === undefined ? [] : [[name, plain(files[name])]])),
  );
}

export const hashOf = (files: SkillFiles) => digest(JSON.stringify(tidy(files)));

// YAML reads an example such as 1042 as a number.
const Lines = Type.Optional(Type.Array(Type.Union([Type.String(), Type.Number()])));
export const ExamplesFile = Type.Object({ en: Lines, zh: Lines }, { additionalProperties: false });

export const joinExamples = (...lists: (Static<typeof ExamplesFile> | undefined)[]) => ({
  en: lists.flatMap((lines) => lines?.en ?? []).map(String),
  zh: lists.flatMap((lines) => lines?.zh ?? []).map(String),
});

export const SlotWordsList = Type.Array(
  Type.Object(
    { slot: Type.String(), value: Type.String(), words: Type.Array(Type.String({ minLength: 1 })) },
    { additionalProperties: false },
  ),
);
export const LearnedFile = Type.Object(
  { ...ExamplesFile.properties, vocabulary: Type.Optional(SlotWordsList) },
  { additionalProperties: false },
);

/** Examples, and words for the values of slots. */
export type Learned = Examples & { vocabulary?: SlotWords[] };

const readLearned = (files: SkillFiles) => readYaml(learnedFile, files[learnedFile] ?? '{}', LearnedFile).data;

export const learnedIn = (files: SkillFiles) => joinExamples(readLearned(files));

/** What `learned` has that the files have not learned. */
export function beyond(files: SkillFiles, learned: Learned): Required<Learned> {
  const [known, vocabulary] = [learnedIn(files), learnedWordsIn(files)];
  const fresh = (lines: string[] = [], old: string[]) => [...new Set(lines)].filter((line) => !old.includes(line));
  const wordsFor = ({ slot, value }: SlotWords) =>
    vocabulary.flatMap((each) => (each.slot === slot && each.value === value ? each.words : []));
  return {
    en: fresh(learned.en, known.en),
    zh: fresh(learned.zh, known.zh),
    vocabulary: (learned.vocabulary ?? [])
      .map((lesson) => ({ ...lesson, words: fresh(lesson.words, wordsFor(lesson)) }))
      .filter(({ words }) => words.length > 0),
  };
}

export const learnedWordsIn = (files: SkillFiles): SlotWords[] => readLearned(files)?.vocabulary ?? [];

/** The files with more that was learned. When none of it is new, they are the same files. */
export function withLearned(files: SkillFiles, more: Learned): SkillFiles {
  const added = beyond(files, more);
  if (added.en.length + added.zh.length + added.vocabulary.length === 0) return files;
  const vocabulary = [...learnedWordsIn(files), ...added.vocabulary];
  const all = { ...joinExamples(learnedIn(files), added), ...(vocabulary.length > 0 && { vocabulary }) };
  return { ...files, [learnedFile]: stringify(all, { lineWidth: 0 }) };
}
