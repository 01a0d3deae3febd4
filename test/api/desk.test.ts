import { once } from 'node:events';
import { request as httpRequest } from 'node:http';

import { parse as parseDisposition } from 'content-disposition';
import { parse as parseCsv } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { limits } from '../../server/protocol/basics.ts';
import { openTab, patiently, startTestServer, type TestServer } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ env: { HOST: '0.0.0.0', PUBLIC_URL: 'https://help.example.com' } });
});
afterAll(() => server.close());

describe('the demo', () => {
  test('offers someone in each role, and signs in by cookie too', async () => {
    const { people } = (await server.stranger().get('/api/session')).body.demo;
    expect(new Set(people.map(({ role }) => role))).toEqual(new Set(['employee', 'handler', 'operator']));
    const signedIn = await server.stranger().post('/api/demo/sign-in').send({ email: people[0].email }).expect(200);
    const cookie = signedIn.get('Set-Cookie')?.[0]?.split(';')[0];
    expect((await server.stranger().get('/api/session').set({ cookie })).body.person).toEqual(people[0]);
  });

  test('stays on loopback whatever HOST says', () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  test.each([
    { Host: 'help.example.com' },
    { Host: '127.0.0.1.example.com' },
    { 'X-Forwarded-For': '203.0.113.7' },
    { Forwarded: 'for=203.0.113.7' },
  ])('refuses a request or a socket with %j', async (headers) => {
    const { token } = await server.signIn();
    await server.stranger().post('/api/demo/sign-in').set(headers).send({ email: 'a@example.com' }).expect(403);
    await server.stranger().get('/').set(headers).expect(403);
    await expect(openTab(server.url, { auth: { token }, extraHeaders: headers })).rejects.toThrow('demo');
  });
});

describe('the web app', () => {
  test('is served compressed at any screen, under a strict policy', async () => {
    const page = await server.stranger().get('/tickets/IT-1042').expect(200).expect('Content-Type', /html/);
    expect(page.get('Content-Security-Policy')).toContain("default-src 'self'");
    expect(page.get('Content-Security-Policy')).not.toContain('unsafe');
    const script = /src="(\/assets\/[^"]+)"/.exec(page.text)?.[1] ?? '';
    await server
      .stranger()
      .get(script)
      .expect('Content-Encoding', /gzip|br/)
      .expect('Cache-Control', /immutable/);
    await server.stranger().get('/assets/of-an-older-release.js').expect(404);
  });
});

