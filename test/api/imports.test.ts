import { afterAll, beforeAll, expect, test } from 'vitest';
import { openImportDesk } from '../desk/moving/support.ts';
import { patiently, startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

type Client = Awaited<ReturnType<TestServer['signIn']>>;
const send = (client: Client, path: string, content: string | Buffer) =>
  client.post(`/api/imports/${path}`).attach('file', Buffer.from(content), '旧工单.csv');

test('only operators import, and a bad request is told what is wrong', async () => {
  const [operator, handler] = [await server.signIn('operator'), await server.signIn('handler')];
  await send(handler, 'tickets/preview', 'title\nDock').expect(403);
  await send(handler, 'people', 'email\na@example.com').expect(403);
  await (await server.signIn()).get('/api/people.csv').expect(403);
  await send(operator, 'pets', 'title\nDock').expect(404);
  await operator.post('/api/imports/tickets', {}).expect(400, /multipart/);
  await send(operator, 'tickets', 'title\nDock')
    .field('options', '{"dateOrder":"x"}')
    .expect(400, /dateOrder/);
  await send(operator, 'tickets', 'title\nDock')
    .field('options', '{"timeZone":"Mars"}')
    .expect(400, /time zone/);
});

test('an import reports its progress, stirs open pages once a batch, and lets nobody sign in', async () => {
  const operator = await server.signIn('operator');
  const { changes } = await operator.openTab();
  const rows = Array.from({ length: 20 }, (_, n) => `Fault ${n},stranger${n}@example.com`);
  const { body } = await send(operator, 'tickets', ['title,requester', ...rows].join('\n'))
    .accept('application/x-ndjson')
    .responseType('blob');
  const lines = String(body).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { progress: { done: 0, rows: 20 } },
    { progress: { done: 20 } },
    { report: { added: 20 } },
  ]);

  const { key } = await server.raise(operator);
  await expect.poll(() => changes, patiently).toContainEqual({ kind: 'ticket', key });
  expect(changes.filter(({ kind }) => kind === 'ticket')).toHaveLength(2);
  const guess = { email: 'stranger1@example.com', password: 'stranger1@example.com' };
  await server.stranger().post('/api/auth/sign-in/email').send(guess).expect(401);
});

test('the exports add nothing to their own desk, and move to another', async () => {
  const operator = await server.signIn('operator');
  const titles = ['邮箱无法登录', 'a,"b"\nc', '=1+1'];
  const keys = [];
  for (const title of titles) keys.push((await server.raise(operator, { title, description: '-1; "x"' })).key);
  const exported = async (path: string) => (await operator.get(path).responseType('blob').expect(200)).body;
  const [people, tickets] = [await exported('/api/people.csv'), await exported('/api/tickets.csv')];
  expect([...people.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect((await send(operator, 'people', people)).body).toMatchObject({ added: 0, leftOut: 0 });
  expect((await send(operator, 'tickets', tickets)).body).toMatchObject({ added: 0, leftOut: 0 });

  const other = await openImportDesk();
  other.setTime(new Date().toISOString());
  const options = { grantRoles: true, values: { site: { Shanghai: 'main' } } };
  expect(await other.bring('people', people, options)).toMatchObject({ leftOut: 0 });
  expect(await other.bring('tickets', tickets)).toMatchObject({ unchanged: 0, leftOut: 0 });
  for (const key of ['IT-1001', ...keys]) {
    const { title, description, kind, priority, requester, assignee, createdAt, solvedAt } = await other.ticket(key);
    const moved = { key, title, description, kind, priority, requester, assignee, createdAt, solvedAt };
    expect((await operator.get(`/api/tickets/${key}`)).body).toMatchObject(moved);
  }
});
