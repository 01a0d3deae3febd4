import { expect, it } from 'vitest';
import { withoutLogs } from '../../server/language/excerpt.ts';

const log = Array.from({ length: 5 }, (_, at) => `kernel: usb 3-${at}: device descriptor read error`);

it('leaves out a line that repeats but for its numbers, and keeps one that is quoted once', () => {
  expect(withoutLogs(['My dock drops out', ...log, 'Any idea?'].join('\n'))).toBe('My dock drops out\nAny idea?');
  expect(withoutLogs(`My dock drops out\n${log[0]}`)).toContain(log[0]);
});

it('keeps a text that is all log', () => {
  expect(withoutLogs(log.join('\n'))).toBe(log.join('\n'));
});
