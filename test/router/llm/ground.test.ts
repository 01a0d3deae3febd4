import fc from 'fast-check';
import { expect, it } from 'vitest';
import { grounded, ownWords } from '../../../server/router/llm/ground.ts';

it('gives back the person’s own spelling of copied words', () => {
  expect(ownWords('vpn (home) drops', 'My VPN  (home)\ndrops.')).toBe('VPN  (home)\ndrops');
  expect(ownWords('电脑坏了', '我的電腦壞了')).toBe('電腦壞了');
  expect(ownWords('Ann', 'planning')).toBeUndefined();
});

it('never gives text that the message does not hold', () => {
  const words = fc.array(fc.constantFrom('a', 'B', ' ', '.', '*', '(', '\\', '电', '😀'), { maxLength: 8 });
  fc.assert(
    fc.property(words, words, (copied, text) => text.join('').includes(ownWords(copied.join(''), text.join('')) ?? '')),
    { seed: 1 },
  );
});

it.each([
  ['period', '2027-03-01~2027-03-07', '2027-03-01~2027-03-07'],
  ['period', '2027-02-30~2027-03-07', undefined],
  ['period', '2027-03-07~2027-03-01', undefined],
  ['number', '3', 3],
  ['number', -1.5, undefined],
  ['boolean', 'False', false],
  ['ticket', '#1042', 'IT-1042'],
  ['ticket', 'IT-104', undefined],
  ['text', ['hello'], undefined],
])('reads a %s of %j as %j', (type, value, expected) => {
  expect(grounded({ type }, value, { text: 'hello', tickets: ['IT-1042'] })).toBe(expected);
});
