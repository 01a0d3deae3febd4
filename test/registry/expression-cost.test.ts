import { expect, test } from 'vitest';
import { deskActor } from '../../server/desk/desk-actor.ts';
import { Formatter } from '../../server/language/format.ts';
import { fill } from '../../server/registry/expression.ts';

const rows = Array.from({ length: 3_000 }, (_, id) => ({ id, name: `Lot number ${id}`, free: id % 7 }));
const scope = {
  inputs: { text: '1'.repeat(20_000) },
  proposed: {},
  labels: {},
  steps: { rows, numbers: Array.from({ length: 50_000 }, (_, index) => index), long: 'a'.repeat(1_000_000) },
  result: null,
  me: deskActor.person,
  say: new Formatter('en', 'UTC', new Date()),
};
const evaluate = (source: string) => fill(`\${${source}}`, scope);

test.each([
  ['doubling by map', `['ab']${'.map(x, x + x)'.repeat(40)}`],
  ['nesting by map', `[1]${'.map(x, [x, x])'.repeat(40)}`],
  ['doubling by bind', `cel.bind(x, 'ab', ${'cel.bind(x, x + x, '.repeat(40)}x.split('')${')'.repeat(41)}`],
  ['a search for each item', 'steps.numbers.all(n, n in steps.numbers)'],
  ['a text for each item', "steps.rows.map(row, inputs.text.split(''))"],
  ['a long separator', "inputs.text.split('').join(inputs.text)"],
  ['a slow search', "steps.long.lastIndexOf(steps.long.substring(500000) + 'b')"],
  ['a duration of many digits', 'duration(inputs.text)'],
  ['an error for each item', 'steps.numbers.exists(n, n.missing) || true'],
])('%s is stopped', (_, source) => expect(() => evaluate(source)).toThrow('too much data'));

test('ordinary work on a large reply is not, however often it is done', () => {
  for (let time = 0; time < 5; time++) {
    expect(evaluate("steps.rows.filter(r, r.free > 5.0).map(r, r.name).join(', ').contains('number 13,')")).toBe(true);
  }
  expect(evaluate("has(steps.rows) && duration('90m') > duration('1h') && inputs.text.contains(inputs.text)")).toBe(
    true,
  );
});
