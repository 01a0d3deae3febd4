import { Types } from 'mongoose';
import { afterAll, describe, expect, test } from 'vitest';
import { roleFor } from '../../../server/api/sign-in/admission.ts';
import { startSession } from '../../../server/api/sign-in/sessions.ts';
import { openSignIn } from '../../../server/api/sign-in/sign-in.ts';
import { sessionsOf } from '../../../server/desk/accounts/records.ts';
import { addPerson } from '../../../server/desk/people.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import { startIdentityProvider } from '../../support/identity-provider.ts';
import { clientOf, startTestServer } from '../../support/server.ts';

const provider = await startIdentityProvider();
const server = await startTestServer({
  demo: false,
  env: {
    ...provider.env,
    OIDC_OPERATOR_GROUPS: 'IT Admins',
    OIDC_HANDLER_GROUPS: 'support, helpdesk',
    OIDC_DOMAINS: 'example.com',
    PASSWORD_SIGN_IN: 'off',
  },
});
const keycloakDesk = await startTestServer({
  demo: false,
  env: {
    ...provider.envWithoutSecret,
    OIDC_NAME: 'Keycloak',
    OIDC_SCOPES: 'email, roles',
    OIDC_SESSION_HOURS: '2',
    OIDC_GROUPS_CLAIM: 'realm_access.roles',
    OIDC_EMPLOYEE_GROUPS: 'everyone',
    OIDC_OPERATOR_GROUPS: 'CN=Admins,DC=example;',
    OIDC_TRUST_EMAIL: 'on',
  },
});
afterAll(async () => {
  await Promise.all([server.close(), keycloakDesk.close()]);
  provider.stop();
});

const account = (sub: string, more = {}) => ({ sub, email: `${sub}@example.com`, email_verified: true, ...more });

/** Follows redirects as a new browser would, until it is back at one of the desk's pages. */
async function visit(
  claims,
  { at = server, next = '/', onReturn = (_url: URL, _jar: Map<string, string>) => {} } = {},
) {
  provider.expectVisitor(claims);
  const jar = new Map<string, string>();
  let url = new URL(`${at.url}/api/auth/oidc?${new URLSearchParams({ next })}`);
  while (url.origin === provider.env.OIDC_ISSUER || (url.origin === at.url && url.pathname.startsWith('/api/'))) {
    if (url.pathname.endsWith('/callback')) onReturn(url, jar);
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie } });
    for (const line of headers.getSetCookie()) jar.set(...line.split(/[=;]/, 2));
    url = new URL(headers.get('location'), url);
  }
  const token = jar.get('deskhand.session_token') ?? 'none';
  const { person } = (await at.stranger().get('/api/session').auth(token, { type: 'bearer' })).body;
  return { ...clientOf(at.url, { token, person }), url, problem: url.searchParams.get('problem') };
}

const admin = (sub = 'ada') => visit(account(sub, { groups: ['it admins'] }));

async function hoursLeft({ desk }, { id }) {
  const { expiresAt } = await sessionsOf(desk).findOne({ userId: new Types.ObjectId(id) });
  return Math.round((expiresAt.getTime() - Date.now()) / 3_600_000);
}

test('a provider that is away stops neither the start nor a later sign-in', async () => {
  expect(await visit(account('early'))).toMatchObject({ problem: 'unreachable', person: null });
  provider.open(server.url, keycloakDesk.url);
  const { person, url } = await visit(account('early', { name: '王伟', locale: 'zh-CN' }), { next: '/tickets?q=vpn' });
  expect(person).toMatchObject({ name: '王伟', email: 'early@example.com', role: 'employee', language: 'zh' });
  expect(url.href).toBe(`${server.url}/tickets?q=vpn`);
});

test('with passwords off, the first operator’s link needs none, and no other way takes one', async () => {
  const pathOf = (link: string) => link.replace(`${server.url}/join/`, '/api/invitations/');
  const founder = { name: 'Ada', email: 'ada@example.com' };
  const { body } = await server.stranger().post(pathOf(server.firstOperatorLink)).send(founder).expect(200);
  const operator = await admin();
  expect(operator.person).toEqual(body.person);

  const password = 'a long enough password';
  const { link } = (await operator.post('/api/invitations', { ...founder, role: 'employee' })).body;
  await server.stranger().post(pathOf(link)).send({ password }).expect(403);
  for (const path of ['sign-in/email', 'forgotten']) {
    await server
      .stranger()
      .post(`/api/auth/${path}`)
      .send({ ...founder, password })
      .expect(403);
  }
  const ends = (await sessionsOf(server.desk).find().toArray()).map(({ expiresAt }) => expiresAt.getTime());
  expect(Math.max(...ends)).toBeLessThanOrEqual(Date.now() + 24 * 3_600_000);
});

test('a start with passwords off shortens older sessions, unless it is the demo’s', async () => {
  const { desk, url, env } = server;
  const person = await addPerson(desk, { name: 'Old', email: 'old@example.com', role: 'employee' });
  await startSession(desk, person);
  const start = (demo: boolean) => openSignIn({ desk, settings: readSettings(env), publicUrl: url, demo });
  expect((await start(true)).methods).toMatchObject({ passwords: true, provider: null });
  expect(await hoursLeft(server, person)).toBe(30 * 24);
  await start(false);
  expect(await hoursLeft(server, person)).toBe(24);
});

