import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { dataFormat, readFormat } from '../../server/desk/format/stored-format.ts';
import { restore } from '../../server/operations/backup/restore.ts';
import { withDatabase } from '../../server/operations/desk-database.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { clientOf, startTestServer, testEnv } from '../support/server.ts';

const here = import.meta.dirname;
const releases = readdirSync(here).flatMap((name) => /(.+)\.backup$/.exec(name)?.[1] ?? []);

test.for(releases)('a desk written by release %s opens whole, and carries on', async (release) => {
  const then = JSON.parse(readFileSync(join(here, `${release}.json`), 'utf8'));
  const env = testEnv();
  await withDatabase(readSettings(env), false, (db) => restore(db, join(here, `${release}.backup`)));
  const server = await startTestServer({ env, demo: false, clock: () => new Date(then.at) });
  onTestFinished(server.close);
  const as = (who) => clientOf(server.url, { token: then.tokens[who] });
  expect(await readFormat(server.desk.connection.db)).toBe(dataFormat);
  expect(server.firstOperatorLink).toBeUndefined();

  for (const { who, path, body } of then.answers) {
    expect((await as(who).get(`/api/${path}`).expect(200)).body, path).toMatchObject(body);
  }
  const download = await as('handler').get(`/api/files/${then.file.id}`).responseType('blob');
  expect(download.body.toString()).toBe(then.file.text);
  await server
    .stranger()
    .post('/api/auth/sign-in/email')
    .send({ email: then.email, password: then.password })
    .expect(200);

  const countTickets = async () => (await as('employee').get('/api/tickets')).body.total;
  const before = await countTickets();
  const confirmed = await as('employee').post(`/api/chat/dialogs/${then.openDialog}`, { answer: 'confirm' });
  expect(confirmed.body.events.at(-1)).toMatchObject({ type: 'result', status: 'ok' });
  expect(await countTickets()).toBe(before + 1);

  const [pending] = (await as('handler').get('/api/approvals')).body.approvals;
  await as('handler').post(`/api/approvals/${pending.id}`, { verdict: 'approve', reason: 'In person' }).expect(200);
  expect((await as('handler').get('/api/approvals')).body.approvals).toEqual([]);
  expect((await as('employee').get('/api/articles?q=toner')).body.total).toBe(1);
});
