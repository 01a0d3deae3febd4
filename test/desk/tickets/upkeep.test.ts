import { afterAll, beforeEach, expect, it } from 'vitest';
import { decideApproval } from '../../../server/desk/approvals.ts';
import { editPerson } from '../../../server/desk/people.ts';
import { refreshSettings } from '../../../server/desk/settings/policy.ts';
import { saveSite } from '../../../server/desk/settings/sites.ts';
import { officeWeek } from '../../../server/desk/sla/policy.ts';
import { saveTeam } from '../../../server/desk/teams.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { getHistory, getTicket } from '../../../server/desk/tickets/queries.ts';
import { closeSolvedTickets, watchOpenTickets } from '../../../server/desk/tickets/upkeep.ts';
import { monday, openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, setTime, heardBy } = await openTestDesk();
afterAll(() => desk.connection.close());
beforeEach(() => setTime(monday));
await saveTeam(desk, { name: 'Network', aliases: [], categories: ['network'] });
const [emma, grace] = [await hire('employee'), await hire('operator')];
await run(grace, saveSite, { name: 'Shanghai', zone: 'Asia/Shanghai', ...officeWeek });
await refreshSettings(desk);
const sam = await hire('handler', { team: 'Network' });
const wang = await hire('handler', { site: 'Shanghai', language: 'zh' });

async function twiceAt(time: string, job = watchOpenTickets) {
  setTime(time);
  await Promise.all([job(desk), job(desk)]);
}

it('warns the assignee once, in their own zone and language', async () => {
  const { key } = await raise(emma, { priority: 'high', category: 'network' });
  await run(wang, commands.startTicket, { key });
  await run(wang, commands.addComment, { key, text: 'Looking' });
  await twiceAt('2027-03-15T11:59Z');
  expect(await heardBy(wang, key)).toEqual([]);

  await twiceAt('2027-03-15T12:00Z');
  await twiceAt('2027-03-15T12:30Z');
  expect(await heardBy(wang, key)).toEqual([expect.stringMatching(/解决时限将于.*21:00/)]);
  expect(JSON.stringify([await heardBy(emma, key), await getHistory(desk, emma, key)])).not.toContain('due');
});

it('warns the team that nobody has responded', async () => {
  const { key } = await raise(emma, { priority: 'high', category: 'network' });
  await twiceAt('2027-03-15T09:45Z');
  expect((await heardBy(sam, key)).at(-1)).toContain('A first response is due by Mon 15 Mar, 10:00.');
  expect(await heardBy(grace, key)).toEqual([]);
});

it('reminds of an approval, then tells the operators each working day until it is decided', async () => {
  const { key, approval } = await raise(emma, { kind: 'access', category: 'network' });
  const escalations = async () => (await heardBy(grace, key)).filter((text) => text.includes('is late')).length;
  await twiceAt('2027-03-15T13:00Z');
  expect((await heardBy(sam, key)).at(-1)).toContain('is still needed');
  expect(await escalations()).toBe(0);

  await twiceAt('2027-03-15T17:00Z');
  await twiceAt('2027-03-16T16:59Z');
  expect(await escalations()).toBe(1);
  await twiceAt('2027-03-16T17:00Z');
  await run(sam, decideApproval, { id: approval ?? '', verdict: 'approve' });
  await twiceAt('2027-03-19T17:00Z');
  expect(await escalations()).toBe(2);
});

it('says at once when nobody is able to approve', async () => {
  const small = await openTestDesk();
  const alone = await small.hire('operator');
  const { key } = await small.raise(alone, { kind: 'access' });
  await watchOpenTickets(small.desk);
  await watchOpenTickets(small.desk);
  expect(await small.heardBy(alone, key)).toEqual([expect.stringContaining('Nobody can approve')]);
  await small.desk.connection.close();
});

it('closes a solved ticket after the set days, which can still be rated', async () => {
  const { key } = await raise(emma);
  await run(sam, commands.solveTicket, { key });
  await twiceAt('2027-03-29T08:59Z', closeSolvedTickets);
  expect(await getTicket(desk, emma, key)).toMatchObject({ status: 'solved' });

  await twiceAt('2027-03-29T09:00Z', closeSolvedTickets);
  expect(await getTicket(desk, emma, key)).toMatchObject({ status: 'closed', actions: ['share', 'rate'] });
  expect((await getHistory(desk, emma, key)).filter(({ type }) => type === 'closed')).toMatchObject([{ actor: null }]);
});

it('gives the open tickets of someone who is no longer a handler back to their team', async () => {
  const leaver = await hire('handler', { name: 'Leo', team: 'Network' });
  const [open, solved] = [await raise(emma, { category: 'network' }), await raise(emma)];
  for (const { key } of [open, solved]) await run(leaver, commands.startTicket, { key });
  await run(leaver, commands.solveTicket, { key: solved.key });
  await run(grace, editPerson, { id: leaver.person.id, role: 'employee' });

  await twiceAt(monday);
  expect(await getTicket(desk, sam, open.key)).toMatchObject({ status: 'new', assignee: null, team: 'Network' });
  expect((await heardBy(sam, open.key)).filter((text) => text.includes('Leo no longer handles'))).toHaveLength(1);
  expect(await getTicket(desk, sam, solved.key)).toMatchObject({ assignee: { name: 'Leo' } });
});
