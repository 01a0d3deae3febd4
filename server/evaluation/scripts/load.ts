import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Fault, Path } from '../../platform/schema.ts';
import type { Skill } from '../../registry/skill.ts';
import { readDataFile } from '../files.ts';
import { actions, type Conversation, Conversations, type GoldenCase, GoldenCases, type Step } from './schema.ts';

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

export function loadGoldenCases({ folder, name }: Skill): GoldenCase[] {
  const file = join(folder, 'tests', 'cases.json');
  if (!existsSync(file)) return [];
  const cases = readDataFile(file, GoldenCases, (all) =>
    all.flatMap((each, index) => [
      ...exactlyOne(each, ['message', 'input'], [index]),
      ...stepFaults(each.afterwards ?? [], [index, 'afterwards']),
    ]),
  );
  return cases.map((each) => ({ ...each, name: `${name}: ${each.name}` }));
}

const stepFaults = (steps: Step[], path: Path) =>
  steps.flatMap((step, index) => exactlyOne(step, Object.keys(actions), [...path, index]));

const exactlyOne = (item: object, fields: string[], path: Path): Fault[] =>
  fields.filter((field) => field in item).length === 1
    ? []
    : [{ path, message: `needs exactly one of: ${fields.join(', ')}` }];
