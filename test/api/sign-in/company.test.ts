// One desk on two servers. The first has a mail server and trusts a proxy; the second has neither.
import { parse } from 'csv-parse/sync';
import { Types } from 'mongoose';
import { afterAll, describe, expect, test } from 'vitest';
import { startSession } from '../../../server/api/sign-in/sessions.ts';
import { accountsOf, sessionsOf } from '../../../server/desk/accounts/records.ts';
import { sendDue } from '../../../server/desk/delivery/queue.ts';
import { addPerson } from '../../../server/desk/people.ts';
import { openMailer } from '../../../server/platform/mail.ts';
import { startMailServer } from '../../support/receivers.ts';
import { clientOf, openTab, patiently, startTestServer } from '../../support/server.ts';

const publicUrl = 'https://help.example.com';
const password = 'a long enough password';
const mail = await startMailServer();
const one = await startTestServer({
  demo: false,
  env: { PUBLIC_URL: publicUrl, SMTP_URL: mail.url, TRUSTED_PROXIES: '10.0.0.5, 127.0.0.0/8' },
});
const two = await startTestServer({
  demo: false,
  env: { MONGODB_URI: one.env.MONGODB_URI, TRUSTED_PROXIES: 'none' },
});
const { desk } = one;
afterAll(async () => {
  await Promise.all([one.close(), two.close()]);
  await mail.stop();
});

async function hire(login: string, role = 'employee') {
  const person = await addPerson(desk, { name: login, email: `${login}@example.com`, role });
  return clientOf(one.url, { person, token: (await startSession(desk, person)).secret });
}

const operator = await hire('ada', 'operator');
const remove = ({ token }, path: string) => one.stranger().delete(path).auth(token, { type: 'bearer' });
const inviteMany = (body: object) => operator.post('/api/people/invitations', body);
const pathOf = (text: string) => `/api/invitations/${/\/join\/([\w-]+)/.exec(text)?.[1]}`;
const audit = (action: string) => desk.models.audit.find({ action }).sort({ _id: 1 }).lean();

async function mailsTo(email: string, count: number) {
  const received = async () => {
    await sendDue(desk, 'mail', openMailer({ smtpUrl: mail.url }, publicUrl).send);
    return mail.mailFor({ person: { email } });
  };
  await expect.poll(received, patiently).toHaveLength(count);
  return received();
}

test('the checklist follows the desk’s data, and keeps skips', async () => {
  const states = async (url = one.url) => {
    const { steps } = (await clientOf(url, operator).get('/api/first-run').expect(200)).body;
    return steps.flatMap(({ id, state }) => (state === 'todo' ? [] : `${id} ${state}`));
  };
  expect([await states(), await states(two.url)]).toEqual([['address done'], []]);

  mail.refusals.set(operator.person.email, 550);
  await operator.post('/api/delivery/test').expect(200);
  await operator.patch('/api/first-run', { step: 'teams', skipped: true }).expect(200);
  expect(await states()).toEqual(['address done', 'teams skipped']);

  mail.refusals.clear();
  await operator.post('/api/delivery/test').expect(200);
  await operator.post('/api/settings/teams', { name: 'Network', aliases: [], categories: [] }).expect(200);
  const [site] = desk.sla.sites;
  await operator.post('/api/settings/sites', { ...site, name: 'Shanghai', zone: 'Asia/Shanghai' }).expect(200);
  expect(await states()).toEqual(['address done', 'sites done', 'teams done', 'mail done']);

  await operator.post('/api/services', { name: { en: 'VPN' } }).expect(200);
  expect(await states()).toEqual(['address done', 'sites done', 'teams done', 'services done', 'mail done']);
  await operator.post('/api/articles', { en: { title: 'VPN', body: 'Install the client.' } }).expect(200);
  for (const accountId of ['first', 'second']) {
    expect((await states()).slice(5)).toEqual(['articles done']);
    await accountsOf(desk).insertOne({ accountId, providerId: 'credential', userId: new Types.ObjectId() });
  }
  expect((await states()).slice(5)).toEqual(['sign-in done', 'articles done']);
});

