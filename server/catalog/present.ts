// Skills as the console shows them.
import type { Actor } from '../desk/change.ts';
import { requireOperator } from '../desk/policy.ts';
import type { FileDiff, SkillDetail, SkillList, SkillSummary } from '../protocol/skills.ts';
import { widenings } from '../registry/grants.ts';
import { outlineOf } from '../registry/load-skill.ts';
import type { Skill } from '../registry/skill.ts';
import { type SkillFiles, skillFileNames } from '../registry/skill-files.ts';
import type { Catalog } from './catalog.ts';
import { rollbackOf } from './commands.ts';
import { versionFigures } from './figures.ts';
import { isPresent } from './lineup.ts';
import { catalogStore, type RolloutRecord, readRollout } from './records.ts';
import { shadowFigures } from './shadows.ts';

const daysOfFigures = 7;

export async function listSkills(catalog: Catalog, actor: Actor): Promise<SkillList> {
  requireOperator(actor.person);
  const stored = await catalogStore(catalog.shelf().desk).rollouts.find().sort({ _id: 1 }).toArray();
  const rollouts = stored.filter((rollout) => isPresent(rollout, catalog.disk()));
  const skills = rollouts.map(async (rollout) => summarise(catalog, rollout, await cardOf(catalog, rollout)));
  return { skills: await Promise.all(skills), problems: (catalog.shadow() ?? catalog.stable()).registry.problems };
}

export async function showSkill(catalog: Catalog, actor: Actor, name: string): Promise<SkillDetail> {
  requireOperator(actor.person);
  const { desk } = catalog.shelf();
  const rollout = await readRollout(desk, name);
  const { trial } = rollout;
  const since = trial?.since ?? new Date(desk.clock().getTime() - daysOfFigures * 86_400_000);
  const [card, versions, figures, shadow] = await Promise.all([
    cardOf(catalog, rollout),
    catalog.versionsOf(name),
    versionFigures(desk, name, since),
    trial?.stage === 'shadow' ? shadowFigures(desk, name, trial.version, since) : undefined,
  ]);
  return {
    ...summarise(catalog, rollout, card),
    description: card?.description,
    permissions: card ? widenings(undefined, card) : [],
    versions,
    rollback: rollbackOf(catalog.shelf(), rollout),
    figures: { since: since.toISOString(), versions: figures, shadow },
  };
}

/** What changes from one version to another. With no `from`, every line is new. */
export async function diffVersions(
  catalog: Catalog,
  actor: Actor,
  { name, from, to }: { name: string; from?: string; to: string },
): Promise<FileDiff[]> {
  requireOperator(actor.person);
  const before = from ? await catalog.filesOf(name, from) : {};
  return diffFiles(before, await catalog.filesOf(name, to));
}

export async function diffFiles(before: SkillFiles, after: SkillFiles): Promise<FileDiff[]> {
  const { structuredPatch } = await import('diff');
  return skillFileNames
    .filter((path) => before[path] !== after[path])
    .map((path) => {
      const [older = '', newer = ''] = [before[path], after[path]];
      const patch = structuredPatch(path, path, older, newer, '', '', { context: 3, timeout: 200 });
      const hunks = patch?.hunks.map(({ newStart, lines }) => ({ line: newStart, lines })) ?? [rewritten(older, newer)];
      return { path, hunks };
    });
}

/** Files with too little in common to compare quickly. */
const rewritten = (older: string, newer: string) => ({
  line: 1,
  lines: [...older.split('\n').map((line) => `-${line}`), ...newer.split('\n').map((line) => `+${line}`)],
});

const cardOf = async (catalog: Catalog, { _id: name }: RolloutRecord) =>
  catalog.stable().registry.find(name) ?? outlineOf(await catalog.filesOf(name));

function summarise(catalog: Catalog, rollout: RolloutRecord, card: Skill | undefined): SkillSummary {
  const { _id: name, stable, trial, waiting, off } = rollout;
  const isLoaded = catalog.stable().registry.find(name) !== undefined;
  return {
    name,
    title: card?.title ?? { en: name, zh: name },
    owner: card?.owner,
    state: off ? 'off' : isLoaded ? 'live' : stable ? 'unavailable' : 'unreleased',
    stable,
    trial: trial && { version: trial.version, stage: trial.stage, since: trial.since.toISOString() },
    waiting: waiting && { version: waiting.version, widenings: waiting.widenings },
  };
}
