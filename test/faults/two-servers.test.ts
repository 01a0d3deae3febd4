// Two servers on a mongod of their own, which the tests may break.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { MongoNetworkError } from 'mongodb';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';

import { type Member, startMember } from '../../scripts/faults/replica-set.ts';
import { commit } from '../../server/desk/commit.ts';
import { clientOf, patiently, startTestServer, type TestServer } from '../support/server.ts';

const rateLimit = 6;
const folder = mkdtempSync(join(tmpdir(), 'deskhand-faults-'));
let mongod: Member;
let one: TestServer;
let two: TestServer;

beforeAll(async () => {
  mongod = await startMember(join(folder, 'db'));
  await mongod.ask({ replSetInitiate: {} });
  // So that only Deskhand can end an abandoned transaction.
  await mongod.ask({ setParameter: 1, transactionLifetimeLimitSeconds: 3_600 });
  const env = { MONGODB_URI: `mongodb://${mongod.host}/desk`, CHAT_RATE_LIMIT: `${rateLimit}`, LOG_LEVEL: 'silent' };
  one = await startTestServer({ env });
  two = await startTestServer({ env });
});
afterAll(async () => {
  await Promise.all([one.close(), two.close()]);
  await mongod.stop();
  rmSync(folder, { recursive: true });
});

const message = (text: string) => ({ id: randomUUID(), text });
const press = async (who, skill, slots = {}) =>
  (await who.post('/api/chat/messages', { ...message(skill), choice: { skill, slots } }).expect(200)).body.events.at(
    -1,
  );
const confirm = (who, { dialog }) => who.post(`/api/chat/dialogs/${dialog}`, { answer: 'confirm' });
const ticket = async (who, key) => (await who.get(`/api/tickets/${key}`).expect(200)).body;

async function onBoth() {
  const here = await one.signIn();
  return [here, clientOf(two.url, here)];
}

describe.concurrent('two servers', () => {
  test('a server that dies in mid-form holds up no turn, and its message can be sent again', async () => {
    const [here, there] = await onBoth();
    await press(here, 'create_incident_ticket', { description: 'Something is not right' });
    const session = await one.desk.connection.startSession();
    session.startTransaction();
    const nextPlace = { _id: `${here.person.id}:2`, person: here.person.id };
    await one.desk.connection.collection('turns').insertOne(nextPlace, { session });

    expect(await there.say('the whole team')).toMatchObject([{ seq: 3, type: 'user_message' }, { seq: 4 }]);
    const slots = { fault_type: 'network', impact: 'team' };
    expect((await there.say("it's a network fault")).at(-1)).toMatchObject({ type: 'confirmation', slots });
    await expect(session.commitTransaction()).rejects.toMatchObject({ codeName: 'NoSuchTransaction' });
  });

  test('a long transaction that is making progress is left alone', async () => {
    let attempts = 0;
    await commit(one.desk, [], async (session) => {
      attempts++;
      for (let step = 0; step < 20; step++) {
        await one.desk.models.counters.findOne({}, {}, { session });
        await sleep(250);
      }
    });
    expect(attempts).toBe(1);
  });

  test('two answers to a form, 10 ms apart and one to each, are both kept', async () => {
    const [here, there] = await onBoth();
    await press(here, 'create_incident_ticket', { description: 'Something is not right' });
    const turns = await Promise.all([
      here.say("it's a network fault"),
      sleep(10).then(() => there.say('the whole team')),
    ]);
    const events = turns.flat().sort((a, b) => a.seq - b.seq);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 3));
    expect(events.at(-1)).toMatchObject({ type: 'confirmation', slots: { fault_type: 'network', impact: 'team' } });
  });

  test('three confirmations at once notify each handler once', async ({ expect }) => {
    const [here, there] = await onBoth();
    const fault = { description: 'My mouse is dead', fault_type: 'hardware' };
    const dialog = await press(here, 'create_incident_ticket', fault);
    const [{ body }] = await Promise.all([here, there, there].map((who) => confirm(who, dialog).expect(200)));

    const turns = one.desk.connection.collection('turns');
    const key = body.events.at(-1).ticket;
    const owed = await one.desk.models.outbox.distinct('recipient.id', { ticket: Number(key.slice(3)) });
    const told = async () =>
      (await turns.find({ events: { $elemMatch: { type: 'notice', ticket: key } } }).toArray()).map((t) => t.person);
    expect(owed).not.toEqual([]);
    await expect.poll(async () => (await told()).sort(), patiently).toEqual(owed.sort());
  });

  test('of two verdicts at once the first stands, and a cancelled request cannot be approved', async () => {
    const [asker, ada, sam] = [await one.signIn(), await one.signIn('handler'), await two.signIn('handler')];
    const [disputed, cancelled] = [
      await one.raise(asker, { kind: 'access' }),
      await one.raise(asker, { kind: 'access' }),
    ];
    const [approving, rejecting] = await Promise.all([
      ada.post(`/api/approvals/${disputed.approval}`, { verdict: 'approve' }),
      sam.post(`/api/approvals/${disputed.approval}`, { verdict: 'reject' }),
    ]);
    expect([approving.status, rejecting.status].sort()).toEqual([200, 409]);
    expect((await ticket(asker, disputed.key)).status).toBe(approving.ok ? 'new' : 'cancelled');

    await asker.post(`/api/tickets/${cancelled.key}/actions`, { action: 'cancel' }).expect(200);
    await sam.post(`/api/approvals/${cancelled.approval}`, { verdict: 'approve' }).expect(409);
    expect((await ticket(asker, cancelled.key)).status).toBe('cancelled');
  });

  test("an older dialog's button never acts on the newer dialog's ticket", async () => {
    const [here, there] = await onBoth();
    const [older, newer] = [await one.raise(here), await one.raise(here)];
    const button = await press(here, 'cancel_ticket', { ticket_id: older.key });
    await press(there, 'cancel_ticket', { ticket_id: newer.key });

    const { ok } = await confirm(here, button);
    expect((await ticket(here, newer.key)).status).toBe('new');
    expect((await ticket(here, older.key)).status).toBe(ok ? 'cancelled' : 'new');
  });

  test('one allowance covers both, and each message is counted once', async ({ expect }) => {
    const [here, there] = await onBoth();
    const tabs = [await here.openTab(), await there.openTab()];
    for (let sent = 0; sent < rateLimit; sent++) {
      const events = await (sent % 2 ? here : there).say('hello');
      for (const tab of tabs) await expect.poll(() => tab.events, patiently).toContainEqual(events.at(-1));
    }
    for (const who of [here, there]) await who.post('/api/chat/messages', message('hello')).expect(429);
  });
});

