// Turns the files that a server finds into versions.
import { basename } from 'node:path';
import type { Change } from '../desk/change.ts';
import { perform } from '../desk/commit.ts';
import type { Desk } from '../desk/desk.ts';
import { deskActor } from '../desk/desk-actor.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import { hashOf, readSkillFolder } from '../registry/skill-files.ts';
import { Amendment, emptyRollout } from './amendment.ts';
import { news } from './news.ts';
import { catalogStore, type RolloutRecord } from './records.ts';
import { hold, release, wideningsOf, withStableLearning } from './release.ts';

export interface AdoptionOptions {
  /** A new skill needs no approval even to call other systems. It is for the demo, where the author is at the keys. */
  trustsNewSkills?: boolean;
}

/** Files that are as the desk last saw them change nothing, so a restart never undoes what an operator did. */
export function adoptFiles(desk: Desk, disk: Registry, options: AdoptionOptions): Promise<void> {
  return perform(desk, deskActor, 'adoptSkillFiles', {}, async () => {
    const stored = await catalogStore(desk).rollouts.find().toArray();
    const rollouts = new Map(stored.map((rollout) => [rollout._id, rollout]));
    const changes: Change[] = [];
    for (const skill of disk.skills) {
      const rollout = rollouts.get(skill.name) ?? emptyRollout(skill.name);
      if (rollout.disk?.hash === skill.hash) continue;
      const change = await adopt(desk, rollout, skill, { ...options, isFirstStart: stored.length === 0 });
      if (change) changes.push(change);
    }
    return {
      result: undefined,
      async apply(session) {
        for (const change of changes) await change.apply(session);
      },
    };
  });
}

async function adopt(
  desk: Desk,
  before: RolloutRecord,
  skill: Skill,
  { isFirstStart, trustsNewSkills }: AdoptionOptions & { isFirstStart: boolean },
): Promise<Change | undefined> {
  const { files } = readSkillFolder(skill.folder);
  // Saved again since it was checked. The next reading will have it.
  if (hashOf(files) !== skill.hash) return undefined;

  const amendment = new Amendment(desk, deskActor, before);
  const { rollout } = amendment;
  const record = await amendment.record(files, { version: skill.version, source: 'files' });
  const { version, hash } = record;
  if (rollout.waiting?.version === rollout.disk?.version) rollout.waiting = undefined;
  rollout.disk = { version, hash, folder: basename(skill.folder) };
  // What is there when a desk first starts was put there by whoever set it up.
  if (isFirstStart) {
    rollout.stable = rollout.base = version;
    return amendment.toChange();
  }

  const asks = await wideningsOf(amendment, skill);
  const isNew = rollout.stable === undefined;
  // Desk tools do only what the person asking may do. Nothing bounds what another system would.
  const staysInside = !skill.permissions.hosts?.length && !skill.permissions.secrets?.length;
  const isHarmless = isNew ? (staysInside && rollout.withdrawn.length === 0) || trustsNewSkills : asks.length === 0;
  const complete = await withStableLearning(amendment, record);

  if ([version, complete.version].some((each) => rollout.withdrawn.includes(each))) {
    return amendment.toChange('adoptSkillFiles', { version, state: 'withdrawn' });
  }
  if (!isHarmless) {
    hold(amendment, record, 100, asks);
    return amendment.toChange('adoptSkillFiles', { version, state: 'waiting', asks: asks.map(({ en }) => en) });
  }
  await release(amendment, complete, 100);
  rollout.base = version;
  if (isNew) amendment.news.push(news.arrived(skill.name, asks));
  return amendment.toChange('adoptSkillFiles', { version: complete.version, state: 'stable' });
}
