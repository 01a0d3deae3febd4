import { afterAll, beforeEach, expect, it } from 'vitest';
import * as commands from '../../../server/desk/tickets/commands.ts';
import { getSla, getTicket } from '../../../server/desk/tickets/queries.ts';
import { monday, openTestDesk } from '../../support/desk.ts';

const { desk, run, hire, raise, setTime } = await openTestDesk();
afterAll(() => desk.connection.close());
beforeEach(() => setTime(monday));
const [emma, sam] = [await hire('employee'), await hire('handler')];

it('leaves out a wait on the requester when the priority is raised', async () => {
  const { key } = await raise(emma);
  setTime('2027-03-15T10:00Z');
  await run(sam, commands.waitOnRequester, { key, text: 'Which printer?' });
  setTime('2027-03-15T14:00Z');
  await run(emma, commands.addComment, { key, text: 'By the kitchen.' });
  const { ticket } = await run(sam, commands.setPriority, { key, priority: 'high' });

  expect(ticket).toMatchObject({ dueAt: '2027-03-15T17:00:00.000Z', overdue: false });
  expect(await getSla(desk, emma, key)).toMatchObject({ state: 'running', targetMinutes: 240, minutesLeft: 180 });
});

it('is never overdue while paused', async () => {
  const { key } = await raise(emma, { priority: 'high' });
  await run(sam, commands.waitOnRequester, { key });
  setTime('2027-04-15T10:00Z');
  expect(await getTicket(desk, emma, key)).toMatchObject({ dueAt: null, overdue: false });
  expect(await getSla(desk, emma, key)).toMatchObject({ state: 'paused', minutesLeft: 240 });
});

it('runs during a wait for approval', async () => {
  const { key } = await raise(emma, { kind: 'access', priority: 'high' });
  setTime('2027-03-15T13:30Z');
  expect(await getSla(desk, emma, key)).toMatchObject({ state: 'overdue', minutesLeft: -30 });
});

it('stops when solved, and goes on from there when reopened', async () => {
  const { key } = await raise(emma, { priority: 'high' });
  setTime('2027-03-15T12:00Z');
  await run(sam, commands.solveTicket, { key });
  setTime('2027-03-17T09:00Z');
  expect(await getSla(desk, emma, key)).toMatchObject({ state: 'met', minutesLeft: 60 });

  const { ticket } = await run(emma, commands.reopenTicket, { key, reason: 'It is back.' });
  expect(ticket).toMatchObject({ dueAt: '2027-03-17T10:00:00.000Z', solvedAt: null });
  setTime('2027-03-17T10:01Z');
  await run(sam, commands.solveTicket, { key });
  expect(await getSla(desk, emma, key)).toMatchObject({ state: 'missed', minutesLeft: -1 });
});
