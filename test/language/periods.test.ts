import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { findPeriod } from '../../server/language/periods.ts';

const wednesday = new Date('2027-03-17T10:00:00Z');
const period = (text: string, now = wednesday, timeZone = 'UTC') => findPeriod(text, { now, timeZone })?.value;

test.each([
  ['2027-03-16~2027-03-16', ['yesterday', '昨天']],
  ['2027-03-15~2027-03-17', ['this week', 'since Monday', '這禮拜']],
  ['2027-03-08~2027-03-14', ['last week', 'week of March 10', '上周一共多少', 'not this week, last week']],
  [
    '2027-03-08~2027-03-12',
    ['上周一到周五', '2027-03-08 to 2027-03-12', '8 to 12 March', '３月８号至１２号', '3/8 to 3/12', '8/3 to 12/3'],
  ],
  ['2027-03-01~2027-03-07', ['the week before last', 'two weeks ago', '上上周', 'first week of March']],
  ['2027-03-11~2027-03-17', ['the last seven days', 'past week', '最近7天']],
  [
    '2027-02-01~2027-02-28',
    ['last month', 'in Feb', '二月份', "for today's meeting I need last month", '这周开会，要上个月的'],
  ],
  ['2027-02-01~2027-02-15', ['上个月1号到15号', 'first half of February']],
  ['2027-02-22~2027-02-28', ['in the last week of February', '2月最后一周', '2月第四周']],
  ['2027-02-15~2027-02-15', ['15/02/2027', '02/15/2027']],
  ['2026-12-01~2026-12-31', ['12/2026', "Dec '26", '26年12月', '二〇二六年十二月']],
  ['2026-11-01~2027-01-31', ['November to January', '去年11月到今年1月']],
  ['2026-10-01~2026-12-31', ['last quarter', 'Q4', '去年第四季度']],
  ['2027-01-01~2027-03-17', ['YTD', 'since the start of the year', '上半年', '今年以来']],
  ['2026-01-01~2026-12-31', ['last year', 'in 2026', '2026年']],
  [undefined, ['May I see them', 'the 3rd floor', 'February 30', 'in 2031', 'weekly', '3号楼', '1/2 to 3/4']],
])('%s', (value, texts) => {
  for (const text of texts) expect(period(text), text).toBe(value);
});

test("days are those of the desk's time zone", () => {
  const sundayEvening = new Date('2027-03-14T20:00:00Z');
  expect(period('this week', sundayEvening, 'UTC')).toBe('2027-03-08~2027-03-14');
  expect(period('this week', sundayEvening, 'Asia/Shanghai')).toBe('2027-03-15~2027-03-15');
});

const moment = fc.date({ min: new Date('2024-01-01'), max: new Date('2032-01-01'), noInvalidDate: true });
const zone = fc.constantFrom('UTC', 'Asia/Shanghai', 'America/Santiago', 'Pacific/Kiritimati');
const ends = (value = '') => value.split('~').map((day) => DateTime.fromISO(day, { zone: 'utc' }));

test('at any moment, each period ends the day before the next begins, in both languages', () => {
  const unit = fc.constantFrom(['week', '周'], ['month', '月'], ['quarter', '季度'], ['year', '年度']);
  fc.assert(
    fc.property(moment, zone, unit, (now, timeZone, [english, chinese]) => {
      const [previous, current] = [period(`last ${english}`, now, timeZone), period(`this ${english}`, now, timeZone)];
      expect(ends(previous)[1].plus({ days: 1 })).toEqual(ends(current)[0]);
      expect(current?.slice(11)).toBe(new Intl.DateTimeFormat('en-CA', { timeZone }).format(now));
      expect([period(`上${chinese}`, now, timeZone), period(`本${chinese}`, now, timeZone)]).toEqual([
        previous,
        current,
      ]);
    }),
    { seed: 1 },
  );
});

test('the last N days are N days', () => {
  fc.assert(
    fc.property(moment, zone, fc.integer({ min: 1, max: 400 }), (now, timeZone, count) => {
      const [first, last] = ends(period(`last ${count} days`, now, timeZone));
      expect(last.diff(first, 'days').days + 1).toBe(count);
    }),
    { seed: 1 },
  );
});
