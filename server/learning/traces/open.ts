// One trace in full. It holds what a person wrote, so every look at it is audited.
import { replayTrace } from '../../authoring/replay.ts';
import type { Shelf } from '../../catalog/commands.ts';
import { audited } from '../../desk/audit.ts';
import type { Actor } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import type { Desk } from '../../desk/desk.ts';
import { getPerson } from '../../desk/people.ts';
import { requireOperator } from '../../desk/policy.ts';
import { emptyState, stateAt } from '../../dialog/state.ts';
import { withTraceId } from '../../dialog/trace-id.ts';
import { type TurnRecord, turnsOf } from '../../dialog/turn-log.ts';
import type { RunTrace, StepTrace } from '../../executor/trace.ts';
import { Refusal, SetupError } from '../../platform/errors.ts';
import type { ShownRun, ShownStep, TraceDetail, TraceReplay } from '../../protocol/console.ts';
import type { Registry } from '../../registry/registry.ts';
import { joined, messageIn } from '../health/conversations.ts';
import { isNearSecret } from '../sensitive.ts';
import { named, outcomeOf, summaryOf } from './find.ts';
import { explain, explainRoute } from './why.ts';

export async function openTrace({ desk, registry }: Shelf, actor: Actor, id: string): Promise<TraceDetail> {
  const turn = await readAudited(desk, actor, 'openTrace', id);
  const { route, runs, modelCalls = [] } = turn.trace;
  const [person, previous] = await Promise.all([
    getPerson(desk, turn.person),
    turnsOf(desk).findOne({ _id: `${turn.person}:${turn.seq - turn.part - 1}` }),
  ]);
  const before = stateAt(previous?.state ?? emptyState(), turn.at);
  const replies = turn.events.filter(({ type }) => type !== 'user_message').map(({ text }) => text);
  const isSensitive = isNearSecret(turn, registry, before);
  return {
    ...summaryOf(turn, person ?? undefined, registry),
    turn: turn._id,
    routedTo: route && (route.kind === 'plan' ? route.requests.map(({ skill }) => skill) : []),
    hasExpired: hasExpired(turn),
    isReplayable: runs.length > 0 && !hasExpired(turn),
    words: isSensitive || hasExpired(turn) ? undefined : { message: messageIn(turn), replies },
    why: hasExpired(turn) ? explainRoute(turn, registry) : explain(turn, before, registry),
    candidates: (route?.candidates ?? []).map(({ skill, score }) => ({ ...named(registry, skill), score })),
    modelCalls: modelCalls.map(({ purpose, model, outcome, milliseconds, inputTokens = 0, outputTokens = 0 }) => ({
      purpose,
      model,
      outcome,
      milliseconds,
      tokens: inputTokens + outputTokens,
    })),
    runs: runs.map((run) => showRun(run, registry)),
  };
}

/** On the versions that ran, or with `current` on those that everyone gets now. */
export async function replay(shelf: Shelf, actor: Actor, id: string, current = false): Promise<TraceReplay> {
  const { desk, registry } = shelf;
  if (hasExpired(await readAudited(desk, actor, 'replayTrace', id))) {
    throw new Refusal('conflict', { en: 'Its details have expired.', zh: '详细内容已过期。' });
  }
  const { runs } = await replayTrace(desk, registry, id, current).catch((error) => {
    if (!(error instanceof SetupError)) throw error;
    throw new Refusal('conflict', { en: `It cannot be replayed. ${error.message}`, zh: `无法重放。${error.message}` });
  });
  return { runs: runs.map(({ trace, reply, differences }) => ({ ...showRun(trace, registry), reply, differences })) };
}

async function readAudited(desk: Desk, actor: Actor, action: string, id: string): Promise<TurnRecord> {
  requireOperator(actor.person);
  const [turn] = joined(await turnsOf(desk).find(withTraceId(id)).toArray());
  if (!turn) throw new Refusal('not_found', { en: 'There is no such trace.', zh: '没有这条追踪记录。' });
  await commit(desk, [audited(desk, actor, { action, values: { person: turn.person, trace: id } }, undefined)]);
  return turn;
}

const hasExpired = ({ trace }: TurnRecord) => trace.expired === true;

function showRun(run: RunTrace, registry: Registry): ShownRun {
  const { skill, version, slots, unanswered = [], validation, steps, milliseconds, error } = run;
  const labelOf = (name: string) =>
    registry.find(skill)?.slots.find((slot) => slot.name === name)?.label ?? { en: name, zh: name };
  return {
    ...named(registry, skill),
    version,
    outcome: outcomeOf(run),
    slots: Object.entries(slots).map(([name, { value, label, source }]) => ({
      name,
      label: labelOf(name),
      value: label ?? String(value),
      source,
    })),
    unanswered: unanswered.map(labelOf),
    validation,
    steps: steps.map(showStep),
    milliseconds,
    error,
  };
}

const showStep = ({ id, within, args, saved, clipped, ...step }: StepTrace): ShownStep => ({
  ...step,
  name: [within, id].filter(Boolean).join('/'),
  ...(!clipped && { args }),
  ...(saved !== undefined && { result: JSON.parse(saved) }),
});
