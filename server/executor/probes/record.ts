// Stores what probes found, and tells operators of each cause and of the recovery.
import { alertOperators, clearAlert } from '../../desk/delivery/alerts.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Skill } from '../../registry/skill.ts';
import { hasProbes, type ProbeResult, type Prober, probeSkills } from './probe.ts';
import { canaryProbeId, type ProbeState, probeStates, probesOf } from './states.ts';

/** A little under five minutes, so that a job that runs each minute does not make it six. */
const restMilliseconds = 290_000;

interface Probed {
  id: string;
  skill: Skill;
}

interface Round {
  /** Versions that serve only some people. Each has a state of its own, beside its stable version's. */
  canaries?: Skill[];
  all?: boolean;
}

/** Probes the skills that are due, or `all`. One that is failing, new or changed is always due. */
export async function probeAndRecord(
  prober: Prober,
  skills: Skill[],
  { canaries = [], all }: Round = {},
): Promise<void> {
  const { desk } = prober;
  const probed = [
    ...skills.map((skill) => ({ id: skill.name, skill })),
    ...canaries.map((skill) => ({ id: canaryProbeId(skill.name, skill.version), skill })),
  ].filter(({ skill }) => hasProbes(skill));
  const states = new Map((await probeStates(desk)).map((state) => [state._id, state]));
  const isDue = ({ id, skill: { version } }: Probed) => {
    const state = states.get(id);
    return all || !state?.ok || state.version !== version || +desk.clock() - +state.checkedAt >= restMilliseconds;
  };
  await Promise.all(
    probed.filter(isDue).map(async (each) => {
      const [result] = await probeSkills(prober, [each.skill]);
      // A probe that was cut short by a stopping server has found nothing.
      if (result && !prober.signal?.aborted) await record(desk, each, result, states.get(each.id));
    }),
  );
  for (const { _id, causes } of states.values()) {
    if (probed.some(({ id }) => id === _id)) continue;
    for (const cause of causes) await clearAlert(desk, cause);
    await probesOf(desk).deleteOne({ _id });
  }
}

/** Causes are stored before they are raised and cleared before they are dropped, so a crash loses none. */
async function record(desk: Desk, probed: Probed, result: ProbeResult, before?: ProbeState): Promise<void> {
  const { version, ok, error = null, milliseconds } = result;
  const cause = `probe:${probed.id}:${result.cause}`;
  const known = before?.causes ?? [];
  if (ok) {
    for (const each of known) await clearAlert(desk, each, each === known[0] ? recovered(probed) : undefined);
  }
  const checkedAt = desk.clock();
  const since = before?.ok === ok ? before.since : checkedAt;
  const causes = ok ? [] : [...new Set([...known, cause])];
  const state = { version, ok, error, milliseconds, checkedAt, since, causes };
  await probesOf(desk).updateOne({ _id: probed.id }, { $set: state }, { upsert: true });
  if (error) await alertOperators(desk, cause, failing(probed, error));
}

const failing = ({ id, skill: { title, fallback } }: Probed, error: string): Localized => ({
  en: `The skill “${title.en}” (${id}) is failing its probe: ${error}. Until it passes, ${
    fallback ? `requests go to ${fallback}` : 'people who ask for it are offered a person'
  }.`,
  zh: `技能“${title.zh}”（${id}）探测失败：${error}。恢复之前，${fallback ? `请求将转给 ${fallback}` : '将建议用户转人工'}。`,
});

const recovered = ({ id, skill: { title } }: Probed): Localized => ({
  en: `The skill “${title.en}” (${id}) passes its probe again, and is back in use.`,
  zh: `技能“${title.zh}”（${id}）探测已恢复正常，重新投入使用。`,
});
