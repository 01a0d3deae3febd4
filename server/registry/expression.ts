// Cards have one expression language, CEL: bare in conditions, and inside ${} everywhere else.
import { type ASTNode, Environment, EvaluationError, type ParseResult } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { Formatter } from '../language/format.ts';
import type { SlotValue } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { Priority, Status } from '../protocol/tickets.ts';
import { metered } from './expression-cost.ts';

export type Inputs = Record<string, SlotValue | null>;

export type Scope = {
  /** Every slot of the card; null when it has no value. */
  inputs: Inputs;
  /** The inputs as the confirmation showed them, before any edit. */
  proposed: Inputs;
  /** Each input as a person reads it: an enum's label, a person's name. */
  labels: Record<string, string>;
  /** Results so far, by id; null for a step that was skipped. */
  steps: Record<string, unknown>;
  /** In a precondition, the result of its own call. */
  result: unknown;
  me: Person;
  say: Formatter;
};

const environment = new Environment({ homogeneousAggregateLiterals: false })
  .registerType('Formatter', Formatter)
  .registerVariable('inputs', 'map')
  .registerVariable('proposed', 'map')
  .registerVariable('labels', 'map')
  .registerVariable('steps', 'map')
  .registerVariable('result', 'dyn')
  .registerVariable('me', 'map')
  .registerVariable('say', 'Formatter')
  .registerFunction('Formatter.time(string): string', (say: Formatter, at: string) => say.time(at))
  .registerFunction('Formatter.period(string): string', (say: Formatter, period: string) => say.period(period))
  .registerFunction('Formatter.minutes(double): string', (say: Formatter, minutes: number) => say.minutes(minutes))
  .registerFunction('Formatter.status(string): string', (say: Formatter, status: Status) => say.status(status))
  .registerFunction('Formatter.priority(string): string', (say: Formatter, level: Priority) => say.priority(level));

const parsed = new LRUCache<string, ParseResult>({ max: 10_000, memoMethod: (source) => environment.parse(source) });

const runnable = new LRUCache<string, (scope: Scope) => unknown>({
  max: 10_000,
  memoMethod: (source) => metered(parsed.memo(source), nodesOf(parsed.memo(source).ast)),
});

const placeholder = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g;
const onlyPlaceholder = new RegExp(`^${placeholder.source}$`);

export const expressionsIn = (template: string) => [...template.matchAll(placeholder)].map(([, source = '']) => source);

function evaluate(source: string, scope: Scope): unknown {
  try {
    const value = runnable.memo(source)(scope);
    return typeof value === 'bigint' ? Number(value) : value;
  } catch (error) {
    // The library's message has the expression on a later line, which traces leave out.
    if (error instanceof EvaluationError) error.message = `${error.message.split('\n')[0]}, in ${source}`;
    throw error;
  }
}

/** Null, as of an empty slot, does not hold. */
export function holds(condition: string | undefined, scope: Scope): boolean {
  const value = condition === undefined || (evaluate(condition, scope) ?? false);
  if (typeof value !== 'boolean') throw new Error(`${condition} is neither true nor false; compare it with something`);
  return value;
}

export const fillText = (template: string, scope: Scope) =>
  template.replace(placeholder, (_, source: string) => String(evaluate(source, scope) ?? ''));

/** Fills a tree of templates. A string that is one whole expression keeps that expression's type, and `{en, zh}` gives one. */
export function fill(template: unknown, scope: Scope): unknown {
  if (Array.isArray(template)) return template.map((item) => fill(item, scope));
  if (typeof template === 'object' && template !== null) {
    return 'en' in template && 'zh' in template
      ? fill(template[scope.say.language], scope)
      : fillFields(template, scope);
  }
  if (typeof template !== 'string') return template;
  const source = onlyPlaceholder.exec(template)?.[1];
  return source === undefined ? fillText(template, scope) : evaluate(source, scope);
}

/** Null fields are left out, so that an empty optional slot is simply not passed. */
export function fillFields(templates: object | undefined, scope: Scope): Record<string, unknown> {
  const fields = Object.entries(templates ?? {}).map(([name, template]) => [name, fill(template, scope)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

function nodesOf(tree: unknown): ASTNode[] {
  if (Array.isArray(tree)) return tree.flatMap(nodesOf);
  if (typeof tree !== 'object' || tree === null || !('op' in tree)) return [];
  const node = tree as ASTNode;
  return [node, ...nodesOf(node.args)];
}

/** The fields of one variable that an expression reads: `inputs.reason` gives `reason`. */
export const fieldsRead = (source: string, variable: keyof Scope) =>
  nodesOf(parsed.memo(source).ast).flatMap((node) =>
    node.op === '.' && node.args[0].op === 'id' && node.args[0].args === variable ? [node.args[1]] : [],
  );

/** How far into a variable an expression reads, each time: `steps.found.tickets[0].key` gives found, tickets, key. */
export function chainsRead(source: string, variable: keyof Scope): string[][] {
  const chainOf = (node: ASTNode): string[] | undefined => {
    if (node.op === 'id') return node.args === variable ? [] : undefined;
    if (node.op === '[]') return typeof node.args[1].args === 'bigint' ? chainOf(node.args[0]) : undefined;
    return node.op === '.' ? chainOf(node.args[0])?.concat(node.args[1]) : undefined;
  };
  const chains = nodesOf(parsed.memo(source).ast).flatMap((node) => chainOf(node)?.join('.') || []);
  const longest = chains.filter((chain) => !chains.some((other) => other.startsWith(`${chain}.`)));
  return [...new Set(longest)].map((chain) => chain.split('.'));
}

export const inputsRead = (source: string) =>
  (['inputs', 'proposed', 'labels'] as const).flatMap((variable) => fieldsRead(source, variable));

const loopNames = new Set(['map', 'filter', 'all', 'exists', 'exists_one']);
const loopBody = (node: ASTNode) => (node.op === 'rcall' && loopNames.has(node.args[0]) ? node.args[2] : undefined);

/** Habits from other languages, as they show in an expression or in its error. */
const slips: [RegExp, string][] = [
  [/\$\{/, 'write a condition without ${}'],
  [/ (and|or) |^not /, 'write &&, || and !'],
  [/[^=!<>]=[^=]|===/, 'compare with =='],
  [/Unknown variable/, 'begin with inputs., labels., steps., result. or me., and put text in quotes'],
];

/** Why an expression may not be used, if it may not. Its two slowest forms are refused outright. */
export function expressionFault(source: string): string | undefined {
  const { valid, error } = environment.check(source);
  if (!valid) {
    const [message = ''] = String(error?.message).split('\n');
    const slip = slips.find(([pattern]) => pattern.test(`${source}\n${message}`));
    return slip ? `${message}; ${slip[1]}` : message;
  }
  const nodes = nodesOf(parsed.memo(source).ast);
  if (nodes.some((node) => (node.op === 'rcall' || node.op === 'call') && node.args[0] === 'matches')) {
    return 'matches() is not allowed; use contains(), startsWith() or endsWith()';
  }
  if (nodes.some((node) => nodesOf(loopBody(node)).some(loopBody))) return 'a loop inside a loop is not allowed';
}
