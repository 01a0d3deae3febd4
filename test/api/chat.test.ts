import { randomUUID } from 'node:crypto';
import { once } from 'node:events';

import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { clientOf, patiently, startTestServer, type TestServer } from '../support/server.ts';

const rateLimit = 8;
const fault = 'My laptop will not turn on any more';

let one: TestServer;
let two: TestServer;
beforeAll(async () => {
  one = await startTestServer({ env: { CHAT_RATE_LIMIT: `${rateLimit}` } });
  two = await startTestServer({ env: one.env });
});
afterAll(() => Promise.all([one.close(), two.close()]));

const message = (text: string) => ({ id: randomUUID(), text });
const ofType = (type: string, events) => events.find((event) => event.type === type);
const transcript = async (who, after = 0) => (await who.get(`/api/chat/events?after=${after}`).expect(200)).body.events;

describe('two servers', () => {
  test('three confirmations at once, from two tabs, raise one ticket and give its key to all', async () => {
    const here = await one.signIn();
    const there = clientOf(two.url, here);
    const [first, second] = [await here.openTab(), await there.openTab()];
    const { dialog } = ofType('confirmation', await here.say(fault));

    const answers = await Promise.all([
      first.socket.emitWithAck('chat:answer', { dialog, answer: 'confirm' }),
      second.socket.emitWithAck('chat:answer', { dialog, answer: 'confirm' }),
      there.post(`/api/chat/dialogs/${dialog}`, { answer: 'confirm' }).then(({ body }) => body),
    ]);
    const { tickets } = (await here.get('/api/tickets')).body;
    expect(tickets).toHaveLength(1);
    expect(answers.map(({ events }) => ofType('result', events).ticket)).toEqual(Array(3).fill(tickets[0].key));
  });

  test('a request begun in one tab is confirmed in another, and both see everything once', async () => {
    const here = await one.signIn();
    const there = clientOf(two.url, here);
    const [first, bystander] = [await here.openTab(), await (await two.signIn('operator')).openTab()];
    await first.socket.emitWithAck('chat:message', message(fault));

    const reloaded = (await there.get('/api/chat/events?latest=true')).body.events;
    const second = await there.openTab();
    const { dialog } = ofType('confirmation', reloaded);
    await second.socket.emitWithAck('chat:answer', { dialog, answer: 'confirm' });

    const all = await transcript(here);
    expect(all.flatMap(({ closes = [] }) => closes)).toContain(dialog);
    await expect.poll(() => first.events, patiently).toEqual(all);
    await expect
      .poll(() => second.events.filter(({ seq }) => seq > reloaded.at(-1).seq), patiently)
      .toEqual(all.slice(reloaded.length));
    expect(bystander.events).toEqual([]);
  });

  test('a message whose acknowledgement was lost is sent again and acts once', async () => {
    const here = await one.signIn();
    const { key } = await one.raise(here);
    const sent = message(`add to ${key}: rebooted twice`);
    const tab = await here.openTab();
    tab.socket.emit('chat:message', sent).disconnect();

    const there = await clientOf(two.url, here).openTab();
    const { events } = await there.socket.emitWithAck('chat:message', sent);
    expect(await here.say(sent.text, sent.id)).toEqual(events);
    expect(await transcript(here)).toEqual(events);
    expect((await here.get(`/api/tickets/${key}`)).body.comments).toMatchObject([{ text: 'rebooted twice' }]);
  });

  test('what happened while a laptop slept is there on waking, once and in order', async () => {
    const [sleeper, handler] = [await one.signIn(), await two.signIn('handler')];
    const { key, approval } = await one.raise(sleeper, { kind: 'access' });
    const lastSeen = (await sleeper.say('hello')).at(-1)?.seq;

    await handler.post(`/api/approvals/${approval}`, { verdict: 'approve' }).expect(200);
    await handler.post(`/api/tickets/${key}/comments`, { text: 'It is set up' }).expect(200);
    await expect
      .poll(() => transcript(sleeper, lastSeen), patiently)
      .toMatchObject([
        { type: 'notice', ticket: key, text: expect.stringContaining('approved') },
        { type: 'notice', ticket: key, text: expect.stringContaining('It is set up') },
      ]);
  });

  test('pages hear of the changes that they may see, and a new role reaches open sockets', async () => {
    const [operator, owner] = [await one.signIn('operator'), await one.signIn()];
    const [demoted, promoted] = [await two.signIn('handler'), await two.signIn()];
    const [demotedTab, promotedTab, ownerTab] = await Promise.all(
      [demoted, promoted, owner].map((who) => who.openTab()),
    );
    await demoted.get('/api/handoffs').expect(200);

    await operator.patch(`/api/people/${demoted.person.id}`, { role: 'employee' }).expect(200);
    await operator.patch(`/api/people/${promoted.person.id}`, { role: 'handler' }).expect(200);
    const [{ key }, own] = [await one.raise(owner), await one.raise(demoted)];

    await expect.poll(() => demotedTab.changes, patiently).toContainEqual({ kind: 'ticket', key: own.key });
    expect(demotedTab.changes).not.toContainEqual({ kind: 'ticket', key });
    await expect.poll(() => promotedTab.changes, patiently).toContainEqual({ kind: 'ticket', key });
    await expect.poll(() => ownerTab.changes, patiently).toEqual([{ kind: 'ticket', key }]);
    await demoted.get('/api/handoffs').expect(403);
  });
});

