// What a JSON Schema cannot say about a card.
import { type Fault, faultsIn, type Path } from '../platform/schema.ts';
import type { Tool } from '../tools/tool.ts';
import type { Card, Precondition } from './card-schema.ts';
import { expressionFault, expressionsIn, fieldsRead, inputsRead } from './expression.ts';
import { valueSchema } from './skill.ts';
import type { Slot } from './slot-schema.ts';

export function checkCard(card: Card, slots: Slot[], tools: Map<string, Tool>): Fault[] {
  return [...checkSlots(card, slots), ...checkCalls(card, tools), ...checkExpressions(card)];
}

/** Every call of a card, in the order in which they are made. */
function callsOf(card: Card): { call: Precondition; path: Path }[] {
  const at = (calls: Partial<Precondition>[] | undefined, ...path: Path) =>
    (calls ?? []).map((call, index) => ({ call: { call: '', ...call }, path: [...path, index] }));
  const lookups = typeof card.confirm === 'object' ? card.confirm.lookups : [];
  return [...at(card.preconditions, 'preconditions'), ...at(lookups, 'confirm', 'lookups'), ...at(card.steps, 'steps')];
}

function* checkSlots(card: Card, slots: Slot[]): Generator<Fault> {
  for (const slot of slots) {
    const fault = (field: string, message: string) => ({ path: ['inputs', slot.name, field], message });
    const named = card.inputs?.[slot.name]?.vocabulary;
    if (typeof named === 'string' && !slot.vocabulary) {
      yield fault('vocabulary', `vocabulary.yaml has no "${named}"`);
    } else if (slot.type === 'enum' && Object.keys(slot.vocabulary?.values ?? {}).length === 0) {
      yield fault('vocabulary', 'an enum needs a vocabulary with values');
    } else if (slot.default !== undefined && expressionsIn(String(slot.default)).length === 0) {
      yield* faultsIn(valueSchema(slot), slot.default).map(({ message }) => fault('default', message));
    }
    if (slot.required && !slot.ask && slot.default === undefined) {
      yield fault('ask', 'a required slot needs a question or a default');
    }
  }
  for (const [index, { needs = [] }] of (card.trigger ?? []).entries()) {
    for (const name of needs.filter((need) => !card.inputs?.[need])) {
      yield { path: ['trigger', index, 'needs'], message: `there is no input "${name}"` };
    }
  }
}

function* checkCalls(card: Card, tools: Map<string, Tool>): Generator<Fault> {
  if (card.danger_level === 'high' && !card.confirm) {
    yield { path: ['danger_level'], message: 'a skill of high danger needs `confirm`' };
  }
  for (const [index, name] of (card.permissions.tools ?? []).entries()) {
    if (!tools.has(name)) yield { path: ['permissions', 'tools', index], message: `unknown tool "${name}"` };
  }
  const ids = new Set<string>();
  for (const { call, path } of callsOf(card)) {
    const fault = (message: string, ...field: Path) => ({ path: [...path, ...field], message });
    if (call.id && ids.has(call.id)) yield fault(`the id "${call.id}" is used twice`, 'id');
    if (call.id) ids.add(call.id);

    const tool = tools.get(call.call);
    if (!tool) {
      yield fault(`unknown tool "${call.call}"`, 'call');
      continue;
    }
    if (!card.permissions.tools?.includes(call.call))
      yield fault(`${call.call} is not under permissions.tools`, 'call');
    if (tool.effect !== 'read' && path[0] !== 'steps') yield fault('only a step may write or send', 'call');
    if (tool.confirm && !card.confirm)
      yield fault(`${call.call} may be called only by a card with \`confirm\``, 'call');

    const given = Object.keys(call.args ?? {});
    for (const name of given.filter((arg) => !Object.hasOwn(tool.input.properties, arg))) {
      yield fault(`${call.call} takes only: ${Object.keys(tool.input.properties).join(', ')}`, 'args', name);
    }
    for (const name of (tool.input.required ?? []).filter((arg) => !given.includes(arg))) {
      yield fault(`${call.call} needs this argument`, 'args', name);
    }
  }
}

/** Every expression in a part of a card: whole conditions, and the insides of templates. */
export function* expressionsOf(part: unknown, path: Path = []): Generator<{ source: string; path: Path }> {
  if (typeof part === 'string') {
    const isCondition = ['when', 'check'].includes(String(path.at(-1))) && !isFreeForm(path);
    for (const source of isCondition ? [part] : expressionsIn(part)) yield { source, path };
  } else if (typeof part === 'object' && part !== null) {
    for (const [key, child] of Object.entries(part)) yield* expressionsOf(child, [...path, key]);
  }
}

/** Under these, the author chooses the keys, so `when` is just a name. */
const isFreeForm = (path: Path) => path.some((key) => key === 'args' || key === 'slots' || key === 'data');

function* checkExpressions(card: Card): Generator<Fault> {
  const calls = callsOf(card);
  for (const { source, path } of expressionsOf(card)) {
    const fault = expressionFault(source);
    if (fault) {
      yield { path, message: `bad expression: ${fault}` };
      continue;
    }
    for (const name of inputsRead(source)) {
      if (!card.inputs?.[name]) yield { path, message: `there is no input "${name}"` };
    }
    const own = calls.findIndex((call) => call.path.every((key, depth) => String(key) === path[depth]));
    // Lookups serve the confirmation alone, and steps run only after it.
    const unseen = path[0] === 'confirm' ? 'steps' : 'confirm';
    const earlier = (own < 0 ? calls : calls.slice(0, own)).filter((call) => call.path[0] !== unseen);
    for (const id of fieldsRead(source, 'steps')) {
      if (!earlier.some(({ call }) => call.id === id)) yield { path, message: `no step "${id}" has run by then` };
    }
  }
}

/** The other skills that a card names. */
export function* skillsNamedBy(card: Pick<Card, 'fallback' | 'output' | 'confirm'>): Generator<[string, Path]> {
  if (card.fallback) yield [card.fallback, ['fallback']];
  for (const answer of ['yes', 'no'] as const) {
    if (card.output.question) yield [card.output.question[answer].skill, ['output', 'question', answer, 'skill']];
  }
  for (const [index, { skill }] of (card.output.actions ?? []).entries()) {
    yield [skill, ['output', 'actions', index, 'skill']];
  }
  for (const [index, { action }] of ((typeof card.confirm === 'object' && card.confirm.notes) || []).entries()) {
    if (action) yield [action.skill, ['confirm', 'notes', index, 'action', 'skill']];
  }
}