test('a confirmation that meets a lost connection inside a step is not used up', async () => {
  const me = await one.signIn();
  const dialog = await press(me, 'create_incident_ticket', { description: 'My mouse is dead', fault_type: 'hardware' });
  vi.spyOn(one.desk.models.counters, 'findOneAndUpdate').mockImplementationOnce(() => {
    throw new MongoNetworkError('The connection closed');
  });
  await confirm(me, dialog).expect(503);
  expect((await confirm(me, dialog).expect(200)).body.events.at(-1)).toMatchObject({ status: 'ok' });
});

test('while the database is away every door says so, and service resumes unaided', async () => {
  const me = await one.signIn();
  const { key } = await one.raise(me);
  const tab = await me.openTab();
  const sent = message(`add to ${key}: rebooted twice`);
  const refusal = (words: string) => ({ code: 'unavailable', message: expect.stringContaining(words) });

  await mongod.end('SIGKILL');
  const cutShort = tab.socket.emitWithAck('chat:message', sent);
  await expect.poll(async () => (await one.stranger().get('/healthz')).status, patiently).toBe(503);
  expect(await cutShort).toEqual({ error: refusal('database') });
  expect(await tab.socket.emitWithAck('chat:message', sent)).toEqual({ error: refusal('cannot reach its database') });
  expect((await me.get('/api/tickets').expect(503)).body).toEqual({ error: refusal('cannot reach its database') });
  await expect(me.openTab()).rejects.toMatchObject({ data: refusal('cannot reach its database') });
  await one.stranger().get('/').expect(200);

  mongod.restart();
  await expect.poll(async () => (await tab.socket.emitWithAck('chat:message', sent)).events, patiently).toHaveLength(2);
  await expect.poll(() => tab.events, patiently).toHaveLength(2);
  await one.stranger().get('/healthz').expect(200);
  expect((await ticket(me, key)).comments).toMatchObject([{ text: 'rebooted twice' }]);
});
