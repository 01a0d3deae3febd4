// What an operator can do to a skill. Each names the version that it means, so a second click does nothing more.
import type { Actor } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import { requireOperator } from '../desk/policy.ts';
import { Refusal } from '../platform/errors.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Stage, VersionSource } from '../protocol/skills.ts';
import { linkSkills } from '../registry/links.ts';
import { loadSkill } from '../registry/load-skill.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { describeProblem, type Problem } from '../registry/yaml-file.ts';
import { tools } from '../tools/tools.ts';
import { Amendment, emptyRollout } from './amendment.ts';
import { news } from './news.ts';
import { catalogStore, filesIn, type RolloutRecord, readRollout } from './records.ts';
import { hold, release, wideningsOf, withStableLearning } from './release.ts';

/** The desk, and the skills that a version would have to run among. */
export interface Shelf {
  desk: Desk;
  registry: Registry;
}

interface Named {
  name: string;
  version: string;
}

export interface Publication {
  files: SkillFiles;
  source: Exclude<VersionSource, 'files'>;
  /** Unless given, a changed skill starts in shadow and a new one serves everyone. */
  rollout?: Stage;
  /** The operator has been shown its permissions. Otherwise a version that asks for more waits. */
  approved?: boolean;
  note?: string;
}

export async function publishSkill({ desk, registry }: Shelf, actor: Actor, publication: Publication) {
  requireOperator(actor.person);
  const { files, source, note, approved } = publication;
  const skill = runnable(registry, files);
  const before = (await catalogStore(desk).rollouts.findOne({ _id: skill.name })) ?? emptyRollout(skill.name);
  const amendment = new Amendment(desk, actor, before);
  const record = await amendment.record(files, { version: skill.version, source, note });
  const stage = publication.rollout ?? (before.stable ? 'shadow' : 100);
  const asks = await wideningsOf(amendment, skill);
  const waits = asks.length > 0 && !approved;
  if (waits) hold(amendment, record, stage, asks);
  else await release(amendment, record, stage);

  // A trial may have been made of this version and the examples that were on trial before it.
  const version = (!waits && stage !== 100 && amendment.rollout.trial?.version) || record.version;
  const result = { skill: skill.name, version, rollout: stage, waits };
  return { ...(await amendment.toChange('publishSkill', { ...result, asks: asks.map(({ en }) => en) })), result };
}

/** Moves the trial to another stage, or starts any other version at one. */
export async function rollOutSkill(shelf: Shelf, actor: Actor, { name, version, stage }: Named & { stage: Stage }) {
  const amendment = await amend(shelf, actor, name);
  const { stable, trial } = amendment.rollout;
  if (version === stable && stage !== 100) throw movedOn();
  const record = await amendment.read(version);
  const skill = runnable(shelf.registry, filesIn(record));
  const asks = version === trial?.version ? [] : await wideningsOf(amendment, skill);
  if (asks.length > 0) hold(amendment, record, stage, asks);
  else await release(amendment, record, stage);
  return amendment.toChange('rollOutSkill', { version, stage, waits: asks.length > 0 });
}

export async function decideOnSkill(shelf: Shelf, actor: Actor, input: Named & { verdict: 'approve' | 'reject' }) {
  const { name, version, verdict } = input;
  const amendment = await amend(shelf, actor, name);
  const { rollout } = amendment;
  const { waiting } = rollout;
  if (waiting?.version !== version) throw movedOn();
  rollout.waiting = undefined;
  if (verdict === 'reject') {
    withdraw(rollout, version);
  } else {
    const record = await amendment.read(version);
    runnable(shelf.registry, filesIn(record));
    await release(amendment, await withStableLearning(amendment, record), waiting.stage);
    if (record.source === 'files') rollout.base = version;
  }
  return amendment.toChange('decideOnSkill', { version, verdict, asks: waiting.widenings.map(({ en }) => en) });
}

/** A trial is ended. With none, the stable version gives way to the one before it, and a new skill is withdrawn. */
export function rollbackOf({ registry }: Shelf, rollout: RolloutRecord): { from: string; to?: string } | undefined {
  const { _id: name, trial, stable, earlier, debut } = rollout;
  if (trial) return { from: trial.version, to: stable };
  const canGo = debut && !registry.skills.some(({ dependencies }) => dependencies?.[name]);
  return stable && (earlier.length > 0 || canGo) ? { from: stable, to: earlier.at(-1) } : undefined;
}

export async function rollBackSkill(shelf: Shelf, actor: Actor, { name, version, why }: Named & { why?: Localized }) {
  const amendment = await amend(shelf, actor, name);
  const { rollout } = amendment;
  const rollback = rollbackOf(shelf, rollout);
  if (rollback?.from !== version) throw movedOn();
  if (rollback.to && !rollout.trial) runnable(shelf.registry, filesIn(await amendment.read(rollback.to)));
  Object.assign(rollout, { stable: rollback.to, trial: undefined });
  withdraw(rollout, version);
  if (rollout.earlier.at(-1) === rollout.stable) rollout.earlier.pop();

  const by = actor.person.name;
  amendment.news.push(news.rolledBack(name, version, why ?? { en: `${by} did this.`, zh: `操作人：${by}。` }));
  return amendment.toChange('rollBackSkill', { version, to: rollback.to, why: why?.en });
}

export async function switchSkill(shelf: Shelf, actor: Actor, { name, off }: { name: string; off: boolean }) {
  const amendment = await amend(shelf, actor, name);
  amendment.rollout.off = off;
  return amendment.toChange('switchSkill', { off });
}

async function amend({ desk }: Shelf, actor: Actor, name: string): Promise<Amendment> {
  requireOperator(actor.person);
  return new Amendment(desk, actor, await readRollout(desk, name));
}

function withdraw(rollout: RolloutRecord, version: string): void {
  rollout.withdrawn = [...new Set([...rollout.withdrawn, version])];
  rollout.earlier = rollout.earlier.filter((each) => each !== version);
}

/** Refused unless the skill loads, and leaves every other skill able to run. */
function runnable(registry: Registry, files: SkillFiles): Skill {
  const { skill, problems } = loadSkill(files, { tools, vocabularies: registry.vocabularies });
  if (!skill) throw cannotRun(problems);
  const { skills } = registry.with([skill]);
  const linked = linkSkills(skills);
  if (linked.skills.length < skills.length) throw cannotRun(linked.problems);
  return skill;
}

function cannotRun(problems: Problem[]): Refusal {
  const list = problems.slice(0, 5).map(describeProblem).join('; ');
  return new Refusal('invalid', { en: `That version cannot run here. ${list}`, zh: `该版本无法在此运行。${list}` });
}

const movedOn = () =>
  new Refusal('conflict', {
    en: 'This skill has changed since you looked. Check it, and try again.',
    zh: '该技能的状态已经变化，请确认后重试。',
  });
