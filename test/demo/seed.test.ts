import { afterAll, expect, it } from 'vitest';
import { people } from '../../server/demo/company.ts';
import { demoSignIns, seedDemo } from '../../server/demo/seed.ts';
import { decideApproval, listApprovals } from '../../server/desk/approvals.ts';
import type { Actor } from '../../server/desk/change.ts';
import { queuedNotices } from '../../server/desk/delivery/notifications.ts';
import { searchArticles } from '../../server/desk/knowledge/articles.ts';
import { findServices } from '../../server/desk/knowledge/services.ts';
import { findPersonByEmail } from '../../server/desk/people.ts';
import { listTickets } from '../../server/desk/tickets/list.ts';
import { closeSolvedTickets, watchOpenTickets } from '../../server/desk/tickets/upkeep.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise } = await openTestDesk({ timeZone: 'Europe/London', at: '2027-04-01T10:00Z' });
afterAll(() => desk.connection.close());

// A run that was killed has left someone behind, and now two servers start together.
await hire('employee', people[0]);
await Promise.all([seedDemo(desk), seedDemo(desk)]);
await seedDemo(desk);

async function signIn(index: number): Promise<Actor> {
  const person = await findPersonByEmail(desk, demoSignIns[index] ?? '');
  if (!person) throw new Error('The sample company lacks someone whom it offers for sign-in.');
  return { person, origin: { channel: 'http' } };
}
const [emma, lin, handler] = [await signIn(0), await signIn(1), await signIn(2)];

it('makes one company, however often it runs', async () => {
  expect(demoSignIns).toHaveLength(5);
  expect(await desk.models.people.countDocuments()).toBe(people.length);
  const { tickets, total } = await listTickets(desk, handler, { limit: 200 });
  expect([total, tickets[0]?.key, tickets.at(-1)?.key]).toEqual([200, 'IT-1200', 'IT-1001']);
  expect(new Set(tickets.map(({ status }) => status)).size).toBe(6);
  expect(tickets.some(({ overdue }) => overdue)).toBe(true);
});

it('has histories that run forward, within the last 90 days', async () => {
  const events = await desk.models.events.find().sort({ ticket: 1, version: 1 }).lean();
  const daysAgo = events.map(({ at }) => (+desk.clock() - +at) / 86_400_000);
  expect(Math.min(...daysAgo)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...daysAgo)).toBeLessThan(90);
  expect(events.filter((event, index) => event.version > 1 && +event.at < Number(events[index - 1]?.at))).toEqual([]);
  expect(events.some(({ internal }) => internal)).toBe(true);
  expect(await queuedNotices(desk, 1)).toEqual([]);
});

it('gives each employee on offer a varied handful', async () => {
  for (const employee of [emma, lin]) {
    const { tickets } = await listTickets(desk, employee);
    const states = tickets.map(({ status, waitingOn }) => waitingOn ?? status);
    expect(states).toEqual(['approval', 'in_progress', 'requester', 'solved', 'closed', 'closed']);
  }
});

it('has two sites, ratings and followers, and leaves the jobs nothing to do', async () => {
  expect([emma.person.timeZone, lin.person.timeZone]).toEqual(['Europe/London', 'Asia/Shanghai']);
  expect(await desk.models.tickets.distinct('site')).toEqual(['main', 'shanghai']);
  expect(await desk.models.tickets.countDocuments({ 'rating.score': { $gte: 1 } })).toBeGreaterThan(50);
  expect(await desk.models.tickets.countDocuments({ followers: { $size: 1 } })).toBeGreaterThan(2);

  const events = await desk.models.events.countDocuments();
  await Promise.all([watchOpenTickets(desk), closeSolvedTickets(desk)]);
  expect(await desk.models.events.countDocuments()).toBe(events);
});

it('has a service down', async () => {
  expect((await findServices(desk, emma))[0]?.state).toBe('down');
});

it.each([
  ['where do I download the VPN client?', 'vpn-setup'],
  ['VPN怎么配置', 'vpn-setup'],
  ['I need an automatic reply while I am on holiday', 'out-of-office'],
  ['可以用自己的U盘吗', 'usb-and-personal-devices'],
  ['访客怎么连无线网', 'guest-wifi'],
  ['what is a good recipe for pancakes?', undefined],
])('answers "%s" with %s', async (query, slug) => {
  expect((await searchArticles(desk, emma, { query }))[0]?.slug).toBe(slug);
});

it('can be worked like any desk', async () => {
  const pending = await listApprovals(desk, handler);
  expect(pending.length).toBeGreaterThan(2);
  for (const { id } of pending) await run(handler, decideApproval, { id, verdict: 'approve', reason: 'Called back' });
  expect(await listApprovals(desk, handler)).toEqual([]);
  expect((await raise(emma)).key).toBe('IT-1201');
});