describe('tickets', () => {
  test("someone else's answers as one that does not exist", async () => {
    const [owner, other] = [await server.signIn(), await server.signIn()];
    const { key } = await server.raise(owner);
    const hidden = await other.get(`/api/tickets/${key}`).expect(404);
    const absent = await other.get('/api/tickets/IT-999999').expect(404);
    expect(hidden.text.replace(key, 'IT-999999')).toBe(absent.text);
    await other.post(`/api/tickets/${key}/comments`, { text: 'Hello' }).expect(404);
    await other.get('/api/tickets?scope=all&q=&period=').expect(200, { tickets: [], total: 0 });
  });

  test('a handler works one from its page, and notes stay internal', async () => {
    const [owner, handler] = [await server.signIn(), await server.signIn('handler')];
    const path = `/api/tickets/${(await server.raise(owner)).key}`;
    const press = async (who, body) => (await who.post(`${path}/actions`, body).expect(200)).body;

    await handler.post(`${path}/comments`, { text: 'Suspect misuse', internal: true }).expect(200);
    await handler.post(`${path}/comments`, { text: 'Looking now' }).expect(200);
    await press(handler, { action: 'reassign', assignee: handler.person.email });
    expect((await press(handler, { action: 'wait', text: 'Which floor?' })).ticket.status).toBe('waiting');
    expect((await press(handler, { action: 'start' })).ticket.status).toBe('in_progress');
    expect((await press(owner, { action: 'prioritize', priority: 'urgent' })).approval).toEqual(expect.any(String));
    await press(owner, { action: 'remind' });
    expect((await press(handler, { action: 'solve' })).ticket.status).toBe('solved');
    await press(owner, { action: 'reopen', text: 'It is back' });
    await press(owner, { action: 'cancel' });

    const seen = await owner.get(path).expect(200);
    expect(seen.body).toMatchObject({ status: 'cancelled', assignee: { email: handler.person.email } });
    expect(seen.text).toContain('Looking now');
    expect(seen.text).not.toContain('misuse');
  });

  test('a comment that is retried under one key is added once', async () => {
    const owner = await server.signIn();
    const path = `/api/tickets/${(await server.raise(owner)).key}`;
    const send = (key) => owner.post(`${path}/comments`, { text: 'Again' }).set('Idempotency-Key', key).expect(200);
    await Promise.all([send('one'), send('one')]);
    await send('one');
    expect((await owner.get(path)).body.comments).toHaveLength(1);
    await send('two');
    expect((await owner.get(path)).body.comments).toHaveLength(2);
  });

  test('an action that is retried under one key gets its first answer', async () => {
    const owner = await server.signIn();
    const path = `/api/tickets/${(await server.raise(owner)).key}/actions`;
    const send = () =>
      owner.post(path, { action: 'prioritize', priority: 'urgent' }).set('Idempotency-Key', 'one').expect(200);
    const { approval } = (await send()).body;
    expect(approval).toEqual(expect.any(String));
    expect((await send()).body.approval).toBe(approval);
  });

  test('an approval from a page reads as one from chat, and a duplicate is not listed as solved', async () => {
    const [owner, handler] = [await server.signIn(), await server.signIn('handler')];
    const [{ key }, twin] = [await server.raise(owner), await server.raise(owner)];
    await handler.post(`/api/tickets/${twin.key}/actions`, { action: 'merge', into: key }).expect(200);
    await owner.post(`/api/tickets/${key}/actions`, { action: 'prioritize', priority: 'urgent' }).expect(200);
    expect((await handler.get('/api/approvals')).body.approvals).toContainEqual(
      expect.objectContaining({ skill: 'update_ticket_priority', slots: { ticket_id: key, priority: 'urgent' } }),
    );
    await owner.get('/api/tickets?status=solved').expect(200, { tickets: [], total: 0 });
  });

  test('lists come in pages', async () => {
    const handler = await server.signIn('handler');
    const keys = async (query: string) =>
      (await handler.get(`/api/tickets?priority=normal&${query}`)).body.tickets.map(({ key }) => key);
    expect([...(await keys('limit=2')), ...(await keys('limit=3&skip=2'))]).toEqual(await keys('limit=5'));
    expect(await keys('limit=5')).toHaveLength(5);
  });

  test('an export opens in a spreadsheet with one harmless row for each', async () => {
    const owner = await server.signIn();
    const titles = ['邮箱无法登录', 'a,"b"\nc', '=1+1', '@SUM(A1)'];
    for (const title of titles) await server.raise(owner, { title });
    const { body } = await owner
      .get('/api/tickets.csv')
      .responseType('blob')
      .expect('Content-Type', /text\/csv/);

    expect([...body.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const rows = parseCsv(body, { bom: true, columns: true }).reverse();
    expect(rows.map(({ title }) => title.replace('\n', ' '))).toEqual([
      '邮箱无法登录',
      'a,"b" c',
      "'=1+1",
      "'@SUM(A1)",
    ]);
    expect(rows[0]['requester.email']).toBe(owner.person.email);
  });

  test('an export holds every match, or a header alone', async () => {
    const handler = await server.signIn('handler');
    const { total } = (await handler.get('/api/tickets')).body;
    expect(parseCsv((await handler.get('/api/tickets.csv')).text, { bom: true })).toHaveLength(total + 1);
    expect((await handler.get('/api/tickets.csv?q=zzzzz')).text).toMatch(/^\uFEFFkey,title,.*\r\n$/);
  });

  test('of two different verdicts, the first stands', async () => {
    const [asker, one, two] = [await server.signIn(), await server.signIn('handler'), await server.signIn('handler')];
    const { approval } = await server.raise(asker, { kind: 'access' });
    expect((await one.get('/api/approvals')).body.approvals.map(({ id }) => id)).toContain(approval);
    await asker.post(`/api/approvals/${approval}`, { verdict: 'approve' }).expect(403);
    const verdicts = await Promise.all([
      one.post(`/api/approvals/${approval}`, { verdict: 'approve' }),
      two.post(`/api/approvals/${approval}`, { verdict: 'reject', reason: 'No' }),
    ]);
    expect(verdicts.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('bad input', () => {
  test.each([
    ['/api/tickets?status=done', '"status" must be one of'],
    ['/api/tickets?q=a&q=b', '"q"'],
    ['/api/tickets?limit=many', '"limit"'],
    ['/api/tickets.csv?period=last+week', 'A period is'],
    ['/api/chat/events?after=-5', '"after"'],
    ['/api/tickets/%E0%A4', 'cannot be read'],
  ])('in %s is named', async (path, words) => {
    const { body } = await (await server.signIn()).get(path).expect(400);
    expect(body).toEqual({ error: { code: 'invalid', message: expect.stringContaining(words) } });
  });

  test.each([
    [{ action: 'reopen' }, '"text" is missing'],
    [{ action: 'reassign', assignee: ' ' }, '"assignee" must not be empty'],
    [{ action: 'prioritize', priority: 'asap' }, '"priority" must be one of low'],
    [{ action: 'explode' }, '"action" has a value'],
    ['{"action":', 'cannot be read'],
    ['[]', 'Send a JSON object'],
  ])('in the body %j is named', async (sent, words) => {
    const { body } = await (await server.signIn())
      .post('/api/tickets/IT-1/actions')
      .type('json')
      .send(sent)
      .expect(400);
    expect(body.error.message).toContain(words);
  });

  test("is explained in the person's language", async () => {
    const person = await server.signIn();
    await person.patch('/api/me', { language: 'zh' });
    expect((await person.post('/api/tickets/IT-1/comments', {})).body.error.message).toBe('“text”不能缺少。');
  });
});

describe('files', () => {
  const upload = (who, bytes: Buffer, filename: string, contentType?: string) =>
    who.post('/api/files').attach('file', bytes, { filename, contentType });
  const storedChunks = () => server.desk.connection.collection('attachments.chunks').countDocuments();

  test.each([
    ['报错截图 (1).png', 'image/png', 'inline', 'image/png'],
    ['Größe, 50%.log', 'text/plain', 'attachment', 'application/octet-stream'],
    ['page.html', 'text/html', 'attachment', 'application/octet-stream'],
    ['drawing.svg', 'image/svg+xml', 'attachment', 'application/octet-stream'],
  ])('%s comes back unchanged, and cannot run as a page', async (name, type, disposition, servedAs) => {
    const [owner, handler, other] = [await server.signIn(), await server.signIn('handler'), await server.signIn()];
    const bytes = Buffer.from([0, 255, 13, 10, 128]);
    const { file } = (await upload(owner, bytes, name, type).expect(200)).body;
    await handler.get(`/api/files/${file.id}`).expect(404);
    await owner.post(`/api/tickets/${(await server.raise(owner)).key}/attachments`, { files: [file.id] }).expect(200);

    await other.get(`/api/files/${file.id}`).expect(404);
    const download = await handler.get(`/api/files/${file.id}`).responseType('blob').expect(200);
    expect(download.body).toEqual(bytes);
    expect(download.get('Content-Disposition')).toMatch(/^[ -~]+$/);
    const header = parseDisposition(download.get('Content-Disposition') ?? '');
    expect(header).toMatchObject({ type: disposition, parameters: { filename: name } });
    expect(download.headers).toMatchObject({
      'content-type': servedAs,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
  });

  test('one over 25 MB is refused and leaves nothing', async () => {
    const [owner, before] = [await server.signIn(), await storedChunks()];
    const { body } = await upload(owner, Buffer.alloc(limits.fileBytes + 5_000_000), 'big.zip').expect(413);
    expect(body.error).toEqual({ code: 'too_large', message: expect.stringContaining('25 MB') });
    expect(await storedChunks()).toBe(before);
    await upload(owner, Buffer.alloc(limits.fileBytes), 'just-fits.zip').expect(200);
  });

  test('one whose sender hangs up leaves nothing', async () => {
    const [owner, before] = [await server.signIn(), await storedChunks()];
    const headers = { Authorization: `Bearer ${owner.token}`, 'Content-Type': 'multipart/form-data; boundary=x' };
    const sending = httpRequest(`${server.url}/api/files`, { method: 'POST', headers });
    sending.write('--x\r\nContent-Disposition: form-data; name="file"; filename="cut.zip"\r\n\r\n');
    sending.write(Buffer.alloc(1_000_000));
    await expect.poll(storedChunks, patiently).toBeGreaterThan(before);
    await once(sending.destroy(), 'error');
    await expect.poll(storedChunks, patiently).toBe(before);
  });

  test('one whose name could not be sent back is refused', async () => {
    const owner = await server.signIn();
    const { body } = await upload(owner, Buffer.alloc(200_000), '长'.repeat(256)).expect(400);
    expect(body.error.message).toContain('255 characters');
    const { file } = (await upload(owner, Buffer.from('x'), '长'.repeat(255)).expect(200)).body;
    await owner.get(`/api/files/${file.id}`).expect(200);
  });

  test('a form without the file is refused', async () => {
    const owner = await server.signIn();
    await owner.post('/api/files', { file: 'text' }).expect(400);
    await owner.post('/api/files').attach('other', Buffer.from('x'), 'x.txt').expect(400);
    await owner.post('/api/files').type('multipart/form-data; boundary=x').send('--x\r\nbroken').expect(400);
  });
});
