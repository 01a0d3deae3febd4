// Runs a card again on what its tools answered the first time. No tool is called, so no write is repeated.
import { isDeepStrictEqual } from 'node:util';
import type { Desk } from '../desk/desk.ts';
import { Formatter } from '../language/format.ts';
import { Refusal } from '../platform/errors.ts';
import type { Person } from '../protocol/people.ts';
import type { Scope } from '../registry/expression.ts';
import { labelOf } from '../registry/labels.ts';
import { ownSignatures, type Signature } from '../registry/own-calls.ts';
import type { Skill } from '../registry/skill.ts';
import { word } from '../registry/wording.ts';
import type { Tool } from '../tools/tool.ts';
import { requireRole } from './call-skill.ts';
import { evaluating, RunFailure } from './failure.ts';
import { endsRun } from './ledger.ts';
import { Run } from './run.ts';
import { sealRuns } from './seal.ts';
import { Secrecy } from './secrecy.ts';
import { type RunTrace, type StepTrace, statusOf } from './trace.ts';
import type { Workbench } from './workbench.ts';

export interface ReplaySetting {
  /** The version that ran, or another to try in its place. */
  skill: Skill;
  skills: Workbench['skills'];
  /** Only their descriptions are used. Nor is the desk read. */
  tools: Map<string, Tool>;
  desk: Desk;
  person: Person;
  /** When the turn was taken. */
  at: Date;
}

export interface Replay {
  trace: RunTrace;
  /** What the card says, if it got that far. */
  reply?: string;
  /** Each way in which it went otherwise than the saved run. */
  differences: string[];
}

export async function replayRun(saved: RunTrace, setting: ReplaySetting): Promise<Replay> {
  const { skill } = setting;
  const trace: RunTrace = { ...saved, skill: skill.name, version: skill.version, steps: [] };
  Object.assign(trace, { error: undefined, overrun: undefined, validation: undefined, milliseconds: undefined });
  const scope = scopeOf(saved, setting);
  const bench = benchOf(saved, trace, setting, scope.me);
  let reply: string | undefined;
  try {
    requireRole(skill, scope.me);
    const run = new Run(skill, scope, bench, trace);
    await run.checkPreconditions(saved.unanswered ?? []);
    if (saved.steps.some(({ phase }) => phase === 'lookup')) await run.lookUp();
    if (saved.status !== 'waiting' && !(saved.status === 'held' && skill.approval)) {
      await run.runSteps();
      const wording = saved.status === 'held' ? skill.output.awaiting : skill.output.reply;
      reply = wording && evaluating(() => word(wording, scope));
      trace.status = saved.status === 'held' ? 'held' : 'ok';
    }
  } catch (error) {
    if (!endsRun(error)) throw error;
    Object.assign(trace, { status: statusOf(error), error: error.message });
  }
  const [sealed = trace] = sealRuns([trace], bench.secrecy);
  return { trace: sealed, reply, differences: [...differencesBetween(saved, sealed)] };
}

function scopeOf({ slots, as, proposed }: RunTrace, { skill, person, at }: ReplaySetting): Scope {
  const me = { ...person, ...as };
  const say = new Formatter(me.language, me.timeZone, at);
  const scope: Scope = { inputs: {}, proposed: {}, labels: {}, steps: {}, result: null, me, say };
  for (const slot of skill.slots) {
    scope.inputs[slot.name] = slots[slot.name]?.value ?? null;
    scope.proposed[slot.name] = (proposed ?? scope.inputs)[slot.name] ?? null;
    scope.labels[slot.name] = labelOf(slot, slots[slot.name], scope);
  }
  return scope;
}

const nameOf = ({ within, id, tool }: StepTrace) => `${[within, id].filter(Boolean).join('/') || 'a check'} (${tool})`;

function benchOf(saved: RunTrace, trace: RunTrace, { skills, tools, desk }: ReplaySetting, person: Person): Workbench {
  const unused = new Set(saved.steps);

  function answerTo(step: StepTrace | undefined) {
    const name = step && nameOf(step);
    const first = [...unused].find((each) => nameOf(each) === name);
    if (!first) throw new RunFailure(`${name} was not taken in the saved run`);
    unused.delete(first);
    const { outcome, error = '' } = first;
    if (outcome === 'refused') throw new Refusal('conflict', { en: error, zh: error });
    if (outcome !== 'ok') throw new RunFailure(error);
    if (first.saved === undefined) throw new RunFailure(`the result of ${name} was not saved`);
    return JSON.parse(first.saved);
  }

  const disarmed = (signatures: Map<string, Signature>) => {
    const run = () => Promise.reject(new Error('a replay calls no tool'));
    return new Map([...signatures].map(([name, signature]) => [name, { ...signature, run }]));
  };
  return {
    tools: disarmed(tools),
    skills,
    context: () => ({ desk, actor: { person, origin: { channel: 'system' } }, transcript: async () => [] }),
    secrecy: new Secrecy(),
    replaying: true,
    outside: {
      toolsOf: (skill) => disarmed(ownSignatures(skill)),
      around: (_, next) => next(),
      isFailing: () => false,
    },
    intercept: async (call) => ({ result: answerTo(trace.steps.find(({ args }) => args === call.args)) }),
    planner: async () => answerTo(trace.steps.at(-1)),
    settle: async () => {},
    stage() {},
  };
}

function* differencesBetween(saved: RunTrace, replayed: RunTrace): Generator<string> {
  const left = new Set(saved.steps);
  for (const step of replayed.steps) {
    const before = [...left].find((each) => nameOf(each) === nameOf(step));
    if (!before) {
      yield `${nameOf(step)} is new`;
      continue;
    }
    left.delete(before);
    if (!before.clipped && !isDeepStrictEqual(before.args, step.args)) yield `${nameOf(step)} has other arguments`;
    if (before.check && step.check && before.check !== step.check) yield `the check of ${nameOf(step)} ${step.check}`;
  }
  for (const step of left) yield `${nameOf(step)} is no longer taken`;
  if (saved.status && saved.status !== replayed.status) yield `it ends as ${replayed.status}, not ${saved.status}`;
}
