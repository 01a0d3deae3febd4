// What a JSON Schema cannot say about a card.
import { didYouMean } from '../platform/did-you-mean.ts';
import { type Fault, faultsIn, type Path } from '../platform/schema.ts';
import type { Card } from './card-schema.ts';
import { callsOf, checkCalls, type PlacedCall } from './check-steps.ts';
import { chainsRead, expressionFault, expressionsIn, inputsRead } from './expression.ts';
import { covers } from './grants.ts';
import { checkOutside, ownSignatures, type Signature } from './own-calls.ts';
import { valueSchema } from './skill.ts';
import type { Slot } from './slot-schema.ts';
import { viewSchemas } from './views.ts';

/** `code` is the text of its run.js, and `tools` are the desk's. */
export function checkCard(
  { code, ...card }: Card & { code?: string },
  slots: Slot[],
  tools: Map<string, Signature>,
): Fault[] {
  return [
    ...checkSlots(card, slots),
    ...checkCalls(card, tools, ownSignatures({ ...card, code })),
    ...checkOutside({ ...card, code }, tools),
    ...checkExpressions(card, tools),
    ...checkView(card),
  ];
}

function* checkSlots(card: Card, slots: Slot[]): Generator<Fault> {
  for (const slot of slots) {
    const fault = (field: string, message: string) => ({ path: ['inputs', slot.name, field], message });
    const named = card.inputs?.[slot.name]?.vocabulary;
    if (typeof named === 'string' && !slot.vocabulary) {
      yield fault('vocabulary', `the pack's vocabulary.yaml has no "${named}", or did not load`);
    } else if (slot.type === 'enum' && Object.keys(slot.vocabulary?.values ?? {}).length === 0) {
      yield fault('vocabulary', 'an enum needs a vocabulary with values');
    } else if (slot.default !== undefined && expressionsIn(String(slot.default)).length === 0) {
      yield* faultsIn(valueSchema(slot), slot.default).map(({ message }) => fault('default', message));
    }
    const { values = {}, otherwise } = slot.vocabulary ?? {};
    if (slot.type === 'enum' && otherwise !== undefined && !Object.hasOwn(values, otherwise)) {
      yield fault('vocabulary', `its \`otherwise\` is none of its values${didYouMean(otherwise, Object.keys(values))}`);
    }
    if (Number(slot.minimum) > Number(slot.maximum)) yield fault('minimum', 'must not be above the maximum');
    if (slot.required && !slot.ask && slot.default === undefined) {
      yield fault('ask', 'a required slot needs a question or a default');
    }
  }
  for (const [index, { needs = [] }] of (card.trigger ?? []).entries()) {
    for (const name of needs.filter((need) => !card.inputs?.[need])) {
      yield { path: ['trigger', index, 'needs'], message: noInput(card, name) };
    }
  }
}

const noInput = ({ inputs = {} }: Card, name: string) =>
  `there is no input "${name}"${didYouMean(name, Object.keys(inputs))}`;

/** Otherwise the run would fail at its very end, after its writes. */
function* checkView({ output: { view = 'text', data = {} } }: Card): Generator<Fault> {
  if (typeof data === 'string' || ('en' in data && 'zh' in data)) return;
  const { required = [] } = viewSchemas[view] as { required?: string[] };
  for (const name of required.filter((each) => !(each in data))) {
    yield { path: ['output', 'data', name], message: `the view ${view} needs this field` };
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

function* checkExpressions({ http: _, ...card }: Card, tools: Map<string, Signature>): Generator<Fault> {
  const calls = callsOf(card);
  const { fields } = card.permissions;
  for (const { source, path } of expressionsOf(card)) {
    const fault = expressionFault(source);
    if (fault) {
      yield { path, message: `bad expression: ${fault}` };
      continue;
    }
    for (const name of inputsRead(source)) {
      if (!card.inputs?.[name]) yield { path, message: noInput(card, name) };
    }
    const own = calls.findLast((call) => isWithin(path, call.path));
    const reads = chainsRead(source, 'result').map((chain) => ({ call: own, chain }));
    for (const [id, ...chain] of chainsRead(source, 'steps')) {
      const call = calls.find((each) => each.step.id === id && hasRunBy(each, path, own, calls));
      if (call) reads.push({ call, chain });
      else if (id) {
        const earlier = calls.flatMap((each) => (hasRunBy(each, path, own, calls) && each.step.id) || []);
        yield { path, message: `no step "${id}" has run by then${didYouMean(id, earlier)}` };
      }
    }
    for (const { call, chain } of reads) {
      // A repair may put another shape in its step's place.
      if (!call || !chain[0] || call.step.repair) continue;
      const parts = partsOfResult(call.step);
      if (parts && !parts.includes(chain[0])) {
        yield { path, message: `this result has only ${parts.join(' and ')}; did you mean ${parts[1]}.${chain[0]}?` };
      }
      if (!fields || !tools.has(call.step.call ?? '')) continue;
      const field = chain.join('.');
      if (covers(fields, field) || fields.some((each) => covers([field], each))) continue;
      yield { path, message: `${field} is not under permissions.fields` };
    }
  }
}

function partsOfResult({ call, skill }: PlacedCall['step']): [string, string] | undefined {
  if (skill) return ['reply', 'data'];
  return call?.startsWith('http.') ? ['status', 'body'] : undefined;
}

const isWithin = (path: Path, outer: Path) => outer.every((key, depth) => String(key) === String(path[depth]));

/** Whether `call` has a result for the expression at `path`, which is in the call `own`, if in any. */
function hasRunBy(call: PlacedCall, path: Path, own: PlacedCall | undefined, calls: PlacedCall[]): boolean {
  // Lookups serve the confirmation alone, and steps run only after it.
  if (call.path[0] === (path[0] === 'confirm' ? 'steps' : 'confirm')) return false;
  if (!own) return true;
  if (isWithin(path, call.path)) return path[call.path.length] === 'repair';
  const areSideBySide =
    call.inParallel && own.inParallel && call.path[1] === own.path[1] && call.path[3] !== own.path[3];
  const isHeldByOwn = isWithin(call.path, own.path) && ['check', 'otherwise'].includes(String(path[own.path.length]));
  return isHeldByOwn || (!areSideBySide && calls.indexOf(call) < calls.indexOf(own));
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
