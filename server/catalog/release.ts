// How a version comes into use, and what it must take along.
import type { Localized } from '../protocol/basics.ts';
import type { Stage } from '../protocol/skills.ts';
import { widenings } from '../registry/grants.ts';
import { outlineOf } from '../registry/load-skill.ts';
import type { Skill } from '../registry/skill.ts';
import { beyond, type Learned, learnedIn, learnedWordsIn, withLearned } from '../registry/skill-files.ts';
import type { Amendment } from './amendment.ts';
import { drawOf } from './lineup.ts';
import { news } from './news.ts';
import { catalogStore, filesIn, type VersionRecord, versionId } from './records.ts';

const keptForRollback = 20;

/** What a skill asks for beyond its stable version. With none, that is all that it asks for. */
export async function wideningsOf(amendment: Amendment, skill: Skill): Promise<Localized[]> {
  const { stable } = amendment.rollout;
  return widenings(stable ? outlineOf(filesIn(await amendment.read(stable))) : undefined, skill);
}

/** The versions in use stay as they are until an operator decides. */
export function hold(amendment: Amendment, { skill, version }: VersionRecord, stage: Stage, asks: Localized[]): void {
  if (amendment.rollout.waiting?.version !== version) amendment.news.push(news.waiting(skill, version, asks));
  amendment.rollout.waiting = { version, stage, widenings: asks };
}

/** It takes the place of any trial, but examples that were on trial stay so. */
export async function release(amendment: Amendment, record: VersionRecord, stage: Stage): Promise<void> {
  const { rollout } = amendment;
  const { stable, trial } = rollout;
  if (rollout.waiting?.version === record.version) rollout.waiting = undefined;
  rollout.withdrawn = rollout.withdrawn.filter((version) => version !== record.version);

  const tried = await taught(amendment, record, await learnedSince(amendment, stable, trial?.version));
  if (stage === 100) {
    if (stable && stable !== record.version) rollout.earlier = [...rollout.earlier, stable].slice(-keptForRollback);
    if (!stable) rollout.debut = amendment.desk.clock();
    rollout.stable = record.version;
  }
  const trialStage = stage === 100 ? tried !== record && trial?.stage : stage;
  // Each stage is judged by itself, so that both versions are measured over the same hours.
  const since = trial?.version === tried.version && trial.stage === trialStage ? trial.since : amendment.desk.clock();
  const { version } = tried;
  rollout.trial = trialStage && version !== rollout.stable ? { version, stage: trialStage, since } : undefined;
  if (rollout.trial && trialStage !== 'shadow') rollout.trial.draw = await drawFor(amendment, version);
}

/** People are drawn afresh unless some trial already serves them, so the same few do not get every change first. */
async function drawFor({ desk, rollout }: Amendment, version: string): Promise<string> {
  return drawOf(await catalogStore(desk).rollouts.find().toArray()) ?? versionId(rollout._id, version);
}

/** Files know nothing of what the desk has learned since they were last read, so that is added to them. */
export async function withStableLearning(amendment: Amendment, record: VersionRecord): Promise<VersionRecord> {
  const { base, stable } = amendment.rollout;
  return taught(amendment, record, await learnedSince(amendment, base, stable));
}

async function learnedSince(amendment: Amendment, older?: string, newer?: string): Promise<Learned> {
  if (older === newer) return {};
  const filesOf = async (version?: string) => (version ? filesIn(await amendment.read(version)) : {});
  const [before, after] = [await filesOf(older), await filesOf(newer)];
  return beyond(before, { ...learnedIn(after), vocabulary: learnedWordsIn(after) });
}

async function taught(amendment: Amendment, record: VersionRecord, learned: Learned): Promise<VersionRecord> {
  const files = filesIn(record);
  const more = withLearned(files, learned);
  return more === files ? record : amendment.record(more, { version: record.version, source: 'learning' });
}
