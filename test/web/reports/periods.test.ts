import { expect, it } from 'vitest';
import { periodOf } from '../../../web/reports/periods.ts';

// Still Sunday in London, and Monday in Shanghai.
const now = new Date('2027-01-03T20:00Z');

it.each([
  ['last-week', 'Europe/London', '2026-12-21~2026-12-27'],
  ['last-week', 'Asia/Shanghai', '2026-12-28~2027-01-03'],
  ['7-days', 'Asia/Shanghai', '2026-12-29~2027-01-04'],
  ['last-month', 'UTC', '2026-12-01~2026-12-31'],
  ['this-year', 'UTC', '2027-01-01~2027-01-03'],
] as const)('finds %s in %s', (preset, zone, period) => {
  expect(periodOf(preset, now, zone)).toBe(period);
});
