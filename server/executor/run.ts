import { Refusal } from '../platform/errors.ts';
import type { Slots, View } from '../protocol/chat.ts';
import type { Precondition, Step, Wording } from '../registry/card-schema.ts';
import { expressionsOf } from '../registry/check-card.ts';
import { fieldsRead, fill, fillFields, holds, inputsRead, type Scope } from '../registry/expression.ts';
import type { Skill } from '../registry/skill.ts';
import { viewSchemas } from '../registry/views.ts';
import { word } from '../registry/wording.ts';
import { runAgent } from './agent.ts';
import { Budget } from './budget.ts';
import { calleeOf, callNeedsApproval, callSkill } from './call-skill.ts';
import { callTool, toolFor } from './call-tool.ts';
import { evaluating, OverBudget, RunFailure } from './failure.ts';
import { madeWhole } from './fields.ts';
import { endsRun, Ledger } from './ledger.ts';
import type { RunTrace, StepTrace } from './trace.ts';
import type { Workbench } from './workbench.ts';

type Phase = StepTrace['phase'];

/** One run of one card. Its methods throw a Refusal or a RunFailure, and leave a trace either way. */
export class Run {
  readonly skill: Skill;
  readonly scope: Scope;
  readonly bench: Workbench;
  readonly ledger: Ledger;
  readonly budget: Budget;
  /** The task's id, and for a called skill the steps that led to it. */
  readonly id: string;
  /** The card's steps that have ended well, each with the number of writes made by then. */
  readonly finished: { step: Step; writes: number }[] = [];
  stepInHand?: Step;
  readonly #caller?: Run;

  constructor(skill: Skill, scope: Scope, bench: Workbench, trace: RunTrace, caller?: { run: Run; step: string }) {
    this.skill = skill;
    this.scope = scope;
    this.bench = bench;
    this.ledger = caller?.run.ledger ?? new Ledger(trace, bench);
    this.budget = new Budget(skill, caller && { budget: caller.run.budget, step: caller.step });
    this.id = caller ? `${caller.run.id}/${caller.step}` : trace.id;
    this.#caller = caller?.run;
    bench.secrecy.noteInputs(skill, scope.inputs);
    bench.secrecy.noteFields(scope.labels);
    if (bench.outside?.isFailing(skill)) throw new RunFailure(`the probes of ${skill.name} are failing`);
  }

  get within(): string | undefined {
    return this.#caller && this.id.slice(this.ledger.trace.id.length + 1);
  }

  calling(skill: Skill, scope: Scope, step: string): Run {
    return new Run(skill, scope, this.bench, this.ledger.trace, { run: this, step });
  }

