import { afterAll, expect, it } from 'vitest';
import { getDeskReport } from '../../../server/desk/reports/desk-report.ts';
import { refreshSettings } from '../../../server/desk/settings/policy.ts';
import { saveSite } from '../../../server/desk/settings/sites.ts';
import { officeWeek } from '../../../server/desk/sla/policy.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { weekOf } from '../../../server/desk/tickets/ending.ts';
import { countOutcomes } from '../../../server/dialog/outcomes.ts';
import { openTestDesk } from '../../support/desk.ts';

// London's clocks go forward on Sunday 28 March.
const { desk, run, hire, raise, setTime } = await openTestDesk({ timeZone: 'Europe/London', at: '2027-01-04T10:00Z' });
afterAll(() => desk.connection.close());
const sam = await hire('operator');
await run(sam, saveSite, { name: 'Leeds', zone: 'Europe/London', ...officeWeek });
await refreshSettings(desk);
const [emma, lee] = [await hire('employee'), await hire('employee', { site: 'Leeds' })];

const [lingering, late] = [await raise(emma), await raise(emma)];
setTime('2027-03-22T10:00Z');
const [quick, unwanted, twin] = [await raise(lee, { category: 'network' }), await raise(emma), await raise(emma)];
setTime('2027-03-22T10:30Z');
await run(sam, commands.addComment, { key: quick.key, text: 'Looking' });
setTime('2027-03-23T10:00Z');
await run(sam, commands.solveTicket, { key: quick.key });
await run(lee, commands.rateTicket, { key: quick.key, score: 4 });
setTime('2027-03-24T10:00Z');
await run(emma, commands.cancelTicket, { key: unwanted.key });
setTime('2027-03-25T10:00Z');
await run(sam, commands.mergeTicket, { key: twin.key, into: lingering.key });
setTime('2027-03-28T23:30Z');
await raise(emma);
setTime('2027-03-30T10:00Z');
await run(sam, commands.solveTicket, { key: late.key });

const report = (period: string, filters = {}) => getDeskReport(desk, sam.person, { period, ...filters }, countOutcomes);
const week = '2027-03-22~2027-03-28';

it('gives each figure, beside the period before', async () => {
  expect(await report(week)).toMatchObject({
    periodBefore: '2027-03-15~2027-03-21',
    now: {
      ...{ raised: 3, solved: 1, backlog: 2 },
      ...{ minutesToRespond: 30, responseMetPercent: 100, minutesToSolve: 9 * 60, slaMetPercent: 100 },
      ...{ ratings: 1, rating: 4 },
    },
    before: { raised: 0, backlog: 2, minutesToSolve: null, rating: null },
  });
  expect(await report('2027-03-29~2027-04-04')).toMatchObject({
    now: { raised: 1, solved: 1, backlog: 2, slaMetPercent: 0 },
    before: (await report(week)).now,
  });
});

it('counts the backlog as it stood at the end of each day', async () => {
  expect((await report(week)).series.map(({ now }) => now.backlog)).toEqual([5, 4, 3, 2, 2, 2, 2]);
});

it('filters to what the breakdown says', async () => {
  const whole = await report(week);
  expect(whole.by.site.map(({ value, now }) => [whole.siteNames[value], now.raised])).toEqual([
    ['Head office', 2],
    ['Leeds', 1],
  ]);
  for (const [dimension, rows] of Object.entries(whole.by)) {
    for (const { value, ...figures } of rows) {
      expect(await report(week, { [dimension]: value })).toMatchObject({ ...figures, choices: whole.choices });
    }
  }
});

it.each([
  ['2027-03-22~2027-03-22', 'day', 1],
  ['2027-01-06~2027-03-31', 'week', 13],
  ['2026-05-31~2027-03-31', 'month', 11],
  ['2018-01-01~2027-12-31', 'quarter', 40],
])('splits %s by %s without losing a ticket', async (period, step, length) => {
  const { series, now, ...rest } = await report(period);
  expect([rest.step, series.length]).toEqual([step, length]);
  expect(series.reduce((sum, part) => sum + part.now.raised, 0)).toBe(now.raised);
  expect(series.at(-1)?.now.backlog).toBe(now.backlog);
});

it('takes a time zone in any letter case', async () => {
  const { now } = await getDeskReport(
    { ...desk, timeZone: 'europe/london' },
    sam.person,
    { period: week },
    countOutcomes,
  );
  expect(now).toEqual((await report(week)).now);
});

it('reads little more of the database for a longer history, before the period or since', async () => {
  const db = desk.connection.getClient().db(desk.connection.name);
  async function entriesRead() {
    await db.command({ profile: 2 });
    await report(week);
    await db.command({ profile: 0 });
    const reads = await db.collection('system.profile').find({ 'command.aggregate': 'tickets' }).toArray();
    await db.dropCollection('system.profile');
    return reads.reduce((sum, { keysExamined, docsExamined }) => sum + keysExamined + docsExamined, 0);
  }
  const before = await entriesRead();
  const solved = await desk.models.tickets.findOne({ status: 'solved' }).orFail().lean();
  const history = Array.from({ length: 600 }, (_, day) => {
    const at = new Date(day < 300 ? Date.UTC(2024, 0, day) : Date.UTC(2027, 5, 1, day));
    const ending = day % 3 ? { status: 'closed', solvedAt: at } : { status: 'cancelled', solvedAt: null };
    return { ...solved, _id: 10_000 + day, createdAt: at, updatedAt: at, endedWeek: weekOf(at), ...ending };
  });
  await desk.models.tickets.insertMany(history, { lean: true });

  expect(before).toBeGreaterThan(0);
  expect(await entriesRead()).toBeLessThan(before + 10);
});
