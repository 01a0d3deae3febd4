import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { OutcomeUnknown, Permanent } from '../../../server/executor/errors-outside.ts';
import { addressFault } from '../../../server/executor/http/addresses.ts';
import { liveCaller, networkAround } from '../../../server/executor/http/caller.ts';
import { settleAbandoned, stake } from '../../../server/executor/http/claims.ts';
import { buildRequest } from '../../../server/executor/http/request.ts';
import { secretsOf } from '../../../server/executor/http/secrets.ts';
import type { HttpCall } from '../../../server/registry/outside-schema.ts';
import { checkOutside } from '../../../server/registry/own-calls.ts';
import { tools } from '../../../server/tools/tools.ts';
import { openTestDesk } from '../../support/desk.ts';
import { openFarEnd } from './far-end.ts';

const [{ desk, hire, heardBy }, far, other] = await Promise.all([openTestDesk(), openFarEnd(), openFarEnd()]);
const [actor, operator] = [await hire('employee'), await hire('operator')];
afterAll(() => Promise.all([desk.connection.close(), far.close(), other.close()]));

const token = 'tok/9f+"Zq 7=x';
const variables = { SKILL_PERMIT__TOKEN: token, SKILL_OTHER__KEY: 'not-yours' };
const title = { en: 'Order a permit', zh: '申请停车证' };
const card = { name: 'permit', version: '1.0.0', title, permissions: { hosts: [far.host], secrets: ['TOKEN', 'KEY'] } };
const signed = { Authorization: 'Bearer {secrets.TOKEN}' };

function call(
  declared: Partial<HttpCall>,
  { hosts = [far.host], serverPort = 0, callId = randomUUID(), args = {} } = {},
) {
  // Every name is at the mocks' address, so no test asks a name server.
  const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
  const network = { own: networkAround(desk, { port: serverPort }).own, resolve };
  const skill = { ...card, permissions: { ...card.permissions, hosts } };
  const make = liveCaller(network, variables)(skill, 'http.it', { url: `${far.url}/it`, ...declared });
  return make({ desk, actor, callId, transcript: async () => [] }, args);
}

describe('addresses', () => {
  const own = { serverPort: 3000, databasePorts: [27017], machineAddresses: ['10.0.0.5'], publicHost: 'help.test' };

  test.each([
    ['https://api.test', '203.0.113.9', undefined],
    ['http://hr.test:3000', '10.0.0.6', undefined],
    ['http://localhost:4010', '::1', undefined],
    ['http://127.0.0.1:4010', '127.0.0.1', undefined],
    ['http://api.test:4010', '127.8.0.1', 'resolves to this machine; list it as localhost'],
    ['http://api.test:4010', '::ffff:127.0.0.1', 'resolves to this machine; list it as localhost'],
    ['http://localhost:3000', '127.0.0.1', 'is the desk itself'],
    ['http://api.test:3000', '::ffff:10.0.0.5', 'is the desk itself'],
    ['https://help.test.', '203.0.113.9', 'is the desk itself'],
    ['http://api.test:27017', '10.0.0.9', "is on the port of the desk's database"],
    ['http://api.test', '169.254.1.1', 'is a link-local or reserved address'],
    ['http://api.test', '::ffff:169.254.1.1', 'is a link-local or reserved address'],
    ['http://api.test', 'fe80::1', 'is a link-local or reserved address'],
    ['http://api.test', '0.0.0.0', 'is a link-local or reserved address'],
  ])('%s at %s: %s', (url, address, fault) => expect(addressFault(new URL(url), address, own)).toBe(fault));

  test("knows its database's port", () => {
    expect(networkAround(desk, { port: 0 }).own.databasePorts).toContain(desk.connection.port);
  });

  test('judges a name by what it resolves to, before anything is sent', async () => {
    far.answers(() => ({}));
    const named = (name: string) => call({ url: `http://${name}:${far.port}` }, { hosts: [`${name}:${far.port}`] });
    await expect(named('parking.test')).rejects.toThrow('resolves to this machine');
    await expect(call({}, { serverPort: far.port })).rejects.toThrow('is the desk itself');
    expect(far.heard).toEqual([]);
    expect((await named('localhost')).status).toBe(200);
  });
});

