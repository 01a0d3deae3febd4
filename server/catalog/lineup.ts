// From the rollouts to the skills that each audience gets.
import { createHash } from 'node:crypto';
import { sep } from 'node:path';
import type { Desk } from '../desk/desk.ts';
import { type Stage, stages } from '../protocol/skills.ts';
import { linkSkills } from '../registry/links.ts';
import { type LoadedSkill, loadSkill } from '../registry/load-skill.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import { describeProblem, type Problem } from '../registry/yaml-file.ts';
import { tools } from '../tools/tools.ts';
import { filesIn, type RolloutRecord, readVersion, versionId } from './records.ts';

/** Trials that overlap share one draw, so that however many there are, a server needs at most four routers. */
export const drawOf = (rollouts: RolloutRecord[]) => rollouts.find(({ trial }) => trial?.draw)?.trial?.draw;

/** The first stage that reaches this person. */
export function audienceOf(personId: string, draw = ''): Exclude<Stage, 'shadow'> {
  const place = createHash('sha256').update(`${draw}:${personId}`).digest().readUInt32BE() % 100;
  return place < 5 ? 5 : place < 50 ? 50 : 100;
}

export async function loadVersion(desk: Desk, disk: Registry, name: string, version: string): Promise<LoadedSkill> {
  const record = await readVersion(desk, name, version);
  if (!record) return { problems: [] };
  const surroundings = { tools, vocabularies: disk.vocabularies, folder: versionId(name, version) };
  const { skill, problems } = loadSkill(filesIn(record), surroundings);
  return { skill: skill && { ...skill, version }, problems };
}

/** A skill whose folder has gone is not served, but one whose folder has a problem still is. */
export function isPresent({ _id, disk: seen }: RolloutRecord, disk: Registry): boolean {
  if (!seen || disk.find(_id)) return true;
  return disk.problems.some(({ file }) => file.split(sep).slice(-3, -1).includes(seen.folder));
}

export interface LineupSources {
  rollouts: RolloutRecord[];
  disk: Registry;
  /** What was being served, for a skill whose new version this server cannot load. */
  serving?: Registry;
  load(name: string, version: string): Promise<LoadedSkill>;
}

/** A registry for each stage. Stages that no trial tells apart share one. */
export async function lineUp({ rollouts, disk, serving, load }: LineupSources): Promise<Record<Stage, Registry>> {
  const problems = [...disk.problems];
  async function skillAt({ _id: name, disk: seen }: RolloutRecord, version: string): Promise<Skill | undefined> {
    const own = disk.find(name);
    if (own && own.hash === seen?.hash && version === seen.version) return { ...own, version };
    const loaded = await load(name, version);
    problems.push(...loaded.problems);
    return loaded.skill;
  }

  const stable: Skill[] = [];
  const trials: { stage: Stage; skill: Skill }[] = [];
  for (const rollout of inPackOrder(rollouts, disk).filter((each) => isPresent(each, disk))) {
    const skill = rollout.stable && ((await skillAt(rollout, rollout.stable)) ?? serving?.find(rollout._id));
    if (skill) stable.push(skill);
    const tried = rollout.trial && (await skillAt(rollout, rollout.trial.version));
    if (rollout.trial && tried) trials.push({ stage: rollout.trial.stage, skill: tried });
  }

  const base = disk.copy({ skills: stable });
  function registryAt(stage: Stage, wider?: Registry): Registry {
    if (wider && !trials.some((trial) => trial.stage === stage)) return wider;
    const reaching = trials.filter((trial) => stages.indexOf(trial.stage) >= stages.indexOf(stage));
    const linked = linkSkills(base.with(reaching.map(({ skill }) => skill)).skills);
    return base.copy({ skills: linked.skills, problems: distinct([...problems, ...linked.problems]) });
  }
  const all = registryAt(100);
  const half = registryAt(50, all);
  const few = registryAt(5, half);
  return { 100: all, 50: half, 5: few, shadow: registryAt('shadow', few) };
}

/** Order decides which skill serves a job, and which starters come first. */
function inPackOrder(rollouts: RolloutRecord[], { skills }: Registry): RolloutRecord[] {
  const places = new Map(skills.map(({ name }, place) => [name, place]));
  const placeOf = ({ _id }: RolloutRecord) => places.get(_id) ?? skills.length;
  return rollouts.toSorted((a, b) => placeOf(a) - placeOf(b) || a._id.localeCompare(b._id));
}

const distinct = (problems: Problem[]) => [...new Map(problems.map((each) => [describeProblem(each), each])).values()];
