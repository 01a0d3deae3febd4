import { readdirSync } from 'node:fs';

import { expect, onTestFinished, test } from 'vitest';

import { dataFormat } from '../../server/desk/format/stored-format.ts';
import { collections } from '../../server/desk/models.ts';
import { defaultSlaPolicy } from '../../server/desk/sla/policy.ts';
import { withDatabase } from '../../server/operations/desk-database.ts';
import { diagnose } from '../../server/operations/doctor/doctor.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { scratchFolders } from '../support/chat.ts';
import { startMailServer } from '../support/receivers.ts';
import { fails, says, startScriptedModel } from '../support/scripted-model.ts';
import { startTestServer, testEnv } from '../support/server.ts';

const folderWith = scratchFolders();

async function linesFor(env) {
  const lines = [];
  for await (const { status, area, message, advice = '' } of diagnose(env))
    lines.push(`${status} ${area}: ${message} ${advice}`);
  return lines.join('\n');
}

/** A desk's settings, with a mail server and a language model that answer. */
async function surroundings(format) {
  const [mail, model] = await Promise.all([startMailServer(), startScriptedModel()]);
  onTestFinished(model.close);
  const env = { ...testEnv(), ...model.env, SMTP_URL: mail.url, PUBLIC_URL: 'https://help.example.com' };
  const inDatabase = (use) => withDatabase(readSettings(env), false, use);
  await inDatabase((db) => db.collection('settings').insertOne({ _id: 'desk', format, sla: defaultSlaPolicy('UTC') }));
  return { mail, model, env, inDatabase };
}

test('a sound desk has no problem, and is left as it was', async () => {
  const { mail, model, env, inDatabase } = await surroundings(dataFormat);
  onTestFinished(mail.stop);
  model.will(says({ greeting: true }));
  const lines = await linesFor(env);
  expect(lines).not.toMatch(/^(problem|warning)/m);
  for (const area of ['settings', 'database', 'language model', 'mail', 'skills'])
    expect(lines).toContain(`ok ${area}`);
  model.verify();
  expect(mail.inbox).toEqual([]);
  expect(await inDatabase((db) => db.listCollections().toArray())).toMatchObject([{ name: 'settings' }]);
});

test('each fault is named with what to do, and no secret is shown', async () => {
  const { mail, model, env } = await surroundings(dataFormat + 1);
  await mail.stop();
  model.will(fails(401));
  const encoder = [
    'onnx/model_quint8_avx2.onnx',
    'tokenizer.json',
    'tokenizer_config.json',
    'node_modules/onnxruntime-node/a',
  ];
  const lines = await linesFor({
    ...env,
    OPENAI_API_KEY: 'hush-hush',
    OIDC_ISSUER: mail.url.replace('smtp', 'http'),
    OIDC_CLIENT_ID: 'desk',
    OIDC_CLIENT_SECRET: 'hush-hush',
    SMTP_URL: mail.url.replace('//', '//desk:hush-hush@'),
    ENCODER_DIR: folderWith(Object.fromEntries(encoder.map((path) => [path, 'cut short']))),
    SKILLS_DIR: folderWith({ 'mine/broken/skill.yaml': 'name: [' }),
  });
  expect(lines).toMatch(/^problem database: .*Upgrade Deskhand/m);
  expect(lines).toMatch(/^problem encoder: .*damaged\. Delete it/m);
  expect(lines).toMatch(/^problem language model: .*401\. Check OPENAI_API_KEY/m);
  expect(lines).toMatch(/^problem mail: .*ECONNREFUSED.*SMTP_URL/m);
  expect(lines).toMatch(/^problem single sign-on: .*OIDC_ISSUER/m);
  expect(lines).toMatch(/^problem skills: .*broken/m);
  expect(lines).not.toContain('hush-hush');
});

test('a skill in use is probed, and one that is not yet approved is not', async () => {
  const card = {
    name: 'count_tickets',
    version: '1.0.0',
    title: { en: 'Count tickets', zh: '统计工单' },
    description: 'Counts the tickets.',
    danger_level: 'low',
    manual: true,
    permissions: { tools: ['tickets.list'] },
    steps: [{ id: 'list', call: 'tickets.list' }],
    output: { reply: [{ en: 'Counted.', zh: '已查询。' }] },
    probe_steps: [{ call: 'tickets.list', check: 'result.total > 0' }],
  };
  const SKILLS_DIR = folderWith({ 'mine/count_tickets/skill.yaml': JSON.stringify(card) });
  const { env, close } = await startTestServer({ env: { SKILLS_DIR }, demo: false });
  await close();
  expect(await linesFor(env)).toMatch(/^problem skills: count_tickets failed its probe.*does not hold/m);

  const heldBack = { $unset: { stable: true }, $set: { waiting: { version: '1.0.0', stage: 100, widenings: [] } } };
  await withDatabase(readSettings(env), false, (db) =>
    db.collection(collections.rollouts).updateOne({ _id: card.name }, heldBack),
  );
  const lines = await linesFor(env);
  expect(lines).toMatch(/^warning skills: A version of count_tickets awaits approval/m);
  expect(lines).not.toMatch(/count_tickets \w+ its probe/);
});

test('before the first start it makes no desk and fetches no encoder', async () => {
  const folder = folderWith({ other: '' });
  const lines = await linesFor({ DATA_DIR: folder, ENCODER_DIR: folder });
  expect(lines).toMatch(/^warning database: There is no desk/m);
  expect(lines).toMatch(/^warning encoder: .*missing/m);
  expect(readdirSync(folder)).toEqual(['other']);
});

test('wrong settings are all named, and stop the other checks', async () => {
  expect((await linesFor({ PORT: 'eighty', METRICS_TOKEN: 'short' })).split('\n')).toEqual([
    expect.stringContaining('problem settings: PORT must be'),
    expect.stringContaining('problem settings: METRICS_TOKEN must be'),
  ]);
});
