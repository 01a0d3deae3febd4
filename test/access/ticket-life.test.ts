// One ticket's life, and then everything that each person can fetch, ask for or hear.
import { afterAll, expect, test, vi } from 'vitest';
import { collectionsWith } from '../support/everything-stored.ts';
import { patiently, startTestServer } from '../support/server.ts';

const server = await startTestServer({ clock: () => new Date('2027-03-17T10:00Z') });
afterAll(() => server.close());
const [owner, follower, outsider] = [await server.signIn(), await server.signIn(), await server.signIn()];
const [handler, colleague] = [await server.signIn('handler'), await server.signIn('handler')];
const tabs = new Map(
  await Promise.all([owner, follower, outsider].map(async (who) => [who, await who.openTab()] as const)),
);
const password = 'my password is Tr0ub4dor';

const asked = await owner.say(`My laptop will not turn on since I spilled kumquat juice, ${password}`);
const { dialog } = asked.find((event) => event.type === 'confirmation') ?? {};
const slots = { title: 'Plotter smears', description: 'On every page' };
const filed = await owner.post(`/api/chat/dialogs/${dialog}`, { answer: 'confirm', slots }).expect(200);
const key = filed.body.events.find(({ type }) => type === 'result').ticket;
const path = `/api/tickets/${key}`;
const press = async (who, body) => (await who.post(`${path}/actions`, body).expect(200)).body;

const { file } = (await owner.post('/api/files').attach('file', Buffer.from('x'), 'plotter.log')).body;
await owner.post(`${path}/attachments`, { files: [file.id] }).expect(200);
await press(owner, { action: 'share', email: follower.person.email });
await press(handler, { action: 'start' });
await colleague.post(`${path}/comments`, { text: `Suspect tampering, ${password}`, internal: true }).expect(200);
await follower.post(`${path}/comments`, { text: password }).expect(200);
const { approval } = await press(owner, { action: 'prioritize', priority: 'urgent', text: password });
await handler.post(`/api/approvals/${approval}`, { verdict: 'reject', reason: password }).expect(200);
await follower.post(`${path}/actions`, { action: 'cancel', text: password }).expect(403);
await handler.post('/api/tickets/bulk', { action: 'solve', text: password, tickets: [{ key }] }).expect(200);
await press(owner, { action: 'rate', score: 4, text: password });
await vi.waitUntil(async () => !(await server.desk.models.outbox.exists({ state: 'queued' })), patiently);

async function everythingFor(who) {
  const period = '2027-03-15~2027-03-21';
  const pages = [path, `${path}/similar`, `${path}/articles`, `/api/files/${file.id}`, `/api/reports?period=${period}`];
  const lists = ['tickets?scope=all', `tickets?q=${key}`, 'tickets.csv', 'tickets/counts', 'approvals', 'outages'];
  for (const skill of ['query_ticket_status', 'query_ticket_history', 'query_notification_history']) {
    await who
      .post('/api/chat/messages', { id: skill, text: key, choice: { skill, slots: { ticket_id: key } } })
      .expect(200);
  }
  const paths = [...pages, ...lists.map((list) => `/api/${list}`), '/api/chat/events'];
  const answers = await Promise.all(paths.map((each) => who.get(each)));
  return JSON.stringify([answers.map(({ text }) => text), tabs.get(who)?.events]);
}

const finds = async (who, word: string) =>
  (await who.get(`/api/tickets?q=${word}`)).body.tickets.some((found) => found.key === key);

test('staff see the note and the chat that raised it', async () => {
  expect(await everythingFor(handler)).toMatch(/tampering.*kumquat/);
  expect([await finds(handler, 'tampering'), await finds(handler, 'kumquat')]).toEqual([true, false]);
});

test('its requester sees no sign of the note', async () => {
  const seen = await everythingFor(owner);
  expect(seen).toContain('Plotter');
  expect(seen).not.toMatch(/tampering|internal note/);
  expect([await finds(owner, 'plotter'), await finds(owner, 'tampering')]).toEqual([true, false]);
});

test('a follower sees neither the note nor the chat', async () => {
  const seen = await everythingFor(follower);
  expect(seen).toContain('Plotter');
  expect(seen).not.toMatch(/tampering|internal note|kumquat/);
});

test('anyone else sees and hears nothing', async () => {
  expect(await everythingFor(outsider)).not.toMatch(/plotter|tampering|kumquat/i);
  expect(await finds(outsider, 'plotter')).toBe(false);
  expect(tabs.get(owner)?.changes).toContainEqual({ kind: 'ticket', key });
  expect(tabs.get(outsider)?.changes).not.toContainEqual({ kind: 'ticket', key });
});

test('the password is in no collection', async () => {
  expect(await collectionsWith(server.desk, /tr0ub4dor/i)).toEqual({});
});

test('the deadline of a merged duplicate names the ticket that it went into', async () => {
  const [duplicate, survivor] = [await server.raise(follower), await server.raise(owner)];
  await handler.post(`/api/tickets/${duplicate.key}/actions`, { action: 'merge', into: survivor.key }).expect(200);
  const events = await follower.say(`When is ${duplicate.key} due?`);
  expect(events.at(-1)?.text).toContain(
    `${duplicate.key} was merged into ${survivor.key}, so it has no deadline of its own.`,
  );
});
