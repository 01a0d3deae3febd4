import pRetry from 'p-retry';
import type { TSchema } from 'typebox';
import { Refusal } from '../platform/errors.ts';
import { describeFaults, faultsIn } from '../platform/schema.ts';
import type { ConversationOutcome, Slots, View } from '../protocol/chat.ts';
import type { Precondition, Step } from '../registry/card-schema.ts';
import { expressionsOf } from '../registry/check-card.ts';
import { fieldsRead, fill, fillFields, holds, inputsRead, type Scope } from '../registry/expression.ts';
import type { Skill } from '../registry/skill.ts';
import { viewSchemas } from '../registry/views.ts';
import { word } from '../registry/wording.ts';
import type { PendingApproval, ToolOutcome } from '../tools/tool.ts';
import type { StepTrace } from './trace.ts';
import type { Workbench } from './workbench.ts';

const readRetries = { retries: 2, minTimeout: 50, factor: 3 };

/** A tool broke, or a card did. The cause is for the log and the trace, never for the person. */
export class RunFailure extends Error {}

/** An expression that fails on real data fails the run, and not the turn. */
export function evaluating<Value>(expression: () => Value): Value {
  try {
    return expression();
  } catch (cause) {
    throw new RunFailure(`expression: ${messageOf(cause)}`, { cause });
  }
}

/** One run of one card. Its methods throw a Refusal or a RunFailure, and leave a trace either way. */
export class Run {
  readonly approvals: PendingApproval[] = [];
  readonly counts: ConversationOutcome[] = [];
  readonly scope: Scope;
  readonly #skill: Skill;
  readonly #bench: Workbench;
  readonly #trace: StepTrace[];

  constructor(skill: Skill, scope: Scope, bench: Workbench, trace: StepTrace[]) {
    this.#skill = skill;
    this.scope = scope;
    this.#bench = bench;
    this.#trace = trace;
  }

  /** Checks preconditions in order, as far as the first that reads an input still to be asked for. */
  async checkPreconditions(unanswered: string[]): Promise<void> {
    for (const precondition of this.#skill.preconditions ?? []) {
      const reads = [...expressionsOf(precondition)].flatMap(({ source }) => inputsRead(source));
      if (reads.some((name) => unanswered.includes(name))) return;
      const outcome = await this.#call('precondition', precondition);
      const scope = { ...this.scope, result: outcome?.result };
      if (outcome && precondition.otherwise && !evaluating(() => holds(precondition.check, scope))) {
        const words = evaluating(() => word(precondition.otherwise ?? [], scope));
        throw new Refusal('conflict', { en: words, zh: words });
      }
    }
  }

  /** Lookups only add notes to a confirmation, so one that fails gives null and holds nothing up. */
  async lookUp(): Promise<void> {
    for (const lookup of this.#skill.confirm?.lookups ?? []) {
      await this.#call('lookup', lookup).catch((error) => {
        if (!(error instanceof Refusal || error instanceof RunFailure)) throw error;
      });
    }
  }

  /** Whether a step will wait for a handler. One that depends on an earlier step's result cannot be foreseen. */
  needsApproval(): boolean {
    const known = (step: Step) =>
      [...expressionsOf(step)].every(({ source }) => fieldsRead(source, 'steps').every((id) => id in this.scope.steps));
    return this.#skill.steps.filter(known).some((step) => {
      const args = this.#argsOf(step);
      return args && this.#bench.tools.get(step.call ?? '')?.needsApproval?.(this.scope.me, args);
    });
  }

  async runSteps(slots: Slots): Promise<View> {
    expect(this.#skill.inputSchema, slots, 'input');
    for (const step of this.#skill.steps) await this.#call('step', { ...step, call: step.call ?? '' });
    const { view = 'text', data = {} } = this.#skill.output;
    const filled = evaluating(() => fill(data, this.scope));
    expect(viewSchemas[view], filled, 'output');
    return { view, data: filled } as View;
  }

  /** Undefined when the call's condition does not hold. */
  #argsOf({ when, args }: Step | Precondition) {
    return evaluating(() => (holds(when, this.scope) ? fillFields(args, this.scope) : undefined));
  }

  async #call(phase: StepTrace['phase'], step: Precondition): Promise<ToolOutcome | undefined> {
    if (step.id) this.scope.steps[step.id] = null;
    const args = this.#argsOf(step);
    if (!args) return undefined;
    await this.#bench.settle();

    const started = performance.now();
    const trace: StepTrace = { phase, id: step.id, tool: step.call, args, attempts: 0, milliseconds: 0, outcome: 'ok' };
    this.#trace.push(trace);
    try {
      const outcome = await this.#attempt(step.call, args, trace);
      if (step.id) this.scope.steps[step.id] = outcome.result;
      if (outcome.approval) this.approvals.push(outcome.approval);
      if (outcome.counts) this.counts.push(outcome.counts);
      this.#bench.stage(outcome);
      return outcome;
    } catch (cause) {
      trace.outcome = cause instanceof Refusal ? 'refused' : 'failed';
      trace.error = messageOf(cause);
      throw cause instanceof Refusal ? cause : new RunFailure(`${step.call}: ${trace.error}`, { cause });
    } finally {
      trace.milliseconds = Math.round((performance.now() - started) * 100) / 100;
    }
  }

  async #attempt(name: string, args: Record<string, unknown>, trace: StepTrace): Promise<ToolOutcome> {
    const tool = this.#bench.tools.get(name);
    if (!tool) throw new Error('no such tool');
    expect(tool.input, args, 'arguments');
    const once = () => {
      trace.attempts += 1;
      return tool.run(this.#bench.context, args);
    };
    const outcome = await (tool.effect === 'read'
      ? pRetry(once, { ...readRetries, shouldRetry: ({ error }) => !(error instanceof Refusal) })
      : once());
    expect(tool.output, outcome.result, 'result');
    return outcome;
  }
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).split('\n')[0];

function expect(schema: TSchema, data: unknown, what: string) {
  const faults = faultsIn(schema, data);
  if (faults.length > 0) throw new RunFailure(`bad ${what}: ${describeFaults(faults)}`);
}
