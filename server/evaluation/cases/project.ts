// The cases in eval/: those that ship, and those that were exported from a desk.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../platform/paths.ts';
import { type Case, readCases } from './read.ts';

export const learnedCasesFile = 'eval/learned.jsonl';

/** A case that expected no skill is out of date once a skill has taken its topic, so a newer label replaces it. */
export function notReplaced(cases: Case[], newer: Case[]): Case[] {
  const ids = new Set(newer.map(({ id }) => String(id)));
  return cases.filter(({ id }) => !ids.has(String(id)));
}

export async function readProjectCases(root = packagePath()): Promise<Case[]> {
  const read = (file: string) => readCases(join(root, file), { labelled: true });
  const learned = existsSync(join(root, learnedCasesFile)) ? await read(learnedCasesFile) : [];
  return [...notReplaced(await read('eval/cases.jsonl'), learned), ...learned];
}
