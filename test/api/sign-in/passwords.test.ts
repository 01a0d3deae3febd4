import type request from 'supertest';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { allRoutes } from '../../../server/api/http.ts';
import { inviteFirstOperator } from '../../../server/api/sign-in/invitations.ts';
import { clientOf, openTab, patiently, startTestServer, type TestServer } from '../../support/server.ts';

const password = 'a long enough password';
const publicUrl = 'https://help.example.com';
const week = 7 * 24 * 60 * 60 * 1000;

let server: TestServer;
let now = new Date();
let operator: ReturnType<typeof clientOf>;
let founding: request.Response[];

const pathOf = (link = '') => link.replace(`${publicUrl}/join/`, '/api/invitations/');
const accept = (link?: string, body = {}) =>
  server
    .stranger()
    .post(pathOf(link))
    .send({ password, ...body });
const signIn = (email: string, given = password) =>
  server.stranger().post('/api/auth/sign-in/email').send({ email, password: given });
const cookieOf = (response: request.Response) => response.get('Set-Cookie')?.[0]?.split(';')[0] ?? '';

async function invite(email: string, role = 'employee'): Promise<string> {
  return (await operator.post('/api/invitations', { email, name: 'Wen Li', role }).expect(200)).body.link;
}

async function join(email: string, role?: string) {
  const response = await accept(await invite(email, role)).expect(200);
  return { ...clientOf(server.url, response.body), cookie: cookieOf(response) };
}

beforeAll(async () => {
  server = await startTestServer({ demo: false, env: { PUBLIC_URL: publicUrl }, clock: () => now });
  await accept(server.firstOperatorLink).expect(400);
  const links = [server.firstOperatorLink, server.firstOperatorLink, await inviteFirstOperator(server.desk, publicUrl)];
  founding = await Promise.all(links.map((link, n) => accept(link, { name: 'Ada', email: `ada${n}@example.com` })));
  operator = clientOf(server.url, founding.find(({ ok }) => ok)?.body);
});
afterAll(() => server.close());