describe('a request', () => {
  test("keeps a person's text as text in the path, the query, a header and the body", () => {
    const declared: HttpCall = {
      method: 'POST',
      url: 'https://api.test/lots/{text}/spaces?a={text}',
      query: { b: '{text}', absent: '{missing}' },
      headers: { 'X-Note': 'by {text}' },
      body: { whole: '{text}', inside: ['<{text}>'], count: '{count}', absent: '{missing}' },
    };
    const nasty = fc.constantFrom('/', '..', '?', '#', '&b=', '\r\n', '"', '\\', '%2e', '{secrets.TOKEN}', '$&', '北');
    const texts = fc.string({ unit: fc.oneof(nasty, fc.string()) }).filter((text) => !/^\.{0,2}$/.test(text));
    const property = fc.property(texts, (text) => {
      const { url, headers, body = '' } = buildRequest(declared, { text, count: 2 }, secretsOf(card, variables));
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'lots', text, 'spaces']);
      expect([url.host, ...url.searchParams]).toEqual(['api.test', ['a', text], ['b', text]]);
      expect(headers['x-note']).toMatch(/^by [ -~]+$/);
      expect(JSON.parse(body)).toEqual({ whole: text, inside: [`<${text}>`], count: 2 });
    });
    fc.assert(property, { seed: 1 });
  });

  test('refuses an argument that would climb the path', async () => {
    await expect(call({ url: `${far.url}/lots/{lot}/x` }, { args: { lot: '..' } })).rejects.toThrow('{lot} cannot be');
  });

  test('sends a form, and takes an accepted status as an answer', async () => {
    far.answers((_, response) => response.writeHead(404).end('no such lot'));
    const declared: Partial<HttpCall> = { method: 'POST', reads: true, form: { q: '{q}' }, accept: [404] };
    expect(await call(declared, { args: { q: 'a&b=北' } })).toEqual({ status: 404, body: 'no such lot' });
    expect(far.heard[0]?.body).toBe('q=a%26b%3D%E5%8C%97');
  });

  test('fails on a reply that is too large, too slow, too deep or of the wrong shape', async () => {
    far.answers(() => 'x'.repeat(2_000));
    await expect(call({ max_kilobytes: 1 })).rejects.toThrow('more than 1024 bytes');
    await expect(call({ returns: { type: 'object' } })).rejects.toThrow('does not fit `returns`');
    far.answers(() => JSON.parse('['.repeat(200) + ']'.repeat(200)));
    await expect(call({})).rejects.toThrow('nested more than');
    far.answers((_, response) => void response.write('never ends'));
    await expect(call({ seconds: 0.1 })).rejects.toThrow('did not answer in time');
  });
});

describe('a secret', () => {
  test('is sent, and is taken out of every echo', async () => {
    far.answers(({ headers: { authorization = '' }, url }) => ({
      [authorization]: [authorization, url.search, encodeURIComponent(authorization), JSON.stringify(authorization)],
      encoded: ['', 'a', 'ab'].map((start) => btoa(start + authorization)),
    }));
    const { body } = await call({ headers: signed, query: { key: '{secrets.TOKEN}' } });
    expect(far.heard[0]?.headers.authorization).toBe(`Bearer ${token}`);
    expect(body).toEqual({
      'Bearer [secret]': ['Bearer [secret]', '?key=[secret]', 'Bearer%20[secret]', '"Bearer [secret]"'],
      encoded: Array(3).fill(expect.stringContaining('[secret]')),
    });
  });

  test('is in no error', async () => {
    far.answers((_, response) => response.setHeader('content-type', 'application/json').end(token));
    await expect(call({ headers: signed })).rejects.toThrow(/^[\d.:]+ sent a body that cannot be read$/);
    far.answers((_, response) => response.writeHead(500).end(token));
    await expect(call({ query: { key: '{secrets.TOKEN}' } })).rejects.toThrow(/^[\d.:]+ answered 500$/);
  });

  test("of another skill is out of reach, and the error names this skill's variable", async () => {
    await expect(call({ headers: { key: '{secrets.KEY}' } })).rejects.toThrow('SKILL_PERMIT__KEY is not set');
  });
});

describe('a redirect', () => {
  const sendTo = (location: string) => {
    other.answers(() => 'there');
    far.answers(({ url }, response) => (url.pathname === '/it' ? response.writeHead(302, { location }).end() : 'here'));
  };
  const both = { hosts: [far.host, other.host] };

  test('keeps the headers on the same host, and drops them for another', async () => {
    sendTo('/moved');
    expect((await call({ headers: signed })).body).toBe('here');
    expect(far.heard[1]?.headers.authorization).toBe(`Bearer ${token}`);
    sendTo(other.url);
    expect((await call({ headers: signed }, both)).body).toBe('there');
    expect(JSON.stringify(other.heard)).not.toContain('Bearer');
  });

  test('is refused to an unlisted host, with a secret in the address, or without end', async () => {
    sendTo(other.url);
    await expect(call({})).rejects.toThrow('is not under permissions.hosts');
    expect(other.heard).toEqual([]);
    sendTo(`${other.url}/?key=${encodeURIComponent(token)}`);
    await expect(call({}, both)).rejects.toThrow('with a secret in the address');
    expect(other.heard).toEqual([]);
    sendTo('/it');
    await expect(call({})).rejects.toThrow('more than 3 times');
  });
});

