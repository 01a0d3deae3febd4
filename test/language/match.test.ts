import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blank, finder, longestOf, slice } from '../../server/language/match.ts';

const found = (phrases: string[], text: string) => finder(phrases)(text).map((span) => slice(text, span));

test.each([
  ['log in', 'login, log-in or log in, but not catalog index', ['login', 'log-in', 'log in']],
  ['(red|blue) [sports] car', 'a red car and a blue sports car', ['red car', 'blue sports car']],
  ['crash* | floor #', 'crashed on floor 12', ['crashed', 'floor 12']],
  ['wrap ... up', 'wrap that one up. wrap it, then give up', ['wrap that one up']],
  ["won't", "wont and won't", ['wont', "won't"]],
  ['單|單子', '那张单子', ['单子']],
  ['red {car}', 'the car broke. it is red', ['red']],
  ['red {car}', 'a red carpet', []],
  ['c++', 'c++ and cc', ['c++']],
])('%s', (phrase, text, matches) => {
  expect(found([phrase], text)).toEqual(matches);
});

test('any phrase compiles, even with stray brackets', () => {
  const phrase = fc.string({ unit: fc.constantFrom(...'ab ()[]|*#.\\?+{}^$/-单') });
  fc.assert(
    fc.property(phrase, (written) => {
      expect(() => finder([written])('ab 单')).not.toThrow();
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the longer of two overlapping spans wins', () => {
  const [short, long, apart] = [
    { start: 0, end: 3 },
    { start: 2, end: 8 },
    { start: 8, end: 9 },
  ];
  expect(longestOf([apart, short, long])).toEqual([long, apart]);
});

test('blanking keeps positions', () => {
  expect(
    blank('abcdefg', [
      { start: 3, end: 5 },
      { start: 1, end: 4 },
    ]),
  ).toBe('a    fg');
});
