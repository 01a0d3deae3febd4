// Every route, socket event and built-in skill, as each role and as a stranger.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { allRoutes } from '../../server/api/http.ts';
import { startSession } from '../../server/api/sign-in/sessions.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { openTab, patiently } from '../support/server.ts';
import { audiences, openCast, secretsFrom } from './cast.ts';
import { routeRules } from './route-rules.ts';
import { skillRules } from './skill-rules.ts';

const cast = await openCast();
const { server, people } = cast;
afterAll(server.close);

const given = (values, caller?) => (typeof values === 'function' ? values(cast, caller) : values);

function expectNoSecret(name: string, shown: unknown) {
  const secrets = secretsFrom(name);
  if (secrets) expect(JSON.stringify(shown), name).not.toMatch(secrets);
}

const changesBy = (name: string) =>
  server.desk.models.audit.countDocuments({
    'actor.id': people[name].person.id,
    outcome: { $ne: 'refused' },
    action: { $ne: 'saveFile' },
  });

describe('routes', () => {
  // Every service is there and every option on, so that no route is left out.
  const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });
  const routes = allRoutes(anything);

  async function call(address: string, rule, token?: string, caller?) {
    const { body = {}, query = {}, file, ...parts } = await given(rule.call, caller);
    const [method, path] = address.split(' ');
    const request = server
      .stranger()
      [method.toLowerCase()](path.replace(/:(\w+)/g, (_, name) => parts[name] ?? 'none'));
    if (token) request.auth(token, { type: 'bearer' });
    if (file) request.attach('file', Buffer.from('x'), 'x.log');
    else if (method !== 'GET') request.send(body);
    const response = await request.query(query).responseType('blob');
    return { status: response.status, text: String(response.body) };
  }

  test('each has a rule, in route-rules.ts', () => {
    expect(Object.keys(routeRules).sort()).toEqual(routes.map(({ address }) => address).sort());
  });

  const rules = Object.entries(routeRules);

  test.each(rules.filter(([, { audience }]) => audience === 'anyone'))('%s is for anyone', async (address, rule) => {
    expect(routes.find((route) => route.address === address).access).toBe('anyone');
    const { secret } = await startSession(server.desk, people.operator.person);
    for (const token of [undefined, secret]) {
      const { status, text } = await call(address, rule, token);
      expect(status, text).toBe(rule.status);
      expectNoSecret('stranger', text);
    }
  });

  test.each(rules.filter(([, { audience }]) => audience !== 'anyone'))('%s', async (address, rule) => {
    expect((await call(address, rule)).status).toBe(401);
    for (const name of audiences.everyone) {
      const isAllowed = audiences[rule.audience].includes(name);
      const before = isAllowed || (await changesBy(name));
      const { status, text } = await call(address, rule, people[name].token, people[name]);
      expect(isAllowed ? rule.allowed : rule.refused, `${name}: ${text}`).toContain(status);
      if (!isAllowed) expect(await changesBy(name), name).toBe(before);
      expectNoSecret(name, text);
    }
  });

  test('nobody can attach an upload of the owner’s to a ticket or a message of their own', async () => {
    const files = [await people.owner.upload('kumquat')];
    for (const caller of [people.outsider, people.operator]) {
      const { key } = await server.raise(caller);
      await caller.post(`/api/tickets/${key}/attachments`, { files }).expect(404);
      expectNoSecret('outsider', (await caller.post('/api/chat/messages', { id: 'borrowed', text: '', files })).body);
      await caller.get(`/api/files/${files[0]}`).expect(404);
    }
  });
});

