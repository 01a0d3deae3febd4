import { createHmac } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { isAllowedUrl, isBarredAddress } from '../../../server/desk/delivery/addresses.ts';
import { formats } from '../../../server/desk/delivery/formats.ts';
import { postJson } from '../../../server/desk/delivery/post.ts';
import { getDeliveryStatus } from '../../../server/desk/delivery/status.ts';
import { addWebhook, editWebhook, removeWebhook } from '../../../server/desk/delivery/webhooks.ts';
import * as commands from '../../../server/desk/tickets/commands.ts';
import type { NewWebhook } from '../../../server/protocol/webhook-requests.ts';
import { openMailingDesk, publicUrl } from '../../support/delivery.ts';
import { startWebhookServer } from '../../support/receivers.ts';

async function openReceiver() {
  const receiver = await startWebhookServer();
  onTestFinished(receiver.stop);
  return receiver;
}

async function openScene() {
  const [bench, receiver] = await Promise.all([openMailingDesk(), openReceiver()]);
  const [emma, sam] = [await bench.hire('employee', { name: 'Emma' }), await bench.hire('operator', { name: 'Sam' })];
  return {
    ...bench,
    ...{ receiver, emma, sam },
    work: bench.startServer({}),
    add: (format: NewWebhook['format'], traits: Partial<NewWebhook> = {}) =>
      bench.run(sam, addWebhook, { name: format, format, url: `${receiver.url}/${format}`, ...traits }),
    bodies: (format: string) =>
      receiver.requests.filter(({ path }) => path === `/${format}`).map(({ body }) => JSON.parse(body)),
    status: () => getDeliveryStatus(bench.desk, sam, null),
  };
}

