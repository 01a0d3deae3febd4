import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { afterAll, expect, it } from 'vitest';

import { startMailServer, startWebhookServer } from '../support/receivers.ts';
import { patiently, startTestServer } from '../support/server.ts';

const [smtp, receiver] = await Promise.all([startMailServer(), startWebhookServer()]);
const server = await startTestServer({ env: { SMTP_URL: smtp.url } });
afterAll(async () => {
  await server.close();
  await Promise.all([smtp.stop(), receiver.stop()]);
});
const [employee, handler, operator] = [
  await server.signIn(),
  await server.signIn('handler'),
  await server.signIn('operator'),
];

async function choose(client: typeof employee, skill: string, slots: object) {
  const { body } = await client.post('/api/chat/messages', {
    id: randomUUID(),
    text: 'Please',
    choice: { skill, slots },
  });
  return body.events.at(-1);
}

it('says that a reminder is queued while the mail server is down, and sends it unaided afterwards', async () => {
  await smtp.stop();
  const { key } = await server.raise(employee);
  await handler.post(`/api/tickets/${key}/actions`, { action: 'start' }).expect(200);
  const { dialog } = await choose(employee, 'remind_ticket_assignee', { ticket_id: key });
  await employee.post(`/api/chat/dialogs/${dialog}`, { answer: 'confirm' }).expect(200);
  const ask = async () => (await choose(employee, 'query_notification_history', { ticket_id: key })).text;
  const undelivered = async () => (await operator.get('/api/delivery')).body.undelivered;

  await expect
    .poll(undelivered, patiently)
    .toContainEqual(expect.objectContaining({ ticket: key, setback: expect.anything() }));
  expect(await ask()).toContain(`e-mail queued for ${handler.person.name}`);
  expect(await ask()).not.toMatch(/\bsent to\b/);
  expect((await operator.post('/api/delivery/test')).body.setback).toMatchObject({ kind: 'unreachable' });

  await smtp.start();
  await expect.poll(undelivered, patiently).toEqual([]);
  expect(await ask()).toContain(`e-mail sent to ${handler.person.name}`);
  expect(await ask()).not.toContain('e-mail queued');
  expect(smtp.mailFor(handler).at(-1)?.text).toMatch(/remind/);
  expect((await operator.post('/api/delivery/test')).body).toEqual({ setback: null });
  expect(smtp.mailFor(operator).at(-1)?.subject).toBe('A test from Deskhand');
});

it('shows a webhook’s secret once, and its address never', async () => {
  const webhook = { name: 'Ops', format: 'generic', url: `${receiver.url}/private-token` };
  await handler.post('/api/webhooks', webhook).expect(403);
  await operator.post('/api/webhooks', { ...webhook, url: 'private-token' }).expect(400);
  const { body: added } = await operator.post('/api/webhooks', webhook).expect(200);
  receiver.answer = (response) => response.writeHead(404).end('Cannot POST /private-token');
  const { body: trial } = await operator.post(`/api/webhooks/${added.webhook.id}/test`);
  expect(trial).toEqual({ setback: { kind: 'refused', detail: 'HTTP 404' } });

  const { body: status } = await operator.get('/api/delivery');
  expect(status.webhooks).toEqual([added.webhook]);
  const told = JSON.stringify([status, await server.desk.models.audit.find({ action: 'addWebhook' }).lean()]);
  expect(told).not.toContain('private-token');
  expect(told).not.toContain(added.secret);
});

it('keeps delivery for operators, and reports for handlers', async () => {
  await handler.get('/api/delivery').expect(403);
  await handler.patch('/api/delivery', { weeklyReport: false }).expect(403);
  for (const path of ['delivery/retry', 'delivery/dismiss', 'delivery/test', 'webhooks/any/test']) {
    await handler.post(`/api/${path}`, {}).expect(403);
  }
  for (const path of ['reports', 'reports.csv']) {
    await employee.get(`/api/${path}?period=2027-03-08~2027-03-14`).expect(403);
    await handler.get(`/api/${path}?period=yesterday`).expect(400);
  }
});

it('gives the same figures in chat, to the page and in the CSV', async () => {
  await server.raise(employee, { category: '=1+1' });
  const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
  const period = `${day(20)}~${day(0)}`;
  const { report: chat } = (await choose(handler, 'query_incident_report', { period })).data;
  const { body: page } = await handler.get(`/api/reports?period=${period}`);
  const { text } = await handler.get(`/api/reports.csv?period=${period}`);

  expect(page.now.solved).toBeGreaterThan(0);
  const { raised, solved, slaMetPercent, minutesToSolve } = page.now;
  expect(chat).toMatchObject({ raised, solved, slaMetPercent, medianMinutesToSolve: minutesToSolve });
  expect(page.before).toMatchObject(chat.previous);
  expect(page.series).toMatchObject(
    chat.byDay.map(({ day, ...now }: { day: string }) => ({ period: `${day}~${day}`, now })),
  );

  expect(text).toMatch(/^\uFEFFgroup,name,.*\r\n/);
  const rows = parse(text, {
    bom: true,
    columns: true,
    cast: (cell) => (cell === '' ? null : Number.isNaN(+cell) ? cell : +cell),
  });
  expect(rows.slice(0, 23)).toMatchObject([
    page.now,
    page.before,
    ...page.series.map(({ now }: { now: object }) => now),
  ]);
  expect(rows[0]).toMatchObject({ 'conversations.no_feedback': page.conversations.now.no_feedback });
  expect(rows).toContainEqual(expect.objectContaining({ group: 'category', name: "'=1+1", raised: 1 }));
});
