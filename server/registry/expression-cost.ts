// CEL runs on the server's own thread and has no limits: one line can double a text thirty times, or search a list
// once for each item. So an evaluation pays for the data that it handles, and fails when it has spent too much.
import type { ASTNode, ParseResult } from '@marcbachmann/cel-js';

/** A character costs 1. This is enough to go through the largest ordinary HTTP reply some ten times. */
const allowance = 5_000_000;
const valueCost = 16;
const errorCost = 1_000;
/** Dates are slow to format and small. Cheap expressions are never timed, so a busy machine cannot fail them. */
const timedAfter = 100_000;
const mostMilliseconds = 1_000;

const tooCostly = new Error('it handles too much data; do this in run.js');

/** The cost of a value, or some cost over `most`. */
function costOf(value: unknown, most: number): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return valueCost + value.length;
  let cost = valueCost;
  if (typeof value !== 'object' || value === null) return cost;
  for (const part of Array.isArray(value) ? value : [...Object.keys(value), ...Object.values(value)]) {
    if (cost > most) break;
    cost += costOf(part, most - cost);
  }
  return cost;
}

const searching = (text: number, part: number) => (Math.max(text - part, 0) * part) / 50;

/** What some methods may cost beyond their data, by the lengths of their receiver and their first argument. */
const surcharges: Record<string, (receiver: number, argument: number) => number> = {
  join: (items, separator) => items * separator,
  contains: searching,
  indexOf: searching,
  lastIndexOf: searching,
  split: searching,
};

const lengthOf = (value: unknown) => (typeof value === 'string' || Array.isArray(value) ? value.length : 0);

type Evaluate = (...parts: unknown[]) => unknown;

/** Shows `see` each value of a node. The library has no hook, but reaches every node through its `evaluate`. */
function watch(node: ASTNode, see: (evaluate: () => unknown) => unknown): void {
  let inner: Evaluate = Reflect.get(node, 'evaluate');
  const outer: Evaluate = (...parts) => see(() => inner.apply(node, parts));
  // A node replaces its own `evaluate` on first use.
  const set = (replacement: Evaluate) => {
    inner = replacement;
  };
  Object.defineProperty(node, 'evaluate', { get: () => outer, set });
}

/** The same expression, which throws where it would have run away. `nodes` are all of its nodes. */
export function metered(expression: ParseResult, nodes: ASTNode[]): (scope: object) => unknown {
  let [spent, deadline] = [0, 0];
  const lengths = new Map<ASTNode | undefined, number>();
  // In `steps.list.size()`, only the list is handled, and not all of `steps`.
  const containers = new Set(nodes.flatMap(({ op, args }) => (op === '.' || op === '[]' ? [args[0]] : [])));
  const extras = new Map<ASTNode | undefined, (length: number) => number>();
  for (const { op, args } of nodes) {
    const surcharge = op === 'rcall' && surcharges[args[0]];
    // A receiver is evaluated last, just before its method.
    if (surcharge) extras.set(args[1], (receiver) => surcharge(receiver, lengths.get(args[2][0]) ?? 0));
    // Its parser takes cubic time over a run of digits.
    if (op === 'call' && args[0] === 'duration') extras.set(args[1][0], (argument) => argument ** 3);
  }

  function pay(cost: number) {
    if (spent <= allowance) spent += cost;
    if (spent > timedAfter) deadline ||= performance.now() + mostMilliseconds;
    if (deadline && performance.now() > deadline) spent = Number.POSITIVE_INFINITY;
    if (spent > allowance) throw tooCostly;
  }

  for (const node of nodes) {
    if (containers.has(node) && ['id', '.', '[]'].includes(node.op)) continue;
    watch(node, (evaluate) => {
      // Paid back unless it throws: `all`, `exists` and `||` carry on after an error.
      pay(errorCost);
      const value = evaluate();
      lengths.set(node, lengthOf(value));
      pay(costOf(value, allowance - spent) + (extras.get(node)?.(lengthOf(value)) ?? 0) - errorCost);
      return value;
    });
  }
  return (scope) => {
    [spent, deadline] = [0, 0];
    return expression(scope);
  };
}