describe('a write', () => {
  const post: Partial<HttpCall> = { method: 'POST', headers: signed, body: { plate: '{plate}' } };
  const alerts = async () => (await heardBy(operator)).length;

  test('is sent once however many race, and all get its answer', async () => {
    far.answers(({ headers }) => ({ id: 7, echo: headers.authorization }));
    const same = { callId: randomUUID(), args: { plate: 'A1' } };
    const replies = await Promise.all([1, 2, 3].map(() => call(post, same)));
    expect(replies).toEqual(Array(3).fill({ status: 200, body: { id: 7, echo: 'Bearer [secret]' } }));
    await expect(call(post, { ...same, args: { plate: 'B2' } })).rejects.toThrow('Your changes were not sent');
    expect(far.heard).toHaveLength(1);
    const idempotencyKey = far.heard[0]?.headers['idempotency-key'];
    expect(await desk.models.audit.countDocuments({ 'values.idempotencyKey': idempotencyKey })).toBe(1);
  });

  test('has failed when it was turned down, or never left', async () => {
    far.answers((_, response) => response.writeHead(422).end());
    await expect(call(post)).rejects.toThrow(Permanent);
    await expect(call(post, { serverPort: far.port })).rejects.toThrow(Permanent);
  });

  test.each<[string, Parameters<typeof far.answers>[0]]>([
    ['a dropped connection', (_, response) => response.destroy()],
    ['a 502', (_, response) => response.writeHead(502).end()],
    ['a redirect', (_, response) => response.writeHead(307, { location: '/again' }).end()],
  ])('has an unknown outcome after %s, and is not repeated', async (_, answer) => {
    far.answers(answer);
    const [same, before] = [{ callId: randomUUID() }, await alerts()];
    await expect(call(post, same)).rejects.toThrow(OutcomeUnknown);
    await expect(call(post, same)).rejects.toThrow("I can't tell whether “Order a permit” went through");
    expect([far.heard.length, await alerts()]).toEqual([1, before + 1]);
  });

  test('that a stopped server claimed is never sent, and its person is told even without asking again', async () => {
    far.answers(() => ({}));
    const [retried, forgotten, before] = [randomUUID(), randomUUID(), await alerts()];
    const claim = { skill: 'permit', title, call: 'http.it', input: '', idempotencyKey: 'k', until: new Date() };
    for (const _id of [retried, forgotten]) await stake(desk, actor, { _id, ...claim });
    await expect(call(post, { callId: retried })).rejects.toThrow(OutcomeUnknown);
    await Promise.all([settleAbandoned(desk), settleAbandoned(desk)]);
    expect(await heardBy(actor)).toEqual([expect.stringContaining("I can't tell whether")]);
    expect([far.heard.length, await alerts()]).toEqual([0, before + 2]);
  });
});

test.each<[Partial<HttpCall>, string]>([
  [{ url: 'https://{host}/x' }, 'the host must be written out'],
  [{ url: 'https://elsewhere.test/x' }, 'elsewhere.test is not under permissions.hosts'],
  [{ url: 'file:///x' }, 'must be an address'],
  [{ url: `http://me:pw@${far.host}` }, 'put credentials in a header'],
  [{ headers: { key: '{secrets.OTHER}' } }, 'OTHER is not under permissions.secrets'],
  [{ headers: { Host: 'help.test' } }, 'Host is set by the desk'],
  [{ body: {} }, 'a GET has no body'],
  [{ returns: { properties: { id: { pattern: '(a+)+$' } } } }, 'pattern is not one of'],
  [{ returns: { type: 'object', required: ['id'] }, example: {} }, 'id is missing'],
  [{ method: 'DELETE' }, 'a probe may only read'],
])('a card with %j is refused: %s', (declared, message) => {
  const http = { it: { url: far.url, ...declared } };
  const faults = [...checkOutside({ ...card, http, probe_steps: [{ call: 'http.it' }] }, tools)];
  expect(faults.map((fault) => fault.message)).toEqual([expect.stringContaining(message)]);
});
