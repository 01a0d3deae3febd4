import type { Desk } from '../desk/desk.ts';
import { deskActor } from '../desk/desk-actor.ts';
import { canaryProbeId, probesOf } from '../executor/probes/states.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Catalog } from './catalog.ts';
import { rollBackSkill, rollbackOf } from './commands.ts';
import { firstTries } from './figures.ts';
import type { RolloutRecord } from './records.ts';
import { isClearlyAbove, isClearlyWorse } from './worse.ts';

const harms = [
  { count: 'failed', en: 'It failed for', zh: '执行失败' },
  { count: 'unfinished', en: 'It did not finish the job for', zh: '未能办成' },
] as const;

/** A new skill has no version to be compared with, so it is held to this. */
const newSkill = { failureRate: 0.1, watchedMilliseconds: 7 * 86_400_000 };

/** Rolls back each canary that clearly does worse than the stable version, and each new skill that clearly fails. */
export async function rollBackBadCanaries(desk: Desk, catalog: Catalog): Promise<void> {
  for (const rollout of catalog.rollouts()) {
    const { from: version, to: stable } = rollbackOf(catalog.shelf(), rollout) ?? {};
    if (!version || rollout.trial?.stage === 'shadow') continue;
    const why = await (stable ? whyWorse(desk, rollout) : whyFailing(desk, rollout, version));
    if (why) await catalog.run(deskActor, rollBackSkill, { name: rollout._id, version, why });
  }
}

async function whyWorse(desk: Desk, { _id: name, stable, trial }: RolloutRecord): Promise<Localized | undefined> {
  if (!trial) return undefined;
  const tries = await firstTries(desk, name, trial.since);
  const [canary, control] = [trial.version, stable].map((version) => tries.find((each) => each.version === version));
  if (!canary || !control) return undefined;

  const harm = harms.find(({ count }) =>
    isClearlyWorse({ bad: canary[count], total: canary.people }, { bad: control[count], total: control.people }),
  );
  if (!harm) return undefined;
  const [bad, usual] = [canary[harm.count], control[harm.count]];
  return {
    en: `${harm.en} ${bad} of ${canary.people} people, against ${usual} of ${control.people} on ${stable}.`,
    zh: `${canary.people} 人中有 ${bad} 人${harm.zh}，而 ${stable} 为 ${control.people} 人中 ${usual} 人。`,
  };
}

async function whyFailing(desk: Desk, rollout: RolloutRecord, version: string): Promise<Localized | undefined> {
  const { _id: name, trial, debut } = rollout;
  const began = trial?.since ?? debut;
  if (!began || (!trial && +desk.clock() - +began > newSkill.watchedMilliseconds)) return undefined;
  // While another system is down, the skill is not to blame, and its people have the fallback.
  const probe = await probesOf(desk).findOne({ _id: trial ? canaryProbeId(name, version) : name });
  if (probe?.ok === false) return undefined;

  const tries = await firstTries(desk, name, probe && probe.since > began ? probe.since : began);
  const { failed = 0, people = 0 } = tries.find((each) => each.version === version) ?? {};
  if (!isClearlyAbove({ bad: failed, total: people }, newSkill.failureRate)) return undefined;
  return {
    en: `It is new, and failed for ${failed} of ${people} people.`,
    zh: `这是新技能，${people} 人中有 ${failed} 人执行失败。`,
  };
}
