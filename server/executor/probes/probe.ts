// Runs skills' `probe_steps`. It only reads, and stores nothing.
import pRetry from 'p-retry';
import type { Desk } from '../../desk/desk.ts';
import { deskActor } from '../../desk/desk-actor.ts';
import { Formatter } from '../../language/format.ts';
import { Refusal } from '../../platform/errors.ts';
import { describeFaults, faultsIn } from '../../platform/schema.ts';
import { fillFields, holds } from '../../registry/expression.ts';
import type { ProbeStep } from '../../registry/outside-schema.ts';
import type { Skill } from '../../registry/skill.ts';
import { tools } from '../../tools/tools.ts';
import { CallFailure, Permanent } from '../errors-outside.ts';

import type { Outside } from '../workbench.ts';

export interface ProbeResult {
  skill: string;
  version: string;
  ok: boolean;
  milliseconds: number;
  /** The call and the kind of its failure, which stay the same while the trouble does. */
  cause?: string;
  error?: string;
}

export interface Prober {
  desk: Desk;
  outside: Pick<Outside, 'toolsOf'>;
  signal?: AbortSignal;
}

/** One dropped connection does not take a skill away. */
const retries = { retries: 2, minTimeout: 100, factor: 3 };

export const hasProbes = ({ probe_steps }: Skill) => Boolean(probe_steps?.length);

/** A result for each skill that has probes. */
export const probeSkills = (prober: Prober, skills: Skill[]): Promise<ProbeResult[]> =>
  Promise.all(skills.filter(hasProbes).map((skill) => probeSkill(prober, skill)));

async function probeSkill(prober: Prober, skill: Skill): Promise<ProbeResult> {
  const started = performance.now();
  const result = () => ({
    skill: skill.name,
    version: skill.version,
    milliseconds: Math.round(performance.now() - started),
  });
  for (const step of skill.probe_steps ?? []) {
    try {
      await pRetry(() => probeStep(prober, skill, step), {
        ...retries,
        shouldRetry: ({ error }) => !(error instanceof Permanent || error instanceof Refusal),
      });
    } catch (error) {
      const code = error instanceof CallFailure || error instanceof Refusal ? error.code : 'failed';
      const [message] = String(error instanceof Error ? error.message : error).split('\n');
      return { ...result(), ok: false, cause: `${step.call}:${code}`, error: `${step.call}: ${message}` };
    }
  }
  return { ...result(), ok: true };
}

async function probeStep({ desk, outside, signal }: Prober, skill: Skill, step: ProbeStep): Promise<void> {
  const granted = skill.permissions.tools?.includes(step.call) ? tools.get(step.call) : undefined;
  const tool = outside.toolsOf(skill).get(step.call) ?? granted;
  if (tool?.effect !== 'read') throw new Permanent('not_a_read', 'a probe may make only the reads of its card');

  const say = new Formatter('en', desk.timeZone, desk.clock());
  const scope = { inputs: {}, proposed: {}, labels: {}, steps: {}, result: null, me: deskActor.person, say };
  const args = fillFields(step.args, scope);
  const faults = faultsIn(tool.input, args);
  if (faults.length > 0) throw new Permanent('bad_argument', `bad arguments: ${describeFaults(faults)}`);
  const { result } = await tool.run({ desk, actor: deskActor, transcript: async () => [], signal }, args);
  if (!holds(step.check, { ...scope, result })) throw new Permanent('check', `${step.check} does not hold`);
}
