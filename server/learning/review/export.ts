// What a desk has learned, as files to lay over a checkout: skills under skills/, and labelled cases under eval/.
import { basename, dirname } from 'node:path';
import { builtInPacks, isWithin } from '../../authoring/library.ts';
import { catalogStore } from '../../catalog/records.ts';
import { filesOf } from '../../catalog/versions.ts';
import type { Desk } from '../../desk/desk.ts';
import { learnedCasesFile } from '../../evaluation/cases/project.ts';
import { examplesIn, nearRepeatFinder } from '../../evaluation/near-repeats.ts';
import { withFiles } from '../../registry/load.ts';
import type { Registry } from '../../registry/registry.ts';
import type { SkillFiles } from '../../registry/skill-files.ts';
import { tools } from '../../tools/tools.ts';
import { reviewStore } from './store.ts';

export interface Learned {
  skills: { name: string; folder: string; files: SkillFiles }[];
  /** One JSON object each. */
  cases: string[];
  /** Cases that wait for a version on trial, or that an example nearly repeats. */
  leftOut: number;
}

/** `disk` is what the packs hold now. Only versions that serve everyone leave, since files skip the rollout. */
export async function collectLearned(desk: Desk, disk: Registry): Promise<Learned> {
  const { versions, rollouts } = catalogStore(desk);
  const taught = await versions.distinct('skill', { source: 'learning' });
  const records = await rollouts.find({ _id: { $in: taught } }).toArray();
  const inUse = records.filter(({ stable, base }) => stable && stable !== base);
  const skills = await Promise.all(
    inUse.map(async ({ _id: name }) => ({ name, folder: folderOf(disk, name), files: await filesOf(desk, name) })),
  );

  const registry = withFiles(
    disk,
    skills.map(({ files }) => files),
    tools,
  );
  const repeatedBy = nearRepeatFinder(examplesIn(registry));
  const onTrial = records.filter(({ trial }) => trial).map(({ _id }) => _id);
  const all = await reviewStore(desk).cases.find().sort({ at: 1, _id: 1 }).toArray();
  const cases = all
    .filter(({ skills, draft }) => skills.every((name) => registry.find(name) && !(draft && onTrial.includes(name))))
    // A claim must leave whatever it repeats, or the label that it replaces would be back.
    .filter(({ text, source }) => source === 'claimed' || !repeatedBy(text))
    .map(({ _id: id, language: lang, role, text, context, skills, source }) =>
      JSON.stringify({ id, lang, role, text, context, expect: { skills }, tags: ['learned', source] }),
    );
  return { skills, cases, leftOut: all.length - cases.length };
}

/** A skill from SKILLS_DIR stays out of skills/, where it would be loaded twice. */
function folderOf(disk: Registry, name: string): string {
  const folder = disk.find(name)?.folder;
  if (!folder) return `skills/learned/${name}`;
  return `${isWithin(folder, builtInPacks) ? 'skills' : 'packs'}/${basename(dirname(folder))}/${basename(folder)}`;
}

/** Text by path. */
export function filesOfExport({ skills, cases }: Learned): Map<string, string> {
  const cards = skills.flatMap(({ folder, files }) =>
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text] as const),
  );
  return new Map([...cards, [learnedCasesFile, cases.map((line) => `${line}\n`).join('')]]);
}
