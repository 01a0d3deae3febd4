import type { Desk } from '../desk/desk.ts';
import { collections } from '../desk/models.ts';
import { Refusal } from '../platform/errors.ts';
import type { Localized } from '../protocol/basics.ts';
import type { PersonRef } from '../protocol/people.ts';
import type { Stage, TrialStage, VersionSource } from '../protocol/skills.ts';
import type { SkillFiles } from '../registry/skill-files.ts';

/** Written once and never deleted. Only a person's erasure changes one, by taking out the examples that they gave. */
export interface VersionRecord {
  _id: string;
  skill: string;
  version: string;
  hash: string;
  /** Path and text. A path has dots, so it makes a poor key. */
  files: [string, string][];
  source: VersionSource;
  by: PersonRef;
  at: Date;
  note?: string;
}

/** Which versions of one skill are in use. Every server follows this record. */
export interface RolloutRecord {
  /** The skill's name. */
  _id: string;
  revision: number;
  stable?: string;
  /** `draw` picks the people who get it. It has none in shadow. */
  trial?: { version: string; stage: TrialStage; since: Date; draw?: string };
  /** When it first went to everyone. Absent for a skill that the desk began with. */
  debut?: Date;
  /** `stage` is where it starts once it is approved. */
  waiting?: { version: string; stage: Stage; widenings: Localized[] };
  /** The stable versions before this one, oldest first. */
  earlier: string[];
  /** Rolled back or rejected. Only an operator brings one of these back. */
  withdrawn: string[];
  off: boolean;
  /** The files as a server last found them, and the name of their folder. Absent for a skill that never had one. */
  disk?: { version: string; hash: string; folder: string };
  /** The version from files that the stable one is built on. */
  base?: string;
  /** How often an erasure has changed its versions. */
  rewrites?: number;
}

/** What happened to one message, and what would have with a version in shadow. It holds nobody's words. */
export interface ShadowRecord {
  _id: string;
  skill: string;
  version: string;
  at: Date;
  /** Of the real turn. */
  traceId: string;
  /** Each is absent when the skill was not chosen. */
  real?: ShadowSide;
  shadow?: ShadowSide;
  /** The shadow again, had the person said yes to its confirmation. */
  would?: ShadowSide;
}

export interface ShadowSide {
  outcome: 'went_ahead' | 'asked' | 'refused' | 'failed';
  /** The tools called, up to the first that writes or sends. */
  calls: string[];
}

const shadowDays = 30;

export function catalogStore({ connection }: Desk) {
  const database = connection.getClient().db(connection.name);
  const options = { ignoreUndefined: true };
  return {
    versions: database.collection<VersionRecord>('skill_versions', options),
    rollouts: database.collection<RolloutRecord>(collections.rollouts, options),
    shadows: database.collection<ShadowRecord>('skill_shadows', options),
  };
}

export async function indexCatalog(desk: Desk): Promise<void> {
  const { versions, shadows } = catalogStore(desk);
  await Promise.all([
    versions.createIndex({ skill: 1, hash: 1 }),
    shadows.createIndex({ at: 1 }, { expireAfterSeconds: shadowDays * 86_400 }),
  ]);
}

export const versionId = (skill: string, version: string) => `${skill}@${version}`;

export const filesIn = ({ files }: VersionRecord): SkillFiles => Object.fromEntries(files);

export const readVersion = (desk: Desk, skill: string, version: string) =>
  catalogStore(desk).versions.findOne({ _id: versionId(skill, version) });

export const noSuchVersion = () =>
  new Refusal('not_found', { en: 'This skill has no such version.', zh: '该技能没有这个版本。' });

export async function readRollout(desk: Desk, name: string): Promise<RolloutRecord> {
  const rollout = await catalogStore(desk).rollouts.findOne({ _id: name });
  if (!rollout) throw new Refusal('not_found', { en: 'There is no such skill.', zh: '没有这个技能。' });
  return rollout;
}
