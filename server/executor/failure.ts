// The ways in which a run goes wrong, other than by a Refusal.
import type { Overrun } from './trace.ts';

/** A tool broke, or a card did. The cause is for the log and the trace, never for the person. */
export class RunFailure extends Error {}

/** Inputs, arguments, a result or a view's data did not fit their schema. */
export class Invalid extends RunFailure {}

/** A sub-agent has no language model, or none that answers. */
export class NoPlanner extends RunFailure {}

/** The budget ran out. Nothing more is tried, not even a repair. */
export class OverBudget extends RunFailure {
  readonly overrun: Overrun;

  constructor(overrun: Overrun) {
    super(`${overrun.skill} ran out of ${overrun.limit} at step ${overrun.step}`);
    this.overrun = overrun;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).split('\n')[0];

/** An expression that fails on real data fails the run, and not the turn. */
export function evaluating<Value>(expression: () => Value): Value {
  try {
    return expression();
  } catch (cause) {
    throw new RunFailure(`expression: ${messageOf(cause)}`, { cause });
  }
}