describe('socket events', () => {
  /** Who may send each about the owner's ticket or dialog, and then who hears each when the owner acts. */
  const sent = {
    'chat:message': {
      audience: 'readers',
      payload: ({ key }) => ({ id: randomUUID(), text: `What is the status of ${key}?` }),
    },
    'chat:answer': { audience: 'owner', payload: async () => ({ dialog: await cast.newDialog(), answer: 'confirm' }) },
  };
  const heard = { 'chat:event': 'owner', 'chat:error': 'owner', 'desk:changed': 'readers' };

  test('each has a rule', () => {
    const sources = ['server/protocol/chat.ts', 'server/api/live/sockets.ts'].map((path) => readFileSync(path, 'utf8'));
    const names = new Set(sources.join().match(/(?<=')(?!node:)\w+:[\w-]+(?=')/g));
    expect(Object.keys({ ...sent, ...heard }).sort()).toEqual([...names].sort());
  });

  test('a stranger cannot connect', async () => {
    for (const auth of [{}, { token: 'guessed' }]) {
      await expect(openTab(server.url, { auth })).rejects.toMatchObject({ data: { code: 'unauthenticated' } });
    }
  });

  test.each(Object.entries(sent))('%s', async (event, { audience, payload }) => {
    for (const name of audiences.everyone) {
      const { socket } = await people[name].openTab();
      const answer = await socket.emitWithAck(event, await given(payload));
      const hasRun = (answer.events ?? []).some(({ status }) => status === 'ok');
      expect(hasRun, name).toBe(audiences[audience].includes(name));
      expectNoSecret(name, answer);
      socket.close();
    }
  });

  test('what the owner does is heard by those who may know', async () => {
    const key = await cast.newTicket();
    const tabs = await Promise.all(
      audiences.everyone.map(async (name) => ({ name, ...(await people[name].openTab()) })),
    );
    const hearers = { 'chat:event': new Set(), 'chat:error': new Set(), 'desk:changed': new Set() };
    for (const { name, socket } of tabs) {
      socket.onAny((event, news) => {
        if (news.id === 'private' || news.key === key || news.error) hearers[event].add(name);
      });
    }
    const { socket } = tabs.find(({ name }) => name === 'owner');
    await new Promise((resolve) => socket.once('chat:error', resolve).emit('chat:message', {}));
    await people.owner.say('hello', 'private');
    await people.owner.ok(`tickets/${key}/comments`, { text: 'Any news?' });
    // Each tab is told things in order, so one that hears its own message has heard all that came before.
    for (const { name, events } of tabs) {
      await people[name].say('hello', 'last');
      await expect.poll(() => events.some(({ id }) => id === 'last'), patiently).toBe(true);
    }
    for (const [event, audience] of Object.entries(heard)) expect(hearers[event]).toEqual(new Set(audiences[audience]));
  });
});

describe('skills', () => {
  test('each has a rule, in skill-rules.ts', () => {
    const { skills } = loadRegistry(['skills'], tools);
    expect(Object.keys(skillRules).sort()).toEqual(skills.map(({ name }) => name).sort());
  });

  async function ticketFor({ ticket, audience }) {
    const key = audience === 'readers' ? cast.key : await cast.newTicket();
    if (ticket === 'solved') await people.owner.ok(`tickets/${key}/actions`, { action: 'solve' });
    return { ticket_id: key };
  }

  test.each(Object.entries(skillRules))('%s', async (skill, rule) => {
    for (const name of audiences.everyone) {
      const caller = people[name];
      const slots = { ...(await given(rule.slots, caller)), ...(rule.ticket && (await ticketFor(rule))) };
      const before = await changesBy(name);
      const first = await caller.press(skill, slots);
      const last = first.type === 'confirmation' ? await caller.confirm(first) : first;
      if (audiences[rule.audience].includes(name)) {
        expect(['ok', 'approval_requested'], `${name}: ${last.text}`).toContain(last.status ?? last.type);
      } else {
        expect([first.status, await changesBy(name)], `${name}: ${first.text}`).toEqual(['refused', before]);
      }
      expectNoSecret(name, [first, last]);
      if (skill === 'escalate_to_human') await caller.ok('chat/handoff/leave');
    }
  });

  test('a dialog about one’s own ticket cannot be edited into one about the owner’s', async () => {
    const { outsider, owner } = people;
    const [mine, theirs] = [(await server.raise(outsider)).key, await cast.newTicket()];
    const { dialog } = await outsider.press('cancel_ticket', { ticket_id: mine });
    const edit = { answer: 'confirm', slots: { ticket_id: theirs } };
    expectNoSecret('outsider', (await outsider.post(`/api/chat/dialogs/${dialog}`, edit)).body);
    expect((await owner.get(`/api/tickets/${theirs}`)).body.status).toBe('new');
  });
});