  isInside(name: string): boolean {
    return this.skill.name === name || (this.#caller?.isInside(name) ?? false);
  }

  /** Checks preconditions in order, as far as the first that reads an input still to be asked for. */
  async checkPreconditions(unanswered: string[]): Promise<void> {
    for (const precondition of this.skill.preconditions ?? []) {
      const reads = () => [...expressionsOf(precondition)].flatMap(({ source }) => inputsRead(source));
      if (unanswered.length > 0 && reads().some((name) => unanswered.includes(name))) return;
      await this.#take('precondition', precondition);
    }
  }

  /** Lookups only add notes to a confirmation, so one that fails gives null and holds nothing up. */
  async lookUp(): Promise<void> {
    for (const lookup of this.skill.confirm?.lookups ?? []) {
      await this.#take('lookup', lookup).catch((error) => {
        if (!endsRun(error)) throw error;
      });
    }
  }

  /** Whether it will wait for a handler. A step that depends on an earlier step's result cannot be foreseen. */
  needsApproval(): boolean {
    const { scope, skill } = this;
    const foreseen = ({ id, call, skill: callee, when, args }: Step) => {
      const sources = [...expressionsOf({ when, args })].map(({ source }) => source);
      const isKnown = sources.every((source) => fieldsRead(source, 'steps').every((read) => read in scope.steps));
      if (!isKnown || !holds(when, scope)) return false;
      if (callee) return callNeedsApproval(this, callee, id, fillFields(args, scope));
      return call && toolFor(this, call).tool?.needsApproval?.(scope.me, fillFields(args, scope));
    };
    return skill.approval === true || evaluating(() => skill.steps.some(foreseen));
  }

  checkInputs(slots: Slots): void {
    this.ledger.expect(this.skill.inputSchema, slots, 'input');
  }

  async runSteps(): Promise<{ data: unknown; view: View }> {
    // So that a partial result can tell which steps it has.
    for (const id of this.skill.steps.flatMap(idsIn)) this.scope.steps[id] = null;
    for (const step of this.skill.steps) {
      this.stepInHand = step;
      if (await this.#take('step', step)) this.finished.push({ step, writes: this.ledger.writes.made });
    }
    return this.output();
  }

  /** `data` is what the card made, and `view` is the same as the person is shown it. */
  output(): { data: unknown; view: View } {
    const { view = 'text', data: template = {} } = this.skill.output;
    const data = evaluating(() => fill(template, this.scope));
    const drawn = view === 'text' ? data : madeWhole(data, this.ledger.originals);
    this.ledger.expect(viewSchemas[view], drawn, 'output');
    return { data, view: { view, data: drawn } as View };
  }

  /** Takes a step, checks it and if need be repairs it. Gives nothing when its condition does not hold. */
  async #take(phase: Phase, step: Partial<Step>): Promise<{ result: unknown } | undefined> {
    const { steps } = this.scope;
    for (const id of idsIn(step)) steps[id] = null;
    if (!evaluating(() => holds(step.when, this.scope))) return undefined;

    let result: unknown = null;
    let fault: RunFailure | undefined;
    try {
      result = await this.#perform(phase, step);
    } catch (error) {
      // A refusal is an answer, and so is not knowing whether a write went through.
      if (!step.repair || !(error instanceof RunFailure) || error instanceof OverBudget) throw error;
      fault = error;
    }
    if (step.id) steps[step.id] = result;
    if (!fault && this.#passes(step, result)) return { result };

    let repaired: { result: unknown } | undefined;
    for (const repair of step.repair ?? []) repaired = (await this.#take('repair', repair)) ?? repaired;
    if (!repaired && fault) throw fault;
    if (repaired && step.id) steps[step.id] = repaired.result;
    if (repaired && this.#passes(step, repaired.result)) return repaired;
    throw this.#objection(step.id, step.otherwise, repaired ? repaired.result : result);
  }

  async #perform(phase: Phase, step: Partial<Step>): Promise<unknown> {
    const { ledger, bench } = this;
    const { id = '', parallel, agent, skill, call = '' } = step;
    const args = evaluating(() => fillFields(step.args, this.scope));
    await ledger.settle();
    if (parallel) return this.#together(parallel);
    if (agent) return runAgent(this, id, agent);

    bench.secrecy.noteArguments(step, args);
    const about = { phase, id: step.id, within: this.within, tool: skill ? `skill.${skill}` : call, args };
    return ledger.traced(about, async (trace) => {
      if (phase === 'step' || phase === 'repair') this.budget.spendCall(id);
      if (skill) {
        trace.attempts = 1;
        const { reply, data } = await callSkill(this, calleeOf(this, skill), id, args);
        return { reply, data };
      }
      trace.result = await callTool(this, step as Step | Precondition, trace);
      bench.secrecy.noteFields(trace.result);
      return trace.result;
    });
  }

  /** Waits for all of them, so that none is still at work when the run has ended. */
  async #together(reads: Step[]): Promise<Record<string, unknown>> {
    const outcomes = await Promise.allSettled(reads.map((read) => this.#take('step', read)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return Object.fromEntries(reads.map(({ id }) => [id, this.scope.steps[id]]));
  }

  #passes({ id, check }: Partial<Step>, result: unknown): boolean {
    if (!check) return true;
    const passes = evaluating(() => holds(check, { ...this.scope, result }));
    const trace = this.ledger.trace.steps.findLast((step) => step.id === id && step.within === this.within);
    if (trace) trace.check ??= passes ? 'passed' : 'failed';
    return passes;
  }

  #objection(id: string | undefined, otherwise: Wording | undefined, result: unknown): Error {
    if (!otherwise) return new RunFailure(`the check of step ${id} failed`);
    const words = evaluating(() => word(otherwise, { ...this.scope, result }));
    return new Refusal('conflict', { en: words, zh: words });
  }
}

const idsIn = ({ id, parallel = [], repair = [] }: Partial<Step>): string[] => [
  ...(id ? [id] : []),
  ...[...parallel, ...repair].flatMap(idsIn),
];