describe('groups', () => {
  test('promote and demote at each sign-in, in older sessions too', async () => {
    const before = await visit(account('sam', { groups: ['Helpdesk', 'choir'] }));
    await before.get('/api/people').expect(200);
    expect((await admin('sam')).person).toMatchObject({ id: before.person.id, role: 'operator' });
    expect((await visit(account('sam'))).person.role).toBe('employee');
    await before.get('/api/people').expect(403);
  });

  test('never take the last operator', async () => {
    expect((await visit(account('ada', { groups: [] }))).person.role).toBe('operator');
    expect(await server.desk.models.audit.countDocuments({ action: 'editPerson', outcome: 'refused' })).toBe(1);
  });

  test('leave alone a role that none is named for', () => {
    expect(roleFor({}, ['support'], 'handler')).toBe('handler');
    expect(roleFor({ handler: ['support'] }, [], 'operator')).toBe('operator');
    expect(roleFor({ operator: ['admins'] }, [], 'handler')).toBe('handler');
    expect(roleFor({ operator: ['admins'] }, [], 'operator')).toBe('employee');
  });
});

describe('a first sign-in', () => {
  test('joins someone who is here only on an address that the provider vouches for', async () => {
    const imported = await addPerson(server.desk, { name: 'Lin', email: 'lin@example.com', role: 'employee' });
    for (const email_verified of [false, undefined]) {
      const claimant = account('other', { email: imported.email, email_verified });
      expect(await visit(claimant)).toMatchObject({ problem: 'unverified', person: null });
    }
    expect((await visit(account('lin', { email: 'LIN@example.com' }))).person).toEqual(imported);
    expect((await visit(account('lin', { email: 'renamed@example.com' }))).person).toEqual(imported);
    expect(await visit(account('other', { email: imported.email }))).toMatchObject({ problem: 'taken', person: null });
  });

  test('takes up an invitation', async () => {
    const operator = await admin();
    await operator.post('/api/people/invitations', { text: 'Kim Oh <kim@example.com>', team: 'Sales', by: 'links' });
    expect((await visit(account('kim'))).person).toMatchObject({ name: 'Kim Oh', team: 'Sales' });
    expect((await operator.get('/api/people/invitations')).text).not.toContain('kim@');
  });
});

test('a removed person is refused under any address, until they are restored', async () => {
  const [operator, { person }] = [await admin(), await visit(account('leaver'))];
  await server.stranger().delete(`/api/people/${person.id}`).auth(operator.token, { type: 'bearer' }).expect(200);
  const disguises = [account('leaver', { email: 'new@example.com' }), account('new', { email: person.email })];
  for (const claims of disguises) expect(await visit(claims)).toMatchObject({ problem: 'not_allowed', person: null });
  await operator.post(`/api/people/${person.id}/restore`).expect(200);
  expect((await visit(account('leaver'))).person).toEqual(person);
});

test.each([
  ['denied', null, undefined],
  ['not_allowed', account('guest', { email: 'guest@notexample.com' }), undefined],
  ['failed', account('ada', { hasgroups: true }), undefined],
  ['failed', account('ada'), (url) => url.searchParams.set('code', 'made-up')],
  ['expired', account('ada'), (url) => url.searchParams.set('state', 'made-up')],
  ['expired', account('ada'), (_url, jar) => jar.clear()],
])('the sign-in page is told %s', async (problem, claims, onReturn) => {
  expect(await visit(claims, { onReturn })).toMatchObject({ problem, person: null });
});

test.each(['//elsewhere.example', 'https://elsewhere.example', '@elsewhere.example'])(
  'a return to %s stays on the desk',
  async (next) => expect((await visit(account('early'), { next })).url.origin).toBe(server.url),
);

test.each([
  ['OIDC_ISSUER', { OIDC_ISSUER: 'http://login.example.com', OIDC_CLIENT_ID: 'desk' }],
  ['OIDC_CLIENT_ID', { OIDC_ISSUER: 'https://login.example.com' }],
  ['PASSWORD_SIGN_IN', { PASSWORD_SIGN_IN: 'off' }],
  ['OIDC_ISSUER', { OIDC_CLIENT_ID: 'desk' }],
  ['OIDC_SESSION_HOURS', { ...provider.env, OIDC_SESSION_HOURS: '0' }],
  ['OIDC_TRUST_EMAIL', { ...provider.env, OIDC_TRUST_EMAIL: 'maybe' }],
  ['TRUSTED_PROXIES', { TRUSTED_PROXIES: '10.0.0.0/33' }],
])('a start is refused over %s', (name, env) => {
  expect(() => readSettings(env)).toThrow(new RegExp(`^${name} must`));
});

describe('with no secret, nested groups in a scope of their own, a group for employees and trusted addresses', () => {
  const arrive = (sub: string, roles: string[], more = {}) =>
    visit({ sub, email: `${sub}@example.com`, realm_access: { roles }, ...more }, { at: keycloakDesk });

  test('any named group admits, and leaving them all shuts out', async () => {
    expect((await arrive('kim', ['Everyone'])).person).toMatchObject({ role: 'employee' });
    const operator = await arrive('lee', ['CN=Admins,DC=example']);
    expect(operator.person).toMatchObject({ role: 'operator' });
    expect((await operator.get('/api/first-run')).body.steps).toContainEqual({ id: 'sign-in', state: 'done' });
    expect(await arrive('kim', ['alumni'], { groups: ['everyone'] })).toMatchObject({ problem: 'not_allowed' });
  });

  test('the button has the provider’s name, and a session ends in the hours given however it is used', async () => {
    const { body } = await keycloakDesk.stranger().get('/api/auth/methods');
    expect(body).toMatchObject({ passwords: true, provider: { name: 'Keycloak' } });
    expect(await hoursLeft(keycloakDesk, (await arrive('eve', ['everyone'])).person)).toBe(2);
  });

  test('an address is trusted only there, and only if the provider does not deny it', async () => {
    expect(await arrive('max', ['everyone'], { email_verified: false })).toMatchObject({ problem: 'unverified' });
    expect(await visit({ sub: 'max', email: 'max@example.com' })).toMatchObject({ problem: 'unverified' });
  });
});