it('signs each message, and keeps its id through a retry', async () => {
  const { add, raise, work, wait, receiver, emma, status } = await openScene();
  const { secret } = await add('generic');
  const { key } = await raise(emma, { title: '打印机' });
  receiver.answer = (response) => response.writeHead(503).end();
  await work();
  receiver.answer = (response) => response.writeHead(204).end();
  wait(2);
  await work();

  expect(await status()).toMatchObject({ queued: 0, failed: 0 });
  expect(receiver.requests).toHaveLength(2);
  for (const { headers, body } of receiver.requests) {
    const signed = `${receiver.requests[0]?.headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    const hmac = createHmac('sha256', Buffer.from(secret?.replace('whsec_', '') ?? '', 'base64'));
    expect(headers['webhook-signature']).toBe(`v1,${hmac.update(signed).digest('base64')}`);
    expect(JSON.parse(body)).toMatchObject({
      type: 'ticket.raised',
      data: { url: `${publicUrl}/tickets/${key}`, ticket: { key, title: '打印机', requester: { name: 'Emma' } } },
    });
  }
});

it('sends the topics chosen, from when it was added, and never an internal note', async () => {
  const { add, raise, run, work, bodies, emma, sam } = await openScene();
  const { key } = await raise(emma);
  const { webhook } = await add('generic');
  await run(sam, commands.addComment, { key, text: 'suspect misuse', internal: true });
  await run(sam, commands.addComment, { key, text: 'Looking into it' });
  await run(sam, editWebhook, { id: webhook.id, topics: ['solved' as const] });
  await run(sam, commands.addComment, { key, text: 'Nearly there' });
  await run(sam, commands.solveTicket, { key, resolution: 'New roller' });
  await work();
  expect(bodies('generic').map(({ data }) => data.text)).toEqual(['Looking into it', 'New roller']);
});

it("gives each service people's words as plain text, within its limits", async () => {
  const { add, raise, run, work, bodies, emma } = await openScene();
  const title = '<!channel> <at id=all></at> [a](b) {{DATE(x)}}';
  const { key } = await raise(emma, { title });
  await Promise.all([add('slack'), add('teams'), add('feishu', { secret: 'from the bot', language: 'zh' })]);
  await run(emma, commands.addComment, { key, text: `${title}${'&'.repeat(19_000)}` });
  await work();

  const [[slack], [teams], [feishu]] = [bodies('slack'), bodies('teams'), bodies('feishu')];
  expect(JSON.stringify(slack).match(/<[^>]*>/g)).toEqual([`<${publicUrl}/tickets/${key}|Open the ticket>`]);
  expect(slack.blocks[1].text).toMatchObject({ type: 'plain_text', text: expect.stringContaining('&lt;!channel&gt;') });
  expect(slack.blocks[1].text.text.length).toBeLessThanOrEqual(3_000);

  const words = { type: 'TextRun', text: expect.stringContaining('[a](b) { {DATE') };
  expect(teams.attachments[0].content.body).toMatchObject([{ inlines: [words] }, { inlines: [words] }]);

  expect(JSON.stringify(feishu)).not.toMatch(/<at|lark_md/);
  expect(JSON.stringify(feishu)).toContain('查看工单');
  expect(feishu.sign).toBe(createHmac('sha256', `${feishu.timestamp}\nfrom the bot`).update('').digest('base64'));
});

it.each([
  ['generic', 410, '', 'refused'],
  ['generic', 429, '', 'unreachable'],
  ['generic', 500, '', 'deferred'],
  ['slack', 200, 'ok', undefined],
  ['slack', 404, 'no_service', 'refused'],
  ['teams', 202, '', undefined],
  ['teams', 200, 'Microsoft Teams endpoint returned HTTP error 429', 'unreachable'],
  ['teams', 200, 'Microsoft Teams endpoint returned HTTP error 413', 'refused'],
  ['feishu', 200, '{"StatusCode":0,"code":0,"msg":"success"}', undefined],
  ['feishu', 200, '{"code":19021,"msg":"sign match fail"}', 'refused'],
  ['feishu', 200, '{"code":11232,"msg":"frequency limited"}', 'unreachable'],
  ['feishu', 200, '<html>Sign in</html>', 'refused'],
] as const)('reads %s’s answer %i %s', (format, status, body, kind) => {
  expect(formats[format].setback({ status, body })?.kind).toBe(kind);
});

it('follows no redirect, and drops what waits for a removed webhook', async () => {
  const { add, raise, run, work, receiver, emma, sam, status } = await openScene();
  const { webhook } = await add('generic');
  receiver.answer = (response) => response.writeHead(307, { Location: '/elsewhere' }).end();
  await raise(emma);
  await work();
  expect(receiver.requests).toHaveLength(1);
  expect((await status()).undelivered).toMatchObject([{ state: 'failed', setback: { detail: 'HTTP 307' } }]);

  await run(sam, removeWebhook, { id: webhook.id });
  expect(await status()).toMatchObject({ webhooks: [], undelivered: [] });
});

it('stops reading a reply that is too long, or that never ends', async () => {
  const receiver = await openReceiver();
  const url = receiver.url.replace('127.0.0.1', 'localhost');
  receiver.answer = (response) => response.write('x'.repeat(1_000_000));
  expect((await postJson(url, '{}', {}, new AbortController().signal)).body).toHaveLength(16 * 1024);

  receiver.answer = (response) => response.write('x');
  await expect(postJson(url, '{}', {}, AbortSignal.timeout(100))).rejects.toThrow(/abort/);
});

it('bars link-local and metadata addresses, however they are written', () => {
  const barred = [
    '169.254.169.254',
    '2852039166',
    '0xa9.254.1.1',
    '[::ffff:169.254.169.254]',
    '[fe80::1]',
    '[fd00:ec2::254]',
  ];
  const hosts = [...barred, '100.100.100.200', '0.0.0.0', 'METADATA.google.internal.'];
  const urls = [...hosts.map((host) => `http://${host}/`), 'ftp://example.com', 'example.com'];
  expect(urls.filter(isAllowedUrl)).toEqual([]);
  expect(['https://example.com/x', 'http://10.0.0.5:8080', 'http://[::1]/'].every(isAllowedUrl)).toBe(true);
  expect(['169.254.0.1', 'fe80::1', '10.0.0.5'].map(isBarredAddress)).toEqual([true, true, false]);
});
