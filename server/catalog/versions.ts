import type { Desk } from '../desk/desk.ts';
import type { SkillVersion, VersionState } from '../protocol/skills.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { catalogStore, filesIn, noSuchVersion, type RolloutRecord, readRollout, readVersion } from './records.ts';

const versionsInList = 100;

/** A skill that has no stable version yet is known by the one that is furthest on. */
const leadingVersion = ({ stable, trial, waiting, withdrawn }: RolloutRecord) =>
  stable ?? trial?.version ?? waiting?.version ?? withdrawn.at(-1);

export async function filesOf(desk: Desk, name: string, version?: string): Promise<SkillFiles> {
  const wanted = version ?? leadingVersion(await readRollout(desk, name));
  const record = wanted && (await readVersion(desk, name, wanted));
  if (!record) throw noSuchVersion();
  return filesIn(record);
}

/** Newest first. */
export async function versionsOf(desk: Desk, name: string): Promise<SkillVersion[]> {
  const rollout = await readRollout(desk, name);
  const records = await catalogStore(desk)
    .versions.find({ skill: name }, { projection: { files: 0 }, sort: { at: -1, source: -1 }, limit: versionsInList })
    .toArray();
  return records.map(({ version, hash, source, by, at, note }) => {
    return { version, hash, state: stateOf(rollout, version), source, by, at: at.toISOString(), note };
  });
}

function stateOf({ stable, trial, waiting, withdrawn }: RolloutRecord, version: string): VersionState {
  if (version === stable) return 'stable';
  if (version === trial?.version) return 'trial';
  if (version === waiting?.version) return 'waiting';
  return withdrawn.includes(version) ? 'withdrawn' : 'past';
}
