import type { Desk } from '../desk/desk.ts';
import { deskActor } from '../desk/desk-actor.ts';
import type { Catalog } from './catalog.ts';
import { rollBackSkill } from './commands.ts';
import { firstTries } from './figures.ts';
import { isClearlyWorse } from './worse.ts';

const harms = [
  { count: 'failed', en: 'It failed for', zh: '执行失败' },
  { count: 'unfinished', en: 'It did not finish the job for', zh: '未能办成' },
] as const;

/** Rolls back each version that serves some people, and clearly does worse for them than the stable one. */
export async function rollBackBadCanaries(desk: Desk, catalog: Catalog): Promise<void> {
  for (const { _id: name, stable, trial } of catalog.rollouts()) {
    if (!trial || trial.stage === 'shadow') continue;
    const tries = await firstTries(desk, name, trial.since);
    const [canary, control] = [trial.version, stable].map((version) => tries.find((each) => each.version === version));
    if (!canary || !control) continue;

    const harm = harms.find(({ count }) =>
      isClearlyWorse({ bad: canary[count], total: canary.people }, { bad: control[count], total: control.people }),
    );
    if (!harm) continue;
    const [bad, usual] = [canary[harm.count], control[harm.count]];
    const why = {
      en: `${harm.en} ${bad} of ${canary.people} people, against ${usual} of ${control.people} on ${stable}.`,
      zh: `${canary.people} 人中有 ${bad} 人${harm.zh}，而 ${stable} 为 ${control.people} 人中 ${usual} 人。`,
    };
    await catalog.run(deskActor, rollBackSkill, { name, version: trial.version, why });
  }
}
