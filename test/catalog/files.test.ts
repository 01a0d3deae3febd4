// What a server makes of the files that it starts with. Starting another is also a restart.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { decideOnSkill, rollBackSkill } from '../../server/catalog/commands.ts';
import { watchSkills } from '../../server/catalog/watch.ts';
import { learnedIn, withLearned } from '../../server/registry/skill-files.ts';
import { patiently } from '../support/server.ts';
import { card, catalogBench, filing, parking } from './support.ts';

const { desk, start, stored, heard } = await catalogBench();
afterAll(() => desk.connection.close());

const wider = { version: '1.1.0', permissions: { tools: ['services.find', 'tickets.list'] } };

it('records files once, however they were saved and however many servers start together', async () => {
  const windows = { ...parking('North.'), 'skill.yaml': `\uFEFF${card('North.').replaceAll('\n', '\r\n')}` };
  const servers = await Promise.all([start({ parking: parking('North.') }), start({ parking: windows })]);
  for (const server of servers) expect(await server.ask()).toBe('North.');
  expect(await servers[0].states()).toEqual(['1.0.0 stable']);
  expect(await heard()).toEqual([]);
});

it('makes a version of a change with no new number, and every server serves the last to start', async () => {
  const first = await start({ parking: parking('North.') });
  const second = await start({ parking: parking('South.') });
  await first.catalog.refresh();
  expect([await first.ask(), await second.ask()]).toEqual(['South.', 'South.']);
  expect(await second.states()).toEqual(['1.0.0 past', expect.stringMatching(/^1\.0\.0\+\w{7} stable$/)]);
  expect(await (await start({ parking: parking('North.') })).ask()).toBe('North.');
});

it.each([
  ['another tool', {}, wider, 'Uses the tool tickets.list, which only reads.'],
  ['no confirmation', { confirm: true }, { version: '1.1.0' }, 'No longer asks the person to confirm.'],
])('holds a file with %s until an operator approves', async (_, before, after, reason) => {
  await start({ parking: parking('North.', before) });
  await start({ parking: parking('South.', after) });
  const server = await start({ parking: parking('South.', after) });
  expect(server.understanding.registry.find('parking')?.version).toBe('1.0.0');
  expect(server.warnings).toEqual([expect.stringContaining(reason)]);
  expect(await heard()).toEqual([expect.stringContaining(reason)]);

  await server.run(decideOnSkill, { version: '1.1.0', verdict: 'approve' });
  expect(await server.ask()).toBe('South.');
  expect(await stored('audit', { action: 'decideOnSkill' })).toMatchObject([{ actor: { name: 'Olive' } }]);
});

it('does not let a wider file in by way of a removed folder, a rejection or a second edit', async () => {
  await start({ parking: parking('North.') });
  expect((await start({})).understanding.registry.find('parking')).toBeUndefined();
  const server = await start({ parking: parking('South.', wider) });
  await server.run(decideOnSkill, { version: '1.1.0', verdict: 'reject' });
  for (const says of ['South.', 'West.', 'South.']) {
    expect(await (await start({ parking: parking(says, wider) })).ask()).toBe('North.');
  }
});

it('keeps a rollback through a restart', async () => {
  await start({ parking: parking('North.') });
  const changed = { parking: parking('South.', { version: '2.0.0' }) };
  await (await start(changed)).run(rollBackSkill, { version: '2.0.0' });
  const server = await start(changed);
  expect(await server.ask()).toBe('North.');
  expect(server.warnings).toEqual([expect.stringContaining('2.0.0 was rolled back')]);
});

it('serves a new skill and says what it may do, but holds one that names a host', async () => {
  await start({});
  const outward = { name: 'permits', permissions: { tools: ['services.find'], hosts: ['permits.example.com'] } };
  const server = await start({ parking: parking('Filed.', filing), permits: { 'skill.yaml': card('Hi.', outward) } });
  expect(server.understanding.registry.skills.map(({ name }) => name)).toEqual(['lunch', 'parking']);
  expect(await heard()).toEqual([
    expect.stringMatching(/parking was added.*tickets\.create/),
    expect.stringMatching(/permits waits for your approval.*permits\.example\.com/),
  ]);
});

it.each([
  ['at once', { version: '2.0.0' }],
  ['after approval', { ...wider, version: '2.0.0' }],
])('carries learned examples into an upgrade that goes live %s, and keeps those on trial there', async (_, more) => {
  const old = await start({ parking: parking('North.') });
  const taught = withLearned(parking('North.'), { en: ['somewhere for my motorbike'] });
  await old.publish(taught, { source: 'learning', rollout: 100 });
  await old.publish(withLearned(taught, { zh: ['车停哪里'] }), { source: 'learning', rollout: 5 });

  const server = await start({ parking: parking('South.', more) });
  if ('permissions' in more) await server.run(decideOnSkill, { version: '2.0.0', verdict: 'approve' });
  const [{ trial }] = await stored('skill_rollouts', { _id: 'parking' });
  const [stable, tried] = [
    await server.catalog.filesOf('parking'),
    await server.catalog.filesOf('parking', trial.version),
  ];
  expect(learnedIn(stable)).toEqual({ en: ['somewhere for my motorbike'], zh: [] });
  expect(learnedIn(tried)).toEqual({ en: ['somewhere for my motorbike'], zh: ['车停哪里'] });
  expect([trial.stage, tried['skill.yaml']]).toEqual([5, card('South.', more)]);
  expect(await server.ask('somewhere for my motorbike')).toBe('South.');
});

it('reloads a saved card, and keeps the last good one when a save is broken', async () => {
  const server = await start({ parking: parking('North.') });
  const lines = [];
  onTestFinished(await watchSkills(server.catalog, [server.folder], (line) => lines.push(line)));
  const file = join(server.folder, 'parking', 'skill.yaml');

  writeFileSync(file, card('South.', { version: '1.0.1' }));
  await expect.poll(() => lines, patiently).toContain('Loaded parking 1.0.1.');
  writeFileSync(file, card('West.', { danger_level: 'tiny' }));
  await expect.poll(() => lines.at(-1), patiently).toContain(`${file}:9: danger_level: must be one of`);
  expect(await server.ask()).toBe('South.');
});
