import { createHash } from 'node:crypto';
import { defaultBudget } from '../registry/grants.ts';
import type { Skill } from '../registry/skill.ts';
import { plannedSteps } from '../registry/steps.ts';
import { OverBudget } from './failure.ts';
import type { Overrun } from './trace.ts';

type Budgeted = Pick<Skill, 'name' | 'version' | 'steps' | 'budget'>;

/** A sub-agent counts as a step for each skill that it may choose. Repairs earn nothing, so they use up the slack. */
export function callsAllowed(skill: Pick<Skill, 'steps' | 'budget'>): number {
  const steps = plannedSteps(skill).reduce((sum, { agent }) => sum + (agent?.skills.length ?? 1), 0);
  // 1.1 × 10 is a hair over 11.
  return Math.ceil(steps * (skill.budget?.calls_per_step ?? defaultBudget.calls_per_step) - 1e-9);
}

/** The time and the calls that one run has left. */
export class Budget {
  readonly #skill: Budgeted;
  readonly #deadline: number;
  /** The caller whose time ends first, and its step, when that is not this skill. */
  readonly #tighter?: { budget: Budget; step: string };
  #callsLeft: number;

  constructor(skill: Budgeted, caller?: { budget: Budget; step: string }) {
    const own = performance.now() + (skill.budget?.seconds ?? defaultBudget.seconds) * 1_000;
    this.#skill = skill;
    this.#callsLeft = callsAllowed(skill);
    this.#tighter = caller && caller.budget.#deadline < own ? caller : undefined;
    this.#deadline = this.#tighter ? this.#tighter.budget.#deadline : own;
  }

  spendCall(step: string): void {
    if (this.#callsLeft === 0) throw this.#overBudget('calls', step);
    this.#callsLeft -= 1;
  }

  /** A read is given up when the time is. A write is only told so, since what came of it must be known. */
  async inTime<Value>(step: string, effect: 'read' | 'write' | 'send', work: (signal: AbortSignal) => Promise<Value>) {
    const left = this.#deadline - performance.now();
    if (left <= 0) throw this.#overBudget('seconds', step);
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        const error = this.#overBudget('seconds', step);
        if (effect === 'read') reject(error);
        controller.abort(error);
      }, left);
    });
    try {
      return await Promise.race([work(controller.signal), timeUp]);
    } finally {
      clearTimeout(timer);
    }
  }

  #overBudget(limit: Overrun['limit'], step: string): OverBudget {
    if (limit === 'seconds' && this.#tighter) return this.#tighter.budget.#overBudget(limit, this.#tighter.step);
    const { name: skill, version } = this.#skill;
    const fingerprint = createHash('sha256').update([skill, version, step, limit].join()).digest('hex').slice(0, 12);
    return new OverBudget({ limit, skill, step, fingerprint });
  }
}
