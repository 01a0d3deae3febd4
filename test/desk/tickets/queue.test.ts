import { afterAll, describe, expect, it } from 'vitest';
import type { Actor } from '../../../server/desk/change.ts';
import { saveTeam } from '../../../server/desk/teams.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { countViews, listTickets, type TicketFilter } from '../../../server/desk/tickets/list.ts';
import { openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
await saveTeam(desk, { name: 'Network', aliases: [], categories: ['network'] });
const [emma, lin, sam] = [await hire('employee'), await hire('employee'), await hire('handler', { team: 'Network' })];

const calm = (await raise(emma, { title: 'Slow VPN', category: 'network', priority: 'low' })).key;
const paused = (await raise(emma, { category: 'network' })).key;
const near = (await raise(emma, { category: 'network', priority: 'high' })).key;
const late = (await raise(emma, { priority: 'urgent', assessedPriority: 'urgent' })).key;
const done = (await raise(lin, { title: 'Printer toner', category: 'hardware' })).key;
for (const key of [paused, near]) await run(sam, commands.startTicket, { key });
await run(sam, commands.waitOnRequester, { key: paused });
await run(sam, commands.solveTicket, { key: done });
setTime('2027-03-15T12:30Z');

const keys = async (filter: TicketFilter, actor = sam) =>
  (await listTickets(desk, actor, filter)).tickets.map(({ key }) => key);

it.each<[TicketFilter, string[]]>([
  [{ view: 'mine' }, [near, paused]],
  [{ view: 'unassigned' }, [late, calm]],
  [{ view: 'team' }, [near, calm, paused]],
  [{ view: 'due_soon' }, [near]],
  [{ view: 'overdue' }, [late]],
  [{ view: 'waiting' }, [paused]],
  [{ view: 'team', status: 'new' }, [calm]],
  [{ view: 'team', query: 'printer', sort: 'oldest' }, [paused, near]],
  [{ sort: 'priority' }, [late, near, paused, calm]],
  [{ team: 'none' }, [done, late]],
  [{ category: 'network', priority: 'low', site: 'main' }, [calm]],
  [{ assignee: sam.person.email }, [near, paused]],
  [{ assignee: 'none', status: 'solved' }, [done]],
  [{ assignee: 'nobody@example.com' }, []],
])('lists %j', async (filter, expected) => {
  expect(await keys(filter)).toEqual(expected);
});

it('counts the views, for staff alone', async () => {
  expect(await countViews(desk, sam)).toMatchObject({ mine: { total: 2 }, team: { total: 3 }, overdue: { total: 1 } });
  await expect(countViews(desk, emma)).rejects.toMatchObject({ code: 'forbidden' });
});

it("refuses a queue's order for tickets that have ended", async () => {
  await expect(keys({ status: 'solved', sort: 'due' })).rejects.toMatchObject({ code: 'invalid' });
});

describe('with a long history', () => {
  const db = desk.connection.getClient().db(desk.connection.name);
  const history = 6_000;

  it('reads a small part of it for any first page', async () => {
    const original = await desk.models.tickets.findOne({ status: 'solved' }).orFail().lean();
    const copies = Array.from({ length: history }, (_, index) => ({
      ...original,
      _id: 5_000 + index,
      createdAt: new Date(+original.createdAt - (index + 1) * 3_600_000),
      ...(index % 2 === 0 && { team: 'Network', priority: 'low' }),
    }));
    await desk.models.tickets.insertMany(copies, { lean: true });
    await db.command({ profile: 2 });

    const lists: [TicketFilter, Actor, number][] = [
      [{}, sam, 1_000],
      [{ view: 'unassigned' }, sam, 2],
      [{ query: 'printer toner' }, sam, 1_000],
      [{ query: 'printer vpn' }, sam, 0],
      [{ query: 'printer fax' }, sam, 0],
      [{ query: 'printer' }, emma, 3],
      [{ query: 'printer vpn' }, lin, 0],
      [{ team: 'Network', priority: 'normal' }, sam, 1],
      [{ team: 'Network', priority: 'low' }, sam, 1_000],
      [{ status: 'solved', assignee: sam.person.email }, sam, 0],
    ];
    for (const [filter, actor, total] of lists) expect(await listTickets(desk, actor, filter)).toMatchObject({ total });

    const reads = await db
      .collection('system.profile')
      .find({ ns: /tickets$/ })
      .toArray();
    expect(reads.length).toBeGreaterThan(lists.length);
    const long = reads.filter((read) => Math.max(read.keysExamined, read.docsExamined) > history / 5);
    expect(long.map(({ command }) => JSON.stringify(command.pipeline))).toEqual([]);
  });
});
