import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deadline, minutesUsed, type Run } from '../../../server/desk/sla/deadline.ts';
import { defaultSlaPolicy } from '../../../server/desk/sla/policy.ts';
import type { Calendar } from '../../../server/protocol/settings.ts';

const minute = 60_000;
const office = defaultSlaPolicy('UTC').sites[0];
const always = { ...office, workdays: [1, 2, 3, 4, 5, 6, 7], hours: [{ from: 0, to: 1440 }] };
const due = (calendar: Calendar, from: string, minutes: number) =>
  deadline(calendar, [{ from: new Date(from), to: null }], minutes);

describe('a deadline', () => {
  it.each([
    ['crosses midnight', always, '2027-03-15T23:30Z', 60, '2027-03-16T00:30Z'],
    ['skips a weekend', office, '2027-03-19T17:00Z', 240, '2027-03-22T12:00Z'],
    ['may fall at closing time', office, '2027-03-19T17:00Z', 60, '2027-03-19T18:00Z'],
    ['skips a holiday', { ...office, holidays: ['2027-03-22'] }, '2027-03-19T17:00Z', 240, '2027-03-23T12:00Z'],
    ['counts a make-up day', { ...office, makeUpDays: ['2027-03-20'] }, '2027-03-19T17:00Z', 240, '2027-03-20T12:00Z'],
    ['follows the clocks', { ...office, zone: 'Europe/London' }, '2027-03-26T17:00Z', 120, '2027-03-29T09:00Z'],
  ])('%s', (_name, calendar, from, minutes, expected) => {
    expect(due(calendar, from, minutes)).toEqual(new Date(expected));
  });

  it('refuses a calendar on which nobody works', () => {
    expect(() => due({ ...office, workdays: [] }, '2027-03-15T09:00Z', 60)).toThrow('working hours');
  });
});

describe('against a count of every minute', () => {
  // Each zone with a day shortly before its clocks change: Lord Howe's by half an hour, and Santiago's at midnight.
  const places = [
    ['Europe/London', '2027-03-26'],
    ['Europe/London', '2027-10-29'],
    ['America/Santiago', '2027-04-01'],
    ['America/Santiago', '2027-09-03'],
    ['Australia/Lord_Howe', '2027-10-01'],
    ['Asia/Shanghai', '2027-02-04'],
  ] as const;
  const horizon = 24 * 24 * 60;

  /** The wall clock at each minute from the start. No zone here changes its offset but on a half hour. */
  function wallClock(zone: string, start: number) {
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone: zone, dateStyle: 'short', timeStyle: 'short' });
    return Array.from({ length: horizon / 30 }, (_, half) => format.format(start + half * 30 * minute)).flatMap(
      (text) => {
        const [date = '', hours, minutes] = text.split(/[ :]/);
        const weekday = new Date(date).getUTCDay() || 7;
        return Array.from({ length: 30 }, (_, past) => ({
          date,
          weekday,
          time: Number(hours) * 60 + Number(minutes) + past,
        }));
      },
    );
  }

  const shifts = fc.constantFrom(
    office.hours,
    always.hours,
    [
      { from: 510, to: 720 },
      { from: 810, to: 1440 },
    ],
    [{ from: 0, to: 480 }],
  );
  const someDays = fc.subarray([0, 1, 2, 3, 4, 5], { maxLength: 2 });

  it.each(places)('agrees in %s from %s', (zone, firstDay) => {
    const start = Date.parse(firstDay);
    const clock = wallClock(zone, start);
    const at = (minutes: number) => new Date(start + minutes * minute);
    const dates = (days: number[]) =>
      days.map((day) =>
        at(day * 1440)
          .toISOString()
          .slice(0, 10),
      );
    const calendars = fc.record({
      zone: fc.constant(zone),
      workdays: fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 3 }),
      hours: shifts,
      holidays: someDays.map(dates),
      makeUpDays: someDays.map(dates),
    });
    const switches = fc
      .uniqueArray(fc.nat(5 * 1440), { minLength: 1, maxLength: 6 })
      .map((all) => all.sort((a, b) => a - b));

    const property = fc.property(calendars, switches, fc.integer({ min: 1, max: 1200 }), (calendar, flips, target) => {
      const runs: Run[] = flips.flatMap((from, index) => {
        const to = flips[index + 1];
        return index % 2 === 0 ? [{ from: at(from), to: to === undefined ? null : at(to) }] : [];
      });
      const counted: number[] = [];
      let running = false;
      clock.forEach(({ date, weekday, time }, now) => {
        if (flips.includes(now)) running = !running;
        const usual = calendar.workdays.includes(weekday) && !calendar.holidays.includes(date);
        const inShift = calendar.hours.some(({ from, to }) => from <= time && time < to);
        if (running && inShift && (usual || calendar.makeUpDays.includes(date))) counted.push(now);
      });

      const last = counted[target - 1];
      expect(deadline(calendar, runs, target)).toEqual(last === undefined ? null : at(last + 1));
      expect(minutesUsed(calendar, runs, at(horizon))).toBe(counted.length);
    });
    fc.assert(property, { seed: 7, numRuns: 25 });
  });
});
