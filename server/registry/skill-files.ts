// A skill as data: the same whether it came from a folder, the database or an editor.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Type, { type Static } from 'typebox';
import { stringify } from 'yaml';
import { digest } from '../platform/cache.ts';
import type { Examples } from './skill.ts';
import { type Problem, readTextFile, readYaml } from './yaml-file.ts';

/** Text by path, relative to the skill's folder. */
export type SkillFiles = Record<string, string>;

/** Examples learned from use are kept apart from the author's, so that they outlive a change to those. */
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

export const learnedIn = (files: SkillFiles) =>
  joinExamples(readYaml(learnedFile, files[learnedFile] ?? '{}', ExamplesFile).data);

/** The files with more learned examples. When none of them is new, they are the same files. */
export function withLearned(files: SkillFiles, more: Examples): SkillFiles {
  const known = learnedIn(files);
  const all = joinExamples(known, more);
  const [en, zh] = [new Set(all.en), new Set(all.zh)];
  if (en.size + zh.size === new Set(known.en).size + new Set(known.zh).size) return files;
  return { ...files, [learnedFile]: stringify({ en: [...en], zh: [...zh] }, { lineWidth: 0 }) };
}
