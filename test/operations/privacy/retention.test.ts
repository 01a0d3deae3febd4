import { afterAll, expect, test } from 'vitest';
import { versionFigures } from '../../../server/catalog/figures.ts';
import { countOutcomes } from '../../../server/dialog/outcomes.ts';
import { turnsOf } from '../../../server/dialog/turn-log.ts';
import { learningStore } from '../../../server/learning/store.ts';
import { expireOldData } from '../../../server/operations/privacy/retention/expire.ts';
import { defaultRetention } from '../../../server/protocol/privacy.ts';
import { collectionsWith } from '../../support/everything-stored.ts';
import { startTestServer } from '../../support/server.ts';
import { hire, noticesDelivered } from '../../support/staff.ts';

const day = 86_400_000;
let daysAhead = 0;
const server = await startTestServer({ demo: false, clock: () => new Date(Date.now() + daysAhead * day) });
afterAll(server.close);
const { desk } = server;
const [operator, employee] = [await hire(server, 'Olive', 'operator'), await hire(server, 'Eve')];

const { key } = await server.raise(employee, { title: 'The vxplotter' });
await employee.ok(`tickets/${key}/attachments`, { files: [await employee.upload('vxattached')] });
await employee.upload('zqloose');
await employee.press('query_ticket_status', { ticket_id: key }, 'A zqquestion');
await operator.ok('presence', { available: true });
await employee.press('escalate_to_human');
const [{ id: handoff }] = (await operator.get('/api/handoffs')).body.handoffs;
await operator.ok(`handoffs/${handoff}/join`);
await operator.ok(`handoffs/${handoff}/messages`, { text: 'A zqanswer' });
await operator.ok(`handoffs/${handoff}/hand-back`);
await noticesDelivered(server);
await learningStore(desk).archive.insertOne({ _id: 'old', at: desk.clock(), text: 'A zqfailure' });
// More than one batch, all of one moment.
const sample = await turnsOf(desk).findOne({ 'trace.runs.skill': 'query_ticket_status' });
await turnsOf(desk).insertMany(
  Array.from({ length: 230 }, (_, at) => ({ ...sample, _id: `${at}:1`, person: `${at}` })),
);

const setPeriods = (periods: object) =>
  server.stranger().put('/api/privacy/retention').auth(operator.token, { type: 'bearer' }).send(periods);
const periods = { traces: 10, archive: 20, conversations: 30, handoffs: 40 };
const holding = async (words: RegExp) => Object.keys(await collectionsWith(desk, words)).sort();
const eventsOf = async (query: string) => (await employee.get(`/api/chat/events?${query}`)).body;
const figures = async () => [
  await countOutcomes(desk, { start: new Date(0), end: new Date(Date.now() + day) }),
  await versionFigures(desk, 'query_ticket_status', new Date(0)),
];
async function expireOn(days: number) {
  daysAhead = days;
  await expireOldData(desk);
}

test('a new desk has periods, and one that began without them deletes nothing', async () => {
  expect((await operator.get('/api/privacy')).body.retention).toEqual(defaultRetention);
  await desk.models.settings.updateOne({ _id: 'desk' }, { $unset: { retention: '' } });
  const before = await holding(/zq(question|answer|failure|loose)/);
  await expireOn(5_000);
  expect(await holding(/zq(question|answer|failure|loose)/)).toEqual(before);
  expect(await turnsOf(desk).countDocuments({ 'trace.expired': true })).toBe(0);
});

test('periods are checked, and their change is audited', async () => {
  for (const traces of [0, 6, 10.5, '30', 4_000, undefined]) await setPeriods({ ...periods, traces }).expect(400);
  expect((await setPeriods(periods).expect(200)).body.retention).toEqual(periods);
  const row = await desk.models.audit.findOne({ action: 'setRetention', outcome: 'done' }).lean();
  expect(row).toMatchObject({ actor: { name: 'Olive' }, values: { from: { traces: null }, to: periods } });
});

test('each kind goes at its own time, and the figures and the tickets stay', async () => {
  const traced = async () => JSON.stringify(await turnsOf(desk).distinct('trace'));
  await expireOn(9);
  const [before, chat] = [await figures(), await eventsOf('latest=true')];
  expect(await traced()).toContain('vxplotter');

  await expireOn(11);
  expect(await traced()).not.toMatch(/vxplotter|IT-\d/);
  expect(await eventsOf('latest=true')).toEqual(chat);
  expect(await holding(/zqfailure/)).toEqual(['archive']);

  await expireOn(31);
  expect(await holding(/zq(question|answer|failure|loosebytes)/)).toEqual(['handoffs']);
  expect(await eventsOf('after=0')).toEqual({ events: [], more: false });

  await expireOn(41);
  expect(await holding(/zq(question|answer)/)).toEqual([]);
  expect(await holding(/vxattachedbytes/)).toEqual(['attachments.chunks']);
  expect(await figures()).toEqual(before);

  await employee.press('query_ticket_status', { ticket_id: key });
  await expireOn(42);
  const last = chat.events.at(-1).seq;
  expect((await eventsOf('after=0')).events).toMatchObject([{ seq: last + 1 }, { seq: last + 2, status: 'ok' }]);
});
