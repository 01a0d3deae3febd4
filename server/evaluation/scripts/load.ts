import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Fault, Path } from '../../platform/schema.ts';
import type { Skill } from '../../registry/skill.ts';
import type { SkillFiles } from '../../registry/skill-files.ts';
import { type Problem, readYaml, readYamlFile, type YamlFile } from '../../registry/yaml-file.ts';
import { readDataFile, soundData } from '../files.ts';
import { actions, type Conversation, Conversations, type GoldenCase, GoldenCases, type Step } from './schema.ts';

const goldenFile = 'tests/cases.json';

/** Each is named after its file, as in "repair.en: skips a question". */
export function loadConversations(folder: string): Conversation[] {
  const files = readdirSync(folder).filter((name) => /\.ya?ml$/i.test(name));
  return files.sort().flatMap((name) => {
    const conversations = readDataFile(join(folder, name), Conversations, (all) =>
      all.flatMap(({ steps }, index) => stepFaults(steps, [index, 'steps'])),
    );
    return conversations.map((each) => ({ ...each, name: `${parse(name).name}: ${each.name}` }));
  });
}

export function loadGoldenCases(skill: Skill): GoldenCase[] {
  const file = join(skill.folder, goldenFile);
  return existsSync(file) ? goldenCasesOf(skill, readYamlFile(file, GoldenCases)) : [];
}

/** For a skill that has no folder, such as a stored version or a draft. */
export const goldenCasesIn = (files: SkillFiles, skill: Skill): GoldenCase[] =>
  goldenCasesOf(skill, goldenFileIn(files, skill));

export function problemsOfGoldenCases(files: SkillFiles, skill: Skill): Problem[] {
  const { data = [], problems, locate } = goldenFileIn(files, skill);
  return [...problems, ...goldenFaults(data).map(locate)];
}

const goldenFileIn = (files: SkillFiles, { folder }: Skill) =>
  readYaml(join(folder, goldenFile), files[goldenFile] ?? '[]', GoldenCases);

const goldenCasesOf = ({ name }: Skill, file: YamlFile<GoldenCase[]>): GoldenCase[] =>
  soundData(file, goldenFaults).map((each) => ({ ...each, name: `${name}: ${each.name}` }));

const goldenFaults = (cases: GoldenCase[]) =>
  cases.flatMap((each, index) => [
    ...exactlyOne(each, ['message', 'input'], [index]),
    ...stepFaults(each.afterwards ?? [], [index, 'afterwards']),
  ]);

const stepFaults = (steps: Step[], path: Path) =>
  steps.flatMap((step, index) => exactlyOne(step, Object.keys(actions), [...path, index]));

const exactlyOne = (item: object, fields: string[], path: Path): Fault[] =>
  fields.filter((field) => field in item).length === 1
    ? []
    : [{ path, message: `needs exactly one of: ${fields.join(', ')}` }];