describe('an empty desk', () => {
  test('makes one first operator, however many race for its links', async () => {
    expect(founding.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
    expect((await operator.get('/api/people')).body.people).toMatchObject([{ name: 'Ada', role: 'operator' }]);
    expect(await inviteFirstOperator(server.desk, publicUrl)).toBeUndefined();
  });

  test.each(['/api/demo/sign-in', '/api/auth/sign-up/email', '/api/auth/update-user'])('has no %s', async (path) => {
    const { body } = await server
      .stranger()
      .post(path)
      .send({ email: 'x@example.com', name: 'X', password })
      .expect(404);
    expect(body.error.code).toBe('not_found');
  });

  test('shows a stranger only what signing in needs', async () => {
    const routes = allRoutes({ desk: server.desk, catalog: {}, demo: false });
    expect(routes.filter(({ access }) => access === 'anyone').map(({ address }) => address)).toEqual([
      'GET /healthz',
      'GET /api/session',
      'GET /api/auth/methods',
      'POST /api/auth/sign-in/email',
      'POST /api/auth/sign-out',
      'GET /api/invitations/:token',
      'POST /api/invitations/:token',
      'GET /api/auth/oidc',
      'GET /api/auth/oidc/callback',
      'POST /api/auth/forgotten',
      'POST /api/auth/recovery',
      'GET /metrics',
    ]);
    for (const { address } of routes.filter(({ access }) => access !== 'anyone')) {
      const [method, path] = address.split(' ');
      const { status } = await server.stranger()[method.toLowerCase()](path).set('Authorization', 'Bearer made-up');
      expect([address, status]).toEqual([address, 401]);
    }
    await server.stranger().get('/api/session').expect(200, { person: null, timeZone: 'UTC', warnings: [] });
    await expect(openTab(server.url, {})).rejects.toMatchObject({ data: { code: 'unauthenticated' } });
  });
});

describe('an invitation', () => {
  test('works once, for the address and role that the operator chose', async () => {
    const link = await invite('Wen@Example.com', 'handler');
    const invited = { name: 'Wen Li', email: 'wen@example.com', role: 'handler' };
    await server
      .stranger()
      .get(pathOf(link))
      .expect(200, { ...invited, hasAccount: false });
    expect((await accept(link, { password: 'short' }).expect(400)).body.error.message).toContain('at least 10');

    const joined = await accept(link, { email: 'other@example.com', role: 'operator', language: 'zh' }).expect(200);
    expect(joined.body.person).toMatchObject({ ...invited, language: 'zh' });
    expect(joined.get('Set-Cookie')?.[0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    await accept(link).expect(404);
    await signIn('WEN@example.com').expect(200);
  });

  test('ends when it is replaced or a week old', async () => {
    const [first, second] = [await invite('late@example.com'), await invite('late@example.com')];
    await accept(first).expect(404);
    await server.stranger().get(pathOf(second)).expect(200);
    now = new Date(now.getTime() + week);
    await accept(second).expect(404);
  });

  test('is for operators to give', async () => {
    const handler = await join('handler@example.com', 'handler');
    await handler.post('/api/invitations', { email: 'x@example.com', name: 'X', role: 'operator' }).expect(403);
    await handler.patch(`/api/people/${handler.person.id}`, { role: 'operator' }).expect(403);
    const { body } = await handler.patch('/api/me', { language: 'zh', role: 'operator' }).expect(200);
    expect(body.person).toMatchObject({ language: 'zh', role: 'handler' });
  });

  test('lets a locked-out person back in with their own role, and ends their old sessions', async () => {
    const email = 'forgetful@example.com';
    const before = await join(email, 'handler');
    const tab = await before.openTab();
    const guesses = await Promise.all(Array.from({ length: 12 }, (_, n) => signIn(email, `guess ${n}`)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    await signIn(email).expect(429).expect('Retry-After', /^\d+$/);

    await accept(await invite(email, 'employee'), { password: 'a new long password' }).expect(200);
    await signIn(email).expect(401);
    expect((await signIn(email, 'a new long password').expect(200)).body.person).toEqual(before.person);
    await before.get('/api/tickets').expect(401);
    await expect.poll(() => tab.socket.connected, patiently).toBe(false);
  });
});

describe('a session', () => {
  test('is refused in the same words for an unknown address and a wrong password', async () => {
    const unknown = await signIn('nobody@example.com').set('Accept-Language', 'zh-CN,en;q=0.8').expect(401);
    expect(unknown.body).toEqual({ error: { code: 'unauthenticated', message: '邮箱或密码不正确。' } });
    await signIn(operator.person.email, 'wrong').set('Accept-Language', 'zh').expect(401, unknown.body);
  });

  test('by cookie takes writes and sockets from our own pages only', async () => {
    const { cookie } = await join('cookie@example.com');
    const write = (Origin: string, more = {}) =>
      server
        .stranger()
        .patch('/api/me')
        .set({ cookie, Origin, ...more })
        .send({ language: 'en' });
    await write(publicUrl).expect(200);
    await write(server.url).expect(200);
    await write('https://elsewhere.example').expect(403);
    await write('null').expect(403);
    await write('https://elsewhere.example', { Authorization: 'Bearer not.valid' }).expect(401);

    const connect = (origin: string, auth = {}) => openTab(server.url, { extraHeaders: { cookie, origin }, auth });
    expect((await connect(publicUrl)).socket.connected).toBe(true);
    await expect(connect('https://elsewhere.example')).rejects.toMatchObject({ data: { code: 'forbidden' } });
    await expect(connect('https://elsewhere.example', { token: 'x' })).rejects.toThrow('sign in');
    await expect(connect(publicUrl, { token: '令牌' })).rejects.toThrow('sign in');
  });

  test('ends at sign-out, with its sockets and no others', async () => {
    const laptop = await join('two-devices@example.com');
    const phone = clientOf(server.url, (await signIn(laptop.person.email)).body);
    const [laptopTab, phoneTab] = [await laptop.openTab(), await phone.openTab()];
    const session = () => server.stranger().get('/api/session').set({ cookie: laptop.cookie });
    expect((await session()).body.person).toEqual(laptop.person);

    await server.stranger().post('/api/auth/sign-out').set({ cookie: laptop.cookie }).expect(200);
    expect((await session()).body.person).toBeNull();
    await expect.poll(() => laptopTab.socket.connected, patiently).toBe(false);
    expect(phoneTab.socket.connected).toBe(true);
    await phone.get('/api/tickets').expect(200);
  });
});

test('a password is changed with the current one, which ends every other session and token', async () => {
  const laptop = await join('changer@example.com');
  const phone = clientOf(server.url, (await signIn(laptop.person.email)).body);
  const { token } = (await laptop.post('/api/me/tokens', { name: 'Script' })).body;
  const script = clientOf(server.url, { token, person: laptop.person });
  const change = (who, current: string) => who.post('/api/me/password', { current, password: 'a newer password' });
  await laptop.get('/api/me/password').expect(200, { isSet: true });
  await change(laptop, 'a wrong guess').expect(400);
  await change(script, password).expect(403);

  await change(laptop, password).expect(200);
  await laptop.get('/api/tickets').expect(200);
  for (const other of [phone, script]) await other.get('/api/tickets').expect(401);
  await signIn(laptop.person.email).expect(401);
  await signIn(laptop.person.email, 'a newer password').expect(200);
});
