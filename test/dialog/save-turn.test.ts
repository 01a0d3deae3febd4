import { afterAll, expect, it } from 'vitest';
import { StaleChange } from '../../server/desk/change.ts';
import { markDelivered, queuedNotices } from '../../server/desk/delivery/notifications.ts';
import { createTicket } from '../../server/desk/tickets/create.ts';
import { saveTurn } from '../../server/dialog/save-turn.ts';
import { TurnLog, turnsOf } from '../../server/dialog/turn-log.ts';
import { openTestDesk } from '../support/desk.ts';

const { desk, hire, raise } = await openTestDesk();
await TurnLog.open(desk);
const store = { desk, turns: turnsOf(desk) };
const [employee] = await Promise.all([hire('employee'), hire('handler')]);
afterAll(() => desk.connection.close());

const filing = (title) => createTicket(desk, employee, { kind: 'incident', title, description: '' });
const save = (id, ...changes) => saveTurn(store, { record: { _id: id, person: id, causes: [id], part: 0 }, changes });
const outcomes = async (saves) => (await Promise.allSettled(saves)).map(({ status }) => status);
const titled = (title) => desk.models.tickets.find({ title }).lean();

it('saves all that belongs to each of many tickets filed at once', async () => {
  const changes = await Promise.all(Array.from({ length: 30 }, () => filing('Together')));
  await Promise.all(changes.map((change, at) => save(`together ${at}`, change)));

  const tickets = await titled('Together');
  expect(tickets).toHaveLength(30);
  for (const { _id } of tickets) {
    expect(await desk.models.events.countDocuments({ ticket: _id, type: 'created' })).toBe(1);
    expect(await desk.models.outbox.countDocuments({ ticket: _id })).toBe(1);
    expect(await desk.models.audit.countDocuments({ ticket: `IT-${_id}` })).toBe(1);
  }
});

it('saves nothing of a turn that has lost its place, and all of those beside it', async () => {
  await save('taken');
  const [first, lost, last] = await Promise.all([filing('Beside'), filing('Lost'), filing('Beside')]);
  const saves = [save('first', first), save('taken', lost), save('last', last)];

  expect(await outcomes(saves)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await titled('Beside')).toHaveLength(2);
  expect(await titled('Lost')).toEqual([]);
});

it('lets only one of two turns deliver the same notice', async () => {
  const { key } = await raise(employee);
  const { id } = (await queuedNotices(desk, 100)).find(({ ticket }) => ticket === key);
  const settled = await Promise.allSettled(['one', 'other'].map((turn) => save(turn, markDelivered(desk, id))));

  expect(settled.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(StaleChange)]);
  expect(await store.turns.countDocuments({ _id: { $in: ['one', 'other'] } })).toBe(1);
});

it('runs the whole of a change that wraps a new ticket', async () => {
  const inner = await filing('Wrapped');
  const apply = async (session) => {
    await inner.apply(session);
    await desk.models.counters.insertMany([{ _id: 'wrapped', value: 1 }], { session });
  };
  await Promise.all([save('wrapped', { ...inner, apply }), save('plain', await filing('Plain'))]);

  expect(await desk.models.counters.exists({ _id: 'wrapped' })).toBeTruthy();
});
