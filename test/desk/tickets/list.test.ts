import { afterAll, describe, expect, it } from 'vitest';
import type { Actor } from '../../../server/desk/change.ts';
import { getReport } from '../../../server/desk/reports/short-report.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { eachTicket, listTickets, type TicketFilter } from '../../../server/desk/tickets/list.ts';
import { openTestDesk } from '../../support/desk.ts';

// Shanghai is eight hours ahead, so these tickets fall on the 15th, 16th, 16th and 17th there.
const { desk, run, hire, raise, setTime } = await openTestDesk({ timeZone: 'Asia/Shanghai', at: '2027-03-15T01:00Z' });
afterAll(() => desk.connection.close());
const [emma, lin, sam] = [await hire('employee'), await hire('employee'), await hire('handler')];

const jam = (await raise(lin, { title: '三楼打印机卡纸了', category: 'hardware', priority: 'high' })).key;
setTime('2027-03-15T17:00Z');
const wifi = (await raise(emma, { title: 'Wi-Fi keeps dropping', category: 'network' })).key;
const dock = (await raise(emma, { title: 'Dock for Lin', category: 'hardware', forPerson: lin.person.email })).key;
setTime('2027-03-16T02:00Z');
await run(sam, commands.solveTicket, { key: jam });
await run(sam, commands.solveTicket, { key: dock });
await run(sam, commands.startTicket, { key: wifi });
await run(sam, commands.addComment, { key: wifi, text: 'Updated the drivers' });
await run(sam, commands.addComment, { key: wifi, text: 'suspect misuse', internal: true });
setTime('2027-03-17T02:00Z');
const own = (await raise(sam, { title: 'Spare cables', kind: 'request' })).key;

const keys = async (actor: Actor, filter: TicketFilter) =>
  (await listTickets(desk, actor, filter)).tickets.map(({ key }) => key);

describe('a list', () => {
  it.each<[TicketFilter, string[]]>([
    [{}, [own, dock, wifi, jam]],
    [{ scope: 'mine' }, [own]],
    [{ scope: 'assigned' }, [wifi]],
    [{ scope: 'unassigned', status: 'open' }, [own]],
    [{ status: 'solved' }, [dock, jam]],
    [{ status: 'in_progress' }, [wifi]],
    [{ priority: 'high' }, [jam]],
    [{ period: '2027-03-15~2027-03-15' }, [jam]],
    [{ period: '2027-03-16~2027-03-16' }, [dock, wifi]],
    [{ period: '2027-03-16~2027-03-16', status: 'solved' }, [dock, jam]],
  ])('of %j', async (filter, expected) => {
    expect(await keys(sam, filter)).toEqual(expected);
  });

  it('shows employees their own and followed tickets, whatever the scope', async () => {
    expect(await keys(lin, { scope: 'all' })).toEqual([dock, jam]);
    expect(await keys(lin, { scope: 'assigned' })).toEqual([dock, jam]);
  });

  it('comes in pages', async () => {
    const page = await listTickets(desk, sam, { limit: 2, skip: 1 });
    expect(page).toMatchObject({ total: 4, tickets: [{ key: dock }, { key: wifi }] });
    await expect(listTickets(desk, sam, { skip: -1 })).rejects.toMatchObject({ code: 'invalid' });
  });

  it.each(['last week', '2027-02-30~2027-03-01', '2027-03-16~2027-03-15', '2027-03-16'])(
    'refuses "%s"',
    async (period) => {
      await expect(listTickets(desk, sam, { period })).rejects.toMatchObject({ code: 'invalid' });
      expect(() => eachTicket(desk, sam, { period })).toThrow('A period is');
    },
  );
});

describe('a search', () => {
  it.each([
    ['打印机', [jam]],
    ['卡纸', [jam]],
    ['打印機的工单', [jam]],
    ['三楼卡纸', [jam]],
    ['打印机没墨', []],
    ['WIFI drops', [wifi]],
    ['tickets about the driver', [wifi]],
    ['wifi printer', []],
    ['.*', []],
    [wifi.toLowerCase(), [wifi]],
    [`#${jam.slice(3)}`, [jam]],
    [jam.slice(3), [jam]],
  ])('for "%s"', async (query, expected) => {
    expect(await keys(sam, { query })).toEqual(expected);
  });

  it('finds nothing that the searcher may not read', async () => {
    expect(await keys(sam, { query: 'misuse' })).toEqual([wifi]);
    expect(await keys(emma, { query: 'misuse' })).toEqual([]);
    expect(await keys(emma, { query: 'drivers' })).toEqual([wifi]);
    expect(await keys(emma, { query: jam })).toEqual([]);
  });
});

describe('a report', () => {
  it("counts by the desk's days", async () => {
    expect(await getReport(desk, sam, { period: '2027-03-16~2027-03-17' })).toMatchObject({
      raised: 3,
      solved: 2,
      open: 2,
      slaMetPercent: 50,
      medianMinutesToSolve: (600 + 60) / 2,
      previous: { raised: 1, solved: 0 },
      byDay: [
        { day: '2027-03-16', raised: 2, solved: 2 },
        { day: '2027-03-17', raised: 1, solved: 0 },
      ],
    });
  });

  it("covers an employee's own tickets alone", async () => {
    expect(await getReport(desk, lin, { period: '2027-03-15~2027-03-21' })).toMatchObject({
      raised: 2,
      byCategory: [{ category: 'hardware', count: 2 }],
    });
  });

  it('has no rates when nothing was solved', async () => {
    const report = await getReport(desk, sam, { period: '2026-01-01~2026-01-01' });
    expect(report).toMatchObject({ raised: 0, slaMetPercent: null, medianMinutesToSolve: null });
  });
});

it('stops counting at 1,000, while an export stays complete', async () => {
  const original = await desk.models.tickets.findOne().orFail().lean();
  const copies = Array.from({ length: 1_000 }, (_, index) => ({ ...original, _id: 5_000 + index }));
  await desk.models.tickets.insertMany(copies, { lean: true });

  expect(await listTickets(desk, sam)).toMatchObject({ total: 1_000, totalCapped: true });
  const exported = new Set();
  for await (const { key } of eachTicket(desk, sam)) exported.add(key);
  expect(exported.size).toBe(1_004);
});
