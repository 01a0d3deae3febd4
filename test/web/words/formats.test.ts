import { expect, test } from 'vitest';
import { createFormats } from '../../../web/words/formats.ts';

test('times are in the desk’s zone, and a calendar day is the same everywhere', () => {
  expect(createFormats('zh', 'Asia/Shanghai').moment('2027-03-17T16:05:00Z')).toBe('3月18日 00:05');
  expect(createFormats('en', 'America/Los_Angeles').calendarDay('2027-03-08')).toBe('8 Mar');
});

test('a relative time is in the nearest fitting unit', () => {
  const { relative } = createFormats('en', 'UTC');
  const now = Date.parse('2027-03-17T10:00:00Z');
  expect(relative('2027-03-17T11:59:00Z', now)).toBe('in 2 hours');
  expect(relative('2027-03-15T09:00:00Z', now)).toBe('2 days ago');
  expect(relative('2027-03-17T09:59:30Z', now)).toBeNull();
});

test('a duration is in hours and minutes, whichever side of the target it is', () => {
  const { duration } = createFormats('en', 'UTC');
  expect([0, 59.6, -135].map(duration)).toEqual(['0 mins', '1 hr', '2 hrs 15 mins']);
});
