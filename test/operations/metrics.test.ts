import { expect, onTestFinished, test } from 'vitest';

import { withLease } from '../../server/jobs/scheduler.ts';
import { patiently, startTestServer } from '../support/server.ts';

const METRICS_TOKEN = 'a-token-for-this-test';

test('without a token there are no metrics, and nothing is metered', async () => {
  const server = await startTestServer({ demo: false });
  onTestFinished(server.close);
  await server.stranger().get('/metrics').expect(404);
  expect(server.desk.meter).toBeUndefined();
});

test('the token alone shows turns, sockets, queues and jobs, and nothing of any person', async () => {
  const server = await startTestServer({ env: { METRICS_TOKEN } });
  onTestFinished(server.close);
  const scrape = (token = METRICS_TOKEN) => server.stranger().get('/metrics').auth(token, { type: 'bearer' });
  const operator = await server.signIn('operator');
  await server.stranger().get('/metrics').expect(401);
  await scrape(operator.token).expect(401);

  await operator.openTab();
  const { dialog } = (await operator.say('My laptop will not turn on')).at(-1);
  await operator.post(`/api/chat/dialogs/${dialog}`, { answer: 'confirm' }).expect(200);
  await withLease(server.desk, { name: 'fine', run: async () => {} });
  await expect(
    withLease(server.desk, { name: 'broken', run: () => Promise.reject(new Error('no')) }),
  ).rejects.toThrow();
  await server.desk.models.deliveries.create({ _id: 'a', at: new Date(0), line: 'mail', state: 'queued' });

  await expect.poll(async () => (await scrape()).text, patiently).toContain('deskhand_queue_length{queue="outbox"} 0');
  const { text } = await scrape().expect(200);
  expect(text).toMatch(/^deskhand_turn_seconds_count\{outcome="confirmation",stage="(rules|classifier)"\} 1$/m);
  expect(text).toMatch(/^deskhand_queue_oldest_seconds\{queue="mail"\} \d{10}/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'deskhand_turn_seconds_count{outcome="ok",stage="none"} 1',
      'deskhand_sockets 1',
      'deskhand_read_cache_total{result="hit"} 0',
      'deskhand_database_up 1',
      'deskhand_queue_length{queue="mail"} 1',
      'deskhand_job_seconds_count{name="fine",outcome="ok"} 1',
      'deskhand_job_seconds_count{name="broken",outcome="failed"} 1',
    ]),
  );
  for (const personal of [operator.person.id, operator.person.email, 'laptop']) expect(text).not.toContain(personal);
});
