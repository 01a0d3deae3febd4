import type { TSchema } from 'typebox';
import { Refusal } from '../platform/errors.ts';
import { describeFaults, faultsIn } from '../platform/schema.ts';
import type { ConversationOutcome, Slots, View } from '../protocol/chat.ts';
import type { PendingApproval } from '../tools/tool.ts';
import { Invalid, messageOf, RunFailure } from './failure.ts';
import type { Originals } from './fields.ts';
import { millisecondsSince, type RunTrace, type StepTrace, statusOf } from './trace.ts';
import type { Workbench } from './workbench.ts';

/** All that comes of a run beside its answer. It is shared with the skills that the run calls. */
export class Ledger {
  readonly approvals: PendingApproval[] = [];
  readonly counts: ConversationOutcome[] = [];
  /** What a sub-agent's skills answered. One with no view refused. */
  readonly findings: { skill: string; reply: string; view?: View }[] = [];
  /** What a sub-agent chose and may not do by itself. */
  readonly proposals: { skill: string; slots: Slots }[] = [];
  readonly originals: Originals = new WeakMap();
  readonly trace: RunTrace;
  /** How many writes have been made, and how many of them can no longer be taken back. */
  readonly writes = { made: 0, standing: 0 };
  readonly #bench: Workbench;

  constructor(trace: RunTrace, bench: Workbench) {
    this.trace = trace;
    this.#bench = bench;
  }

  /** Commits the writes so far, so that the next call sees them. */
  async settle(): Promise<void> {
    await this.#bench.settle();
    this.writes.standing = this.writes.made;
  }

  expect(schema: TSchema, data: unknown, what: 'input' | 'arguments' | 'result' | 'output'): void {
    if (this.#bench.replaying) return;
    const started = performance.now();
    const faults = faultsIn(schema, data);
    const validation = this.trace.validation ?? { milliseconds: 0 };
    validation.milliseconds += performance.now() - started;
    if (what === 'input' || what === 'output') validation[what] = faults.length > 0 ? 'failed' : 'passed';
    this.trace.validation = validation;
    if (faults.length > 0) throw new Invalid(`bad ${what}: ${describeFaults(faults)}`);
  }

  /** Leaves a trace of the work, however it ends. */
  async traced<Value>(
    about: Pick<StepTrace, 'phase' | 'id' | 'within' | 'tool' | 'args'>,
    work: (trace: StepTrace) => Promise<Value>,
  ): Promise<Value> {
    const started = performance.now();
    const trace: StepTrace = { ...about, attempts: 0, milliseconds: 0, outcome: 'ok' };
    this.trace.steps.push(trace);
    try {
      return await work(trace);
    } catch (error) {
      trace.outcome = error instanceof Invalid ? 'invalid' : statusOf(error);
      trace.error = messageOf(error);
      throw error;
    } finally {
      trace.milliseconds = millisecondsSince(started);
    }
  }
}

/** Anything else, such as a commit that lost its race, is for the turn to deal with. */
export const endsRun = (error: unknown): error is Refusal | RunFailure =>
  error instanceof Refusal || error instanceof RunFailure;
