// A turn is emptied and never deleted, so the order of a conversation, its answers to repeats and every figure hold.
// Each function names what stays, so that a new field is dropped until someone decides otherwise.
import { type DialogState, emptyState } from '../../dialog/state.ts';
import type { Trace } from '../../dialog/turn.ts';
import type { TurnRecord } from '../../dialog/turn-log.ts';
import type { RunTrace, StepTrace } from '../../executor/trace.ts';
import type { Route } from '../../router/types.ts';

export const emptiedTurn = ({ state, trace }: TurnRecord) =>
  ({ events: [], state: emptiedState(state), trace: emptiedTrace(trace), expired: true }) satisfies Partial<TurnRecord>;

export const emptiedState = ({ language, updatedAt, outcome, handoff }: DialogState): DialogState => ({
  ...emptyState(),
  language,
  updatedAt,
  outcome,
  handoff,
});

export const emptiedTrace = ({ id, route, modelCalls, runs, milliseconds }: Trace): Trace => ({
  id,
  route: route && emptiedRoute(route),
  modelCalls: modelCalls?.map(({ ignored: _, ...figures }) => figures),
  runs: runs.map(emptiedRun),
  milliseconds,
  expired: true,
});

const emptiedRoute = (route: Route): Route =>
  route.kind === 'plan' ? { ...route, requests: route.requests.map(({ skill }) => ({ skill, text: '' })) } : route;

function emptiedRun(run: RunTrace): RunTrace {
  const { id, skill, version, status, unanswered, as, validation, milliseconds, overrun } = run;
  const slots = Object.fromEntries(
    Object.entries(run.slots).map(([name, { source, confidence }]) => [name, { value: '', source, confidence }]),
  );
  const steps = run.steps.map(emptiedStep);
  return { id, skill, version, status, unanswered, as, validation, milliseconds, overrun, slots, steps };
}

function emptiedStep(step: StepTrace): StepTrace {
  const { phase, id, within, tool, permission, cached, attempts, milliseconds, outcome, check } = step;
  return { phase, id, within, tool, permission, cached, attempts, milliseconds, outcome, check, args: {} };
}