describe('a conversation', () => {
  test('offers starters', async () => {
    const asker = await one.signIn();
    expect((await asker.get('/api/chat/starters')).body.starters.length).toBeGreaterThan(0);
  });
});

describe('bad input', () => {
  test('a message may have 20,000 characters and no more', async () => {
    const person = await one.signIn();
    const { socket } = await person.openTab();
    const refusal = { error: { code: 'too_large', message: expect.stringContaining('20,000') } };
    expect((await person.post('/api/chat/messages', message('x'.repeat(20_001))).expect(413)).body).toEqual(refusal);
    expect(await socket.emitWithAck('chat:message', message('长'.repeat(1_000_000)))).toEqual(refusal);
    await person.post('/api/chat/messages', message('x'.repeat(5_000_000))).expect(413);
    expect(await transcript(person)).toEqual([]);
    expect(await person.say('长'.repeat(20_000))).not.toEqual([]);
  });

  test('malformed events are refused, and the socket goes on working', async () => {
    const { socket } = await (await one.signIn()).openTab();
    const malformed = [
      ['chat:message'],
      ['chat:message', null],
      ['chat:message', 'hello'],
      ['chat:message', Buffer.from('hello')],
      ['chat:message', { id: { $ne: null }, text: 'hello' }],
      ['chat:message', { id: 'a', text: 7 }],
      ['chat:answer', { dialog: 'a', answer: 'maybe' }],
      ['chat:answer', { dialog: 'a', answer: 'confirm', slots: { reason: { $gt: '' } } }],
      ['constructor', {}],
      ['error', {}],
    ];
    for (const [name, ...args] of malformed) {
      expect(await socket.emitWithAck(name, ...args)).toMatchObject({ error: { code: 'invalid' } });
    }
    socket.emit('chat:message', { text: 'no id' }, 'no function');
    expect(await once(socket, 'chat:error')).toEqual([{ error: { code: 'invalid', message: '"id" is missing.' } }]);
    expect((await socket.emitWithAck('chat:message', message('hello'))).events).not.toEqual([]);
  });

  test('an event past all reason closes only its own socket, with the code for "too big"', async () => {
    const person = await one.signIn();
    const [{ socket }, other] = [await person.openTab(), await person.openTab()];
    socket.emit('chat:message', message('x'.repeat(5_000_000)));
    const [, details] = await once(socket, 'disconnect');
    expect(details.context.code).toBe(1009);
    expect((await other.socket.emitWithAck('chat:message', message('hello'))).events).not.toEqual([]);
  });

  test('one allowance covers socket and HTTP, for that person alone', async () => {
    const person = await one.signIn();
    const { socket } = await person.openTab();
    for (let sent = 1; sent < rateLimit; sent++) await socket.emitWithAck('chat:message', message('hello'));
    const { dialog } = ofType('confirmation', await person.say(fault));

    await person.post('/api/chat/messages', message('hello')).expect(429).expect('Retry-After', /^\d+$/);
    expect((await socket.emitWithAck('chat:message', message('hello'))).error.code).toBe('rate_limited');
    await person.post(`/api/chat/dialogs/${dialog}`, { answer: 'cancel' }).expect(200);
    await (await one.signIn()).say('hello');
  });
});
