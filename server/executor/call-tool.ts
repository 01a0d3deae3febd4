// One call of one tool: permission, schemas, time, retries and the fields that come back.
import pRetry from 'p-retry';
import { isDatabaseAway } from '../platform/database/away.ts';
import { Refusal } from '../platform/errors.ts';
import type { Precondition, Step } from '../registry/card-schema.ts';
import type { Tool, ToolOutcome } from '../tools/tool.ts';
import { Permanent } from './errors-outside.ts';
import { messageOf, RunFailure } from './failure.ts';
import { onlyFields } from './fields.ts';
import { endsRun } from './ledger.ts';
import type { Run } from './run.ts';
import type { StepTrace } from './trace.ts';
import type { Call, Workbench } from './workbench.ts';

const readRetries = { retries: 2, minTimeout: 50, factor: 3 };

/** A card's own call is answered by its own code or host, so `permissions` says nothing of it. */
export function toolFor({ skill, bench }: Run, name: string): { tool?: Tool; isOwn: boolean } {
  if (skill.permissions.tools?.includes(name) && bench.tools.has(name)) {
    return { tool: bench.tools.get(name), isOwn: false };
  }
  return { tool: bench.outside?.toolsOf(skill).get(name), isOwn: true };
}

/** Gives the result as the card may see it. */
export async function callTool(run: Run, step: Step | Precondition, trace: StepTrace): Promise<unknown> {
  const { skill, bench, ledger } = run;
  const { tool: name, args, id = name } = trace;
  const { tool, isOwn } = toolFor(run, name);
  if (!tool) throw new RunFailure(`${name}: no such tool is granted`);
  const fields = isOwn ? undefined : skill.permissions.fields;
  trace.permission = { effect: tool.effect, fields };

  try {
    ledger.expect(tool.input, args, 'arguments');
    const outcome = await run.budget.inTime(id, tool.effect, (signal) => {
      const context = { ...bench.context(), category: skill.category, callId: `${run.id}/${id}`, signal };
      return dispatch({ skill, step, name, tool, args, context }, bench, trace);
    });
    // A write outside has happened, whatever its reply looks like.
    if (isOwn) take(run, tool, outcome, true);
    ledger.expect(tool.output, outcome.result, 'result');
    if (!isOwn) take(run, tool, outcome, false);
    trace.cached = outcome.cached;
    return fields ? onlyFields(outcome.result, fields, ledger.originals) : outcome.result;
  } catch (cause) {
    // That is no fault of the skill's. The turn is not kept, so the same message or confirmation can be sent again.
    if (isDatabaseAway(cause)) throw cause;
    throw endsRun(cause) ? cause : new RunFailure(`${name}: ${messageOf(cause)}`, { cause });
  }
}

function take({ bench, ledger }: Run, tool: Tool, outcome: ToolOutcome, standsAtOnce: boolean): void {
  if (outcome.approval) ledger.approvals.push(outcome.approval);
  if (outcome.counts) ledger.counts.push(outcome.counts);
  if (tool.effect !== 'read') ledger.writes.made += 1;
  if (tool.effect !== 'read' && standsAtOnce) ledger.writes.standing = ledger.writes.made;
  bench.stage(outcome);
}

function dispatch(call: Call, { intercept, outside }: Workbench, trace: StepTrace): Promise<ToolOutcome> {
  const { tool, context, args } = call;
  const once = () => {
    trace.attempts += 1;
    return tool.run(context, args);
  };
  const shouldRetry = ({ error }: { error: Error }) =>
    !(error instanceof Refusal || error instanceof Permanent || isDatabaseAway(error) || context.signal?.aborted);
  const attempt = () => (tool.effect === 'read' ? pRetry(once, { ...readRetries, shouldRetry }) : once());
  const proceed = () => (outside ? outside.around(call, attempt) : attempt());
  return intercept ? intercept(call, proceed) : proceed();
}
