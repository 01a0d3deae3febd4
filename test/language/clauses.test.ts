import { expect, it } from 'vitest';
import { readWords } from '../../server/language/clauses.ts';

const inMood = (text, mood) =>
  readWords(text)
    .filter((word) => word.mood === mood)
    .map((word) => word.text)
    .join(' ');

it.each([
  ['Don’t close IT-1042, chase it', 'negated', 'dont close §'],
  ['not the mouse but the dock', 'negated', 'not the mouse'],
  ['if it works, close it. Thanks', 'imagined', 'if it works'],
  ['if it works, close it. Thanks', 'dependent', ', close it'],
  ['check if it is open', 'imagined', ''],
  ['she said reopen it', 'quoted', 'said reopen it'],
  ['先別關，再等等', 'negated', '先 别 关'],
  ['转给别人，级别不变', 'negated', ''],
])('in "%s", the %s words are "%s"', (text, mood, expected) => {
  expect(inMood(text, mood)).toBe(expected);
});

it('starts a clause after a mark and at a linking word, but not inside a number or a file name', () => {
  const text = 'Attach v1.2 of app.log, and then close it. Thanks';
  const starts = readWords(text).filter((word, at, words) => word.clause !== words[at - 1]?.clause);
  expect(starts.map(({ start, end }) => text.slice(start, end))).toEqual(['Attach', 'and', 'Thanks']);
});
