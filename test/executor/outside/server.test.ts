import { afterAll, expect, test } from 'vitest';
import { probeOn } from '../../../server/evaluation/probes.ts';
import { probeStates } from '../../../server/executor/probes/states.ts';
import { packagePath } from '../../../server/platform/paths.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { tools } from '../../../server/tools/tools.ts';
import { patiently, startTestServer } from '../../support/server.ts';

const server = await startTestServer({ demo: false });
afterAll(server.close);

const probed = ['list_tickets', 'query_knowledge_base', 'query_service_status'];

test('a server probes its skills as it starts, and the built-in ones pass on an empty desk', async () => {
  const passing = async () => (await probeStates(server.desk)).filter(({ ok }) => ok).map(({ _id }) => _id);
  await expect.poll(passing, patiently).toEqual(expect.arrayContaining(probed));
});

test('an evaluation probes them too', async () => {
  const registry = loadRegistry([packagePath('skills')], tools);
  const results = await probeOn(server.desk.connection, { registry }, { port: 0, skillSecrets: {} });
  expect(results).toEqual(expect.arrayContaining(probed.map((skill) => expect.objectContaining({ skill, ok: true }))));
});
