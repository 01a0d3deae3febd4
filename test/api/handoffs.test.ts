import request from 'supertest';
import { afterAll, expect, test } from 'vitest';
import { clientOf, patiently, startTestServer } from '../support/server.ts';

let skipped = 0;
const clock = () => new Date(Date.now() + skipped);
const one = await startTestServer({ clock });
const two = await startTestServer({ clock, env: one.env });
afterAll(() => Promise.all([one.close(), two.close()]));

test('a handler on one server talks to an employee on another', async () => {
  const [asker, handler] = [await one.signIn(), clientOf(two.url, await one.signIn('handler'))];
  await asker.post('/api/presence', { available: true }).expect(403);
  await handler.post('/api/presence', { available: true }).expect(200, { available: true, others: [] });
  const tab = await asker.openTab();
  await asker.say('I want to talk to a person');

  const [{ id }] = (await handler.get('/api/handoffs')).body.handoffs;
  await asker.get(`/api/handoffs/${id}`).expect(403);
  await handler.post(`/api/handoffs/${id}/messages`, { text: 'Too early' }).expect(409);
  await handler.post(`/api/handoffs/${id}/join`).expect(200);
  await handler.post(`/api/handoffs/${id}/messages`, { text: ' ' }).expect(400);
  await handler.post(`/api/handoffs/${id}/messages`, { text: 'How can I help?' }).expect(200);
  const from = { email: handler.person.email };
  await expect.poll(() => tab.events.at(-1), patiently).toMatchObject({ text: 'How can I help?', from });
  expect(tab.changes).toContainEqual({ kind: 'handoffs' });
  expect((await asker.get('/api/chat/handoff')).body.handoff).toMatchObject({ status: 'talking', handler: from });

  await asker.post('/api/chat/handoff/leave').expect(200);
  expect((await handler.get(`/api/handoffs/${id}`)).body.handoff).toMatchObject({ status: 'ended', ending: 'left' });

  await asker.say('I want to talk to a person');
  skipped += 3 * 60_000;
  await expect.poll(() => tab.events.at(-1), patiently).toMatchObject({ type: 'notice', ticket: expect.any(String) });
  expect((await asker.get('/api/tickets')).body.total).toBe(1);
});

test('staff share saved replies', async () => {
  const [employee, author, colleague] = [await one.signIn(), await one.signIn('handler'), await one.signIn('handler')];
  const form = { title: 'Greeting', text: 'Hello {name}' };
  await employee.post('/api/saved-replies', form).expect(403);
  await employee.get('/api/saved-replies').expect(403);
  const path = `/api/saved-replies/${(await author.post('/api/saved-replies', form)).body.reply.id}`;
  await colleague.patch(path, { ...form, text: 'Hi {name}' }).expect(200);
  expect((await author.get('/api/saved-replies')).body.replies).toMatchObject([{ text: 'Hi {name}' }]);

  await request(one.url).delete(path).auth(employee.token, { type: 'bearer' }).expect(403);
  await request(one.url).delete(path).auth(author.token, { type: 'bearer' }).expect(200);
  await colleague.patch(path, form).expect(404);
});