describe('a password and a session that version 0.1 stored', () => {
  const secret = 'DLxE6m3PBuZyL8X8AOy1MSK2LopNCBOz';
  const cookie = `__Secure-deskhand.session_token=${secret}.4%2B%2Fe5MOmiB7%2FWHFdFcFk0VVIONnqQoxnfErcEQzZEu4%3D`;
  const hash =
    '76974a558c57d34cb5f4ef63451641d5:a43c5766fe10254def085c02d5c0f737656f27eab6c92c29264873a3ce7e02ea675664710822fa8f' +
    '0ce911e07e1d0fd8a8b03290e6c090902269922351bf73be';
  const signIn = (server, given: string) =>
    server
      .stranger()
      .post('/api/auth/sign-in/email')
      .set({ 'X-Forwarded-For': '192.0.2.7', 'X-Forwarded-Proto': 'https' })
      .send({ email: 'old@example.com', password: given });

  test('still work, and use prolongs the session', async () => {
    const { person } = await hire('old');
    const userId = new Types.ObjectId(person.id);
    await accountsOf(desk).insertOne({ accountId: person.id, providerId: 'credential', userId, password: hash });
    await sessionsOf(desk).insertOne({ token: secret, userId, expiresAt: new Date(Date.now() + 600_000) });

    const session = await one.stranger().get('/api/session').set({ cookie });
    expect(session.body.person).toEqual(person);
    expect(session.get('Set-Cookie')?.[0]).toMatch(/Max-Age=259\d{4};.*HttpOnly; Secure/);
    await clientOf(two.url, { token: secret, person }).get('/api/tickets').expect(200);
    await signIn(one, 'ｐassword 密码 from 0.1').expect(200);
  });

  test('are guarded by one allowance on all servers, and audited with an address that can be believed', async () => {
    await desk.connection.collection('sign_in_attempts').insertOne({
      key: 'account:old@example.com',
      points: 8,
      expire: new Date(Date.now() + 600_000),
    });
    await signIn(two, 'a guess').expect(401);
    await signIn(one, 'a guess').expect(401);
    await signIn(two, 'a guess').expect(429);
    expect(await audit('signIn')).toMatchObject([
      { outcome: 'done', actor: { email: 'old@example.com' }, values: { method: 'password', address: '192.0.2.7' } },
      { outcome: 'refused', actor: { id: 'stranger' }, values: { email: 'old@example.com', address: '127.0.0.1' } },
      { outcome: 'refused', values: { address: '192.0.2.7' } },
    ]);
  });

  test('are replaced through a mailed link, which only someone with a password gets', async () => {
    const forgot = (email: string, server = one) => server.stranger().post('/api/auth/forgotten').send({ email });
    await forgot('old@example.com', two).expect(409);
    for (const login of ['nobody', 'hal', 'Old']) await forgot(`${login}@example.com`).expect(200, {});
    const [{ text }] = await mailsTo('old@example.com', 1);
    expect(await audit('mailForgottenLink')).toHaveLength(1);

    await one.stranger().post(pathOf(text)).send({ password }).expect(200);
    await one.stranger().post(pathOf(text)).send({ password }).expect(404);
    expect((await one.stranger().get('/api/session').set({ cookie })).body.person).toBeNull();
    await signIn(two, password).expect(200);
  });
});

