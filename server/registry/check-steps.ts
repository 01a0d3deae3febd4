// What can be wrong with a card's calls, seen by itself.
import semver from 'semver';
import { didYouMean } from '../platform/did-you-mean.ts';
import type { Fault, Path } from '../platform/schema.ts';
import type { Card, Step } from './card-schema.ts';
import type { Signature } from './own-calls.ts';
import { stepsOf } from './steps.ts';

/** A precondition, a lookup or a step. */
export interface PlacedCall {
  step: Partial<Step>;
  path: Path;
  inParallel?: boolean;
}

/** In the order in which they are started. */
export function callsOf(card: Card): PlacedCall[] {
  const at = (calls: Partial<Step>[] | undefined, ...path: Path) =>
    (calls ?? []).map((step, index) => ({ step, path: [...path, index] }));
  const lookups = typeof card.confirm === 'object' ? card.confirm.lookups : [];
  return [...at(card.preconditions, 'preconditions'), ...at(lookups, 'confirm', 'lookups'), ...stepsOf(card)];
}

const kinds = ['call', 'skill', 'agent', 'parallel'] as const;

/** What each kind of step has no use for. */
const strayFields: Record<(typeof kinds)[number], (keyof Step)[]> = {
  call: [],
  skill: ['cache'],
  agent: ['args', 'cache'],
  parallel: ['args', 'cache'],
};

export function* checkCalls(card: Card, tools: Map<string, Signature>, own: Map<string, Signature>): Generator<Fault> {
  if (card.danger_level === 'high' && !card.confirm) {
    yield { path: ['danger_level'], message: 'a skill of high danger needs `confirm`' };
  }
  if (card.approval && !card.confirm) {
    yield { path: ['approval'], message: 'needs `confirm`, since a handler approves what the person confirmed' };
  }
  for (const [index, name] of (card.permissions.tools ?? []).entries()) {
    if (!tools.has(name) && !own.has(name)) {
      yield { path: ['permissions', 'tools', index], message: unknownTool(name, tools, own) };
    }
  }
  for (const [name, range] of Object.entries(card.dependencies ?? {})) {
    if (!semver.validRange(range)) yield { path: ['dependencies', name], message: 'must be a range, such as ^1.0.0' };
  }

  const ids = new Set<string>();
  for (const placed of callsOf(card)) {
    const { id, call } = placed.step;
    const faults = [...shapeFaults(card, placed.step)];
    if (id && ids.has(id)) faults.push({ path: ['id'], message: `the id "${id}" is used twice` });
    if (id) ids.add(id);
    const tool = call && (own.get(call) ?? tools.get(call));
    if (tool) faults.push(...toolFaults(card, placed, tool, own.has(call)));
    else if (call) faults.push({ path: ['call'], message: unknownTool(call, tools, own) });
    yield* faults.map(({ path, message }) => ({ path: [...placed.path, ...path], message }));
  }
  for (const [index, { call, args }] of (card.probe_steps ?? []).entries()) {
    const tool = own.get(call) ?? tools.get(call);
    for (const { path, message } of tool ? argumentFaults(call, tool, args) : []) {
      yield { path: ['probe_steps', index, ...path], message };
    }
  }
}

function unknownTool(name: string, tools: Map<string, Signature>, own: Map<string, Signature>): string {
  const advice = name.startsWith('run.')
    ? `; begin a line of run.js with "export function ${name.slice('run.'.length)}"`
    : didYouMean(name, name.startsWith('http.') ? own.keys() : [...tools.keys(), ...own.keys()]);
  return `unknown tool "${name}"${advice}`;
}

function* shapeFaults({ dependencies = {} }: Card, step: Partial<Step>): Generator<Fault> {
  const [kind, ...others] = kinds.filter((each) => step[each]);
  if (!kind || others.length > 0) return yield { path: [], message: `a step has exactly one of: ${kinds.join(', ')}` };
  for (const field of strayFields[kind].filter((each) => step[each])) {
    yield { path: [field], message: `does not go with \`${kind}\`` };
  }
  for (const name of step.skill ? [step.skill] : (step.agent?.skills ?? [])) {
    if (!Object.hasOwn(dependencies, name)) yield { path: [kind], message: `${name} is not under dependencies` };
  }
}

function* toolFaults(card: Card, placed: PlacedCall, tool: Signature, isOwn: boolean): Generator<Fault> {
  const { call = '', args, cache } = placed.step;
  const fault = (message: string, ...path: Path) => ({ path, message });
  if (!isOwn && !card.permissions.tools?.includes(call)) yield fault(`${call} is not under permissions.tools`, 'call');
  if (tool.effect !== 'read') {
    if (placed.path[0] !== 'steps') yield fault('only a step may write or send', 'call');
    if (placed.inParallel) yield fault('only reads may run in parallel', 'call');
    if (cache) yield fault('only a read may be cached', 'cache');
  }
  if (tool.confirm && !card.confirm) yield fault(`${call} may be called only by a card with \`confirm\``, 'call');
  yield* argumentFaults(call, tool, args);
}

function* argumentFaults(call: string, tool: Signature, args: Step['args'] = {}): Generator<Fault> {
  const fault = (message: string, ...path: Path) => ({ path, message });
  const given = Object.keys(args);
  const takesAny = 'additionalProperties' in tool.input && tool.input.additionalProperties === true;
  for (const name of given.filter((arg) => !takesAny && !Object.hasOwn(tool.input.properties, arg))) {
    yield fault(`${call} takes only: ${Object.keys(tool.input.properties).join(', ')}`, 'args', name);
  }
  for (const name of (tool.input.required ?? []).filter((arg) => !given.includes(arg))) {
    yield fault(`${call} needs this argument`, 'args', name);
  }
  for (const [name, value] of Object.entries(args)) {
    const choices: unknown[] | undefined = (tool.input.properties[name] as { enum?: unknown[] } | undefined)?.enum;
    if (choices && typeof value === 'string' && !value.includes('${') && !choices.includes(value)) {
      yield fault(`must be one of: ${choices.join(', ')}`, 'args', name);
    }
  }
}
