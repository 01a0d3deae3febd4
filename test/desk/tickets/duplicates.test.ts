import { afterAll, expect, it } from 'vitest';
import { getNotifications } from '../../../server/desk/delivery/notifications.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { getTicket, getTicketDetail } from '../../../server/desk/tickets/queries.ts';
import { openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, heardBy } = await openTestDesk();
afterAll(() => desk.connection.close());
const [emma, lin] = [await hire('employee', { name: 'Emma' }), await hire('employee', { name: 'Lin' })];
const sam = await hire('handler', { name: 'Sam' });

async function merged(follow = false) {
  const survivor = (await raise(emma, { title: 'Payslips will not print' })).key;
  const duplicate = (await raise(lin, { title: 'Contract stuck in printer' })).key;
  await run(sam, commands.mergeTicket, { key: duplicate, into: survivor, follow });
  return { survivor, duplicate };
}

it("tells the duplicate's requester the outcome, and neither requester anything of the other", async () => {
  const { survivor, duplicate } = await merged();
  await run(sam, commands.solveTicket, { key: survivor, resolution: 'Cleared the payroll queue' });

  const detail = await getTicketDetail(desk, lin, duplicate);
  expect(detail).toMatchObject({ status: 'closed', mergedInto: survivor, mayOpenSurvivor: false, dueAt: null });
  const heard = await heardBy(lin, duplicate);
  expect(heard.at(-1)).toContain(`${survivor}, which this ticket was merged into, is solved`);
  expect(JSON.stringify([detail, heard])).not.toMatch(/Emma|Payslips|payroll/);
  await expect(getTicket(desk, lin, survivor)).rejects.toMatchObject({ code: 'not_found' });

  const emmas = [await getTicketDetail(desk, emma, survivor), await getNotifications(desk, emma, survivor)];
  expect(JSON.stringify(emmas)).not.toMatch(new RegExp(`Lin|Contract|${duplicate}`));
});

it('shows the survivor to a requester who is made its follower, and tells them the outcome once', async () => {
  const { survivor, duplicate } = await merged(true);
  await run(sam, commands.solveTicket, { key: survivor });
  expect(await getTicketDetail(desk, lin, duplicate)).toMatchObject({ mayOpenSurvivor: true });
  const heard = [...(await heardBy(lin, duplicate)), ...(await heardBy(lin, survivor))];
  expect(heard.filter((text) => text.includes('solved'))).toHaveLength(1);
});

it('passes the outcome down a chain of merges', async () => {
  const { survivor, duplicate } = await merged();
  const last = (await raise(emma)).key;
  await run(sam, commands.mergeTicket, { key: survivor, into: last });
  await run(emma, commands.cancelTicket, { key: last });
  expect((await heardBy(lin, duplicate)).at(-1)).toContain('Reopen this one if you still need help');
});

it('is undone by reopening the duplicate', async () => {
  const { survivor, duplicate } = await merged();
  const { ticket } = await run(lin, commands.reopenTicket, { key: duplicate, reason: 'Another printer' });
  expect(ticket).toMatchObject({ status: 'new', mergedInto: null, dueAt: expect.any(String) });
  await run(sam, commands.solveTicket, { key: survivor });
  expect((await heardBy(lin, duplicate)).join()).not.toContain('is solved');
});

it('refuses a pending approval on either side, and the ticket itself', async () => {
  const [plain, access] = [(await raise(emma)).key, (await raise(lin, { kind: 'access' })).key];
  await expect(run(sam, commands.mergeTicket, { key: plain, into: access })).rejects.toThrow('approval pending');
  await expect(run(sam, commands.mergeTicket, { key: access, into: plain })).rejects.toThrow('approval pending');
  await expect(run(sam, commands.mergeTicket, { key: plain, into: plain })).rejects.toThrow('into itself');
});

it('keeps one of two tickets that are merged into each other at once', async () => {
  const [one, two] = [(await raise(emma)).key, (await raise(lin)).key];
  const merges = await Promise.allSettled([
    run(sam, commands.mergeTicket, { key: one, into: two }),
    run(sam, commands.mergeTicket, { key: two, into: one }),
  ]);
  expect(merges.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

it('reads the clocks of a duplicate as merged, until it is reopened', async () => {
  const { duplicate } = await merged();
  const clocks = async () => (await getTicketDetail(desk, lin, duplicate)).sla;
  expect(await clocks()).toMatchObject({ response: { state: 'merged' }, resolution: { state: 'merged' } });
  await run(lin, commands.reopenTicket, { key: duplicate, reason: 'Mine is another printer' });
  expect(await clocks()).toMatchObject({ resolution: { state: 'running' } });
});