describe('an API token', () => {
  async function withToken(login: string, role?: string) {
    const owner = await hire(login, role);
    const { id, token } = (await owner.post('/api/me/tokens', { name: 'Nightly script' }).expect(200)).body;
    const script = clientOf(two.url, { token, person: owner.person });
    return { owner, id, script, tab: await script.openTab() };
  }

  test('with a lifetime works until then, and is refused before the database has deleted it', async () => {
    const owner = await hire('tia');
    const create = async () => (await owner.post('/api/me/tokens', { name: 'For a week', days: 7 }).expect(200)).body;
    const [fresh, old] = [await create(), await create()];
    expect((Date.parse(fresh.expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(7, 1);
    await sessionsOf(desk).updateOne({ _id: new Types.ObjectId(old.id) }, { $set: { expiresAt: new Date() } });
    await clientOf(two.url, { ...owner, token: old.token })
      .get('/api/tickets')
      .expect(401);
    await clientOf(two.url, { ...owner, token: fresh.token })
      .get('/api/session')
      .expect(200);
    const { tokens } = (await owner.get('/api/me/tokens')).body;
    expect(tokens).toContainEqual(expect.objectContaining({ id: fresh.id, expiresAt: fresh.expiresAt }));
  });

  test('is shown once, works on any server, and ends there when revoked', async () => {
    const { owner, id, script, tab } = await withToken('tom');
    await script.get('/api/tickets').expect(200);
    await script.post('/api/me/tokens', { name: 'Its heir' }).expect(403);
    const { tokens } = (await owner.get('/api/me/tokens')).body;
    expect(tokens).toMatchObject([{ id, name: 'Nightly script', lastUsedAt: expect.any(String), expiresAt: null }]);
    const stored = await sessionsOf(desk).findOne({ _id: new Types.ObjectId(id) });
    expect(JSON.stringify([tokens, stored, await audit('createApiToken')])).not.toContain(script.token);
    await clientOf(two.url, { ...script, token: stored.token })
      .get('/api/tickets')
      .expect(401);

    await remove(operator, `/api/me/tokens/${id}`).expect(404);
    await remove(owner, `/api/me/tokens/${id}`).expect(200);
    await expect.poll(() => tab.socket.connected, patiently).toBe(false);
    await script.get('/api/tickets').expect(401);
    await owner.get('/api/tickets').expect(200);
    expect(await audit('revokeApiToken')).toMatchObject([
      { outcome: 'refused' },
      { values: { name: 'Nightly script' } },
    ]);
  });

  test('loses its person’s role, and then their place, on another server’s open socket', async () => {
    const { owner, script, tab } = await withToken('grace', 'operator');
    const path = `/api/people/${owner.person.id}`;
    const { link } = (await owner.post('/api/invitations', { name: 'G', email: 'g@example.com', role: 'operator' }))
      .body;
    await operator.patch(path, { role: 'employee' }).expect(200);
    const [, own] = [await one.raise(operator), await one.raise(owner)];
    const heard = () => tab.changes.filter(({ kind }) => kind === 'ticket');
    await expect.poll(heard, patiently).toEqual([{ kind: 'ticket', key: own.key }]);
    await script.get('/api/people').expect(403);
    await one.stranger().get(pathOf(link)).expect(404);

    await remove(owner, `/api/people/${operator.person.id}`).expect(403);
    await remove(operator, `/api/people/${operator.person.id}`).expect(409);
    await remove(operator, path).expect(200);
    await expect.poll(() => tab.socket.connected, patiently).toBe(false);
    await operator.patch(path, { role: 'handler' }).expect(409);
    await operator.post(`${path}/restore`).expect(200);
    for (const client of [script, owner]) await client.get('/api/tickets').expect(401);
  });
});

test('a socket is refused to the plain HTTP twin of a secure desk', async () => {
  const cookie = `__Secure-deskhand.session_token=${operator.token}`;
  const extraHeaders = { cookie, host: 'help.example.com', origin: 'http://help.example.com' };
  await expect(openTab(one.url, { extraHeaders })).rejects.toMatchObject({ data: { code: 'forbidden' } });
});

describe('recovery', () => {
  const ask = (email: string, server = one) =>
    server.stranger().post('/api/auth/recovery').send({ name: 'Emma', email, contact: '+86 138 0013 8000' });

  test('answers alike for anyone, and reaches handlers as nobody’s, marked unverified', async () => {
    const [emma, handler] = [await hire('emma'), await hire('priya', 'handler')];
    for (const { email } of [emma.person, handler.person, { email: 'nobody@example.com' }]) {
      await ask(email).expect(200, {});
    }
    expect((await emma.get('/api/tickets')).body.tickets).toEqual([]);

    const { approvals } = (await handler.get('/api/approvals')).body;
    expect(approvals.map(({ forPerson }) => forPerson.name)).toEqual(['emma@example.com', 'nobody@example.com']);
    const [{ id, ticket }] = approvals;
    expect((await handler.get(`/api/tickets/${ticket}`)).body).toMatchObject({
      title: 'UNVERIFIED: cannot sign in as emma@example.com',
      description: expect.stringContaining('+86 138 0013 8000'),
      requester: { email: 'unverified@imported.invalid' },
    });
    await handler.post(`/api/approvals/${id}`, { verdict: 'approve' }).expect(400);
    await handler.post(`/api/approvals/${id}`, { verdict: 'approve', reason: 'Called her manager' }).expect(200);
    expect(JSON.stringify((await operator.get('/api/people')).body)).not.toContain('unverified');
    for (const file of ['tickets.csv', 'audit.csv']) {
      const { text } = await operator.get(`/api/${file}`);
      expect(text).toContain('Unverified 未核实');
      expect(text).not.toContain('imported.invalid');
    }
  });

  test('is limited across servers', async () => {
    await ask('NOBODY@example.com', two).expect(200);
    await ask('nobody@example.com').expect(200);
    await ask('nobody@example.com', two).expect(429).expect('Retry-After', /^\d+$/);
  });
});

describe('invitations in bulk', () => {
  test('go by mail to pasted addresses and a selection, and say who was left out', async () => {
    const [known, gone] = [await hire('known'), await hire('gone')];
    await remove(operator, `/api/people/${gone.person.id}`).expect(200);
    const body = {
      text: '李明 <ming@example.com>; oops@; gone@example.com',
      people: [known.person.id],
      role: 'handler',
    };
    await clientOf(two.url, operator)
      .post('/api/people/invitations', { ...body, by: 'mail' })
      .expect(409);
    await known.post('/api/people/invitations', { ...body, by: 'preview' }).expect(403);
    await inviteMany({ ...body, by: 'preview' }).expect(200);
    expect(await audit('inviteMany')).toEqual([]);

    const { invited, skipped } = (await inviteMany({ ...body, by: 'mail' }).expect(200)).body;
    expect(invited).toEqual([
      { name: '李明', email: 'ming@example.com', hasAccount: false },
      { name: 'known', email: 'known@example.com', hasAccount: true },
    ]);
    expect(skipped).toEqual([
      { text: 'oops@', reason: 'unreadable' },
      { text: 'gone@example.com', reason: 'removed' },
    ]);
    const [[welcome], [reset]] = [await mailsTo('ming@example.com', 1), await mailsTo('known@example.com', 1)];
    expect(welcome.subject).toContain('邀请');
    expect((await one.stranger().get(pathOf(welcome.text))).body).toMatchObject({ role: 'handler' });
    expect((await one.stranger().get(pathOf(reset.text))).body).toMatchObject({ role: 'employee', hasAccount: true });

    await remove(operator, '/api/people/invitations/ming@example.com').expect(200);
    await one.stranger().get(pathOf(welcome.text)).expect(404);
  });

  test('give 2,000 links at once as a file, and refuse more than 5,000', async () => {
    const list = (length: number) => Array.from({ length }, (_, n) => `"Lee, Ann" <ann${n}@example.com>`).join('\r\n');
    for (const text of [list(5_001), '@ '.repeat(400_000)]) await inviteMany({ text, by: 'links' }).expect(413);
    const rows = parse((await inviteMany({ text: list(2_000), by: 'links' })).body.csv, { bom: true, columns: true });
    expect(new Set(rows.map(({ link }) => link)).size).toBe(2_000);
    const { body } = await two.stranger().get(pathOf(rows.at(-1).link));
    expect(body).toMatchObject({ name: 'Lee, Ann', email: 'ann1999@example.com' });
  });
});

test('the people CSV leaves out those who were removed', async () => {
  const { person } = await hire('leaver');
  const listed = async () => (await operator.get('/api/people.csv').expect(200)).text;
  expect(await listed()).toContain(person.email);
  await remove(operator, `/api/people/${person.id}`).expect(200);
  expect(await listed()).not.toContain(person.email);
});
