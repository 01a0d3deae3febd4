// A pack with HTTP calls, code, cached reads and a probe, on two servers that share a database.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { openDesk } from '../../../server/desk/desk.ts';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import { turnsCollection } from '../../../server/dialog/turn-log.ts';
import { openReadCache } from '../../../server/executor/cache/read-cache.ts';
import { settleAbandoned } from '../../../server/executor/http/claims.ts';
import { openOutside } from '../../../server/executor/outside.ts';
import { probeAndRecord } from '../../../server/executor/probes/record.ts';
import { probeStates } from '../../../server/executor/probes/states.ts';
import type { Call } from '../../../server/executor/workbench.ts';
import { connectTo } from '../../../server/platform/database.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import type { ChatEvent } from '../../../server/protocol/chat.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { createRouter } from '../../../server/router/router.ts';
import { tools } from '../../../server/tools/tools.ts';
import { smallPack } from '../../router/small-pack.ts';
import { chatOf, scratchFolders } from '../../support/chat.ts';
import { scratchUri } from '../../support/database.ts';
import { monday, openTestDesk } from '../../support/desk.ts';
import { type Heard, openFarEnd } from './far-end.ts';

const far = await openFarEnd();
const card = (name: string, reply: string, rest: string) => `
name: ${name}
version: 1.0.0
title: { en: ${name}, zh: ${name} }
description: ${name}
danger_level: low
output: { reply: { en: "${reply}", zh: "${reply}" } }
${rest}`;
const granted = `permissions: { hosts: ["${far.host}"], secrets: [TOKEN] }\nfallback: count`;
const signed = 'headers: { Authorization: "{secrets.TOKEN}" }';
const folder = scratchFolders()({
  'lots/spaces/skill.yaml': card(
    'spaces',
    '${steps.words} for ${steps.lot.body.key}',
    `${granted}
http: { lot: { url: "${far.url}/lot", ${signed}, example: { free: 99, key: nobody } } }
steps:
  - { id: lot, call: http.lot, cache: { seconds: 60 } }
  - { id: words, call: run.describe, args: { free: "\${steps.lot.body.free}" } }
probe_steps: [{ call: http.lot, check: "result.body.free >= 0" }]`,
  ),
  'lots/spaces/run.js': "export function describe({ free }) { return free + ' free'; }",
  'lots/order/skill.yaml': card(
    'order',
    'Ordered',
    `${granted}
http: { order: { method: POST, url: "${far.url}/order", ${signed} } }
confirm: true
steps: [{ id: order, call: http.order }]`,
  ),
  'lots/count/skill.yaml': card(
    'count',
    '${steps.mine.total} tickets',
    'permissions: { tools: [tickets.list] }\nsteps: [{ id: mine, call: tickets.list, cache: { seconds: 60 } }]',
  ),
});

const secret = 'a-secret-for-the-lots';
const settings = readSettings({ SKILL_SPACES__TOKEN: secret, SKILL_ORDER__TOKEN: secret });
const log = createLogger('silent');
const registry = loadRegistry([folder], tools);
const understanding = { registry, router: await createRouter(smallPack, {}), warnings: [], close: async () => {} };
const { desk, hire, raise, heardBy, setTime } = await openTestDesk();
const twin = await openDesk({ ...desk, connection: await connectTo(scratchUri(), desk.connection.name) });

async function serverOn(own: typeof desk) {
  const outside = openOutside({ desk: own, settings, log });
  return { desk: own, outside, assistant: await createAssistant({ desk: own, understanding, log, outside }) };
}
const [one, two] = [await serverOn(desk), await serverOn(twin)];
afterAll(async () => {
  for (const server of [one, two]) await server.outside.close().then(() => server.desk.connection.close());
});

const texts = (events: ChatEvent[]) => events.map(({ text }) => text);
const dialogIn = ([event]: ChatEvent[]) => (event?.type === 'confirmation' ? event.dialog : '');

let free: number;
const working = ({ method, headers }: Heard) => ({
  free: method === 'POST' ? --free : free,
  key: headers.authorization,
});
async function newcomer() {
  const actor = await hire('employee');
  return { actor, here: chatOf(one.assistant, actor), there: chatOf(two.assistant, actor) };
}
beforeEach(() => {
  free = 5;
  far.answers(working);
  setTime(monday);
});

test('a card calls out and runs its code, and its secret is stored nowhere', async () => {
  expect(registry.problems).toEqual([]);
  const { here } = await newcomer();
  expect(texts(await here.press('spaces'))).toEqual(['5 free for [secret]']);
  expect(texts(await here.confirm(dialogIn(await here.press('order'))))).toContain('Ordered');
  expect(far.heard.map(({ headers }) => headers.authorization)).toEqual([secret, secret]);
  for (const name of [turnsCollection, 'outside_writes', 'audit']) {
    const stored = await desk.connection.collection(name).find().toArray();
    expect(stored).not.toEqual([]);
    expect(JSON.stringify(stored)).not.toContain(secret);
  }
});

test('an assistant that is not given the outside sends nothing', async () => {
  const chat = chatOf(await createAssistant({ desk, understanding, log }), await hire('employee'));
  expect(texts(await chat.press('spaces'))).toEqual(['99 free for nobody']);
  expect(texts(await chat.confirm(dialogIn(await chat.press('order'))))).toContain('Ordered');
  expect(far.heard).toEqual([]);
});

describe('a write', () => {
  test('confirmed on both servers at once is sent once', async () => {
    const { here, there } = await newcomer();
    const dialog = dialogIn(await here.press('order'));
    const [first, second] = await Promise.all([here.confirm(dialog), there.confirm(dialog)]);
    expect([texts(first).at(-1), second, far.heard.length]).toEqual(['Ordered', first, 1]);
  });

  test('that went through while its turn lost to a cancel is reported afterwards, and no other is', async () => {
    const { actor, here, there } = await newcomer();
    await here.confirm(dialogIn(await here.press('order')));
    const dialog = dialogIn(await here.press('order'));
    far.answers(() => there.cancel(dialog));
    expect((await here.confirm(dialog)).at(-1)).toMatchObject({ status: 'cancelled' });
    await desk.connection.collection('outside_writes').updateMany({}, { $set: { until: new Date() } });
    await Promise.all([settleAbandoned(desk), settleAbandoned(twin)]);
    expect(await heardBy(actor)).toEqual([expect.stringContaining('“order” did go through')]);
  });

  test('that is turned down goes to the fallback', async () => {
    const { here } = await newcomer();
    far.answers((_, response) => response.writeHead(403).end());
    expect(texts(await here.confirm(dialogIn(await here.press('order')))).at(-1)).toBe('0 tickets');
  });

  test('with no clear answer says so, tries nothing else, and keeps reads out of the cache', async () => {
    const { here } = await newcomer();
    far.answers((_, response) => response.destroy());
    const said = await here.confirm(dialogIn(await here.press('order')));
    expect(texts(said).at(-1)).toMatch(/^I can't tell whether “order” went through.*before you ask again\.$/);
    far.answers(working);
    await here.press('spaces');
    free = 4;
    expect(texts(await here.press('spaces'))).toEqual(['4 free for [secret]']);
    await desk.connection.collection('outside_writes').deleteMany({});
  });
});

describe('the cache', () => {
  test('answers a repeat until its time is up, and counts its hits', async () => {
    const { here } = await newcomer();
    const before = one.outside.cache.stats();
    for (let time = 0; time < 3; time++) await here.press('spaces');
    expect(far.heard).toHaveLength(1);
    setTime('2027-03-15T09:01:00Z');
    await here.press('spaces');
    expect(far.heard).toHaveLength(2);
    expect(one.outside.cache.stats()).toMatchObject({ hits: before.hits + 2, misses: before.misses + 2 });
  });

  test("never gives one person another's answer", async () => {
    const [ada, bo] = [await newcomer(), await newcomer()];
    await raise(ada.actor);
    expect(texts([...(await ada.here.press('count')), ...(await bo.here.press('count'))])).toEqual([
      '1 tickets',
      '0 tickets',
    ]);
  });

  test("is never stale after the other server's write, to the desk or to the outside", async () => {
    const [{ actor, there }, { here }] = [await newcomer(), await newcomer()];
    const { hits } = two.outside.cache.stats();
    for (let count = 1; count <= 4; count++) {
      await raise(actor);
      for (const _ of ['miss', 'hit']) expect(texts(await there.press('count'))).toEqual([`${count} tickets`]);
      await here.confirm(dialogIn(await here.press('order')));
      for (const _ of ['miss', 'hit'])
        expect(texts(await there.press('spaces'))).toEqual([`${5 - count} free for [secret]`]);
    }
    expect(two.outside.cache.stats().hits).toBe(hits + 8);
  });

  const callBy = (actor: object, more = {}) =>
    ({
      skill: registry.find('count'),
      step: { cache: { seconds: 60 } },
      name: 'tickets.list',
      tool: tools.get('tickets.list'),
      args: {},
      context: { actor },
      ...more,
    }) as Call;

  test('sees a write that was acknowledged an instant ago, among other readers and writers', async () => {
    const writeAndRead = async () => {
      const [_id, call] = [randomUUID(), callBy(await hire('employee'))];
      const load = async () => ({ result: (await twin.models.counters.findById(_id).lean())?.value });
      for (let value = 0; value < 15; value++) {
        await desk.models.counters.updateOne({ _id }, { value }, { upsert: true });
        expect((await two.outside.around(call, load)).result).toBe(value);
      }
    };
    await writeAndRead();
    await Promise.all([1, 2, 3].map(writeAndRead));
  });

  test('goes by arguments, role and data_version, and stays within its size', async () => {
    const cache = openReadCache(desk, 10_000);
    const actor = await hire('handler');
    const isHit = async (more = {}, by = actor) =>
      Boolean((await cache.around(callBy(by, more), async () => ({ result: 'x'.repeat(1_000) }))).cached);
    expect([await isHit(), await isHit()]).toEqual([false, true]);
    expect(await isHit({ skill: { ...registry.find('count'), data_version: 2 } })).toBe(false);
    expect(await isHit({}, { ...actor, person: { ...actor.person, role: 'employee' } })).toBe(false);
    for (let page = 0; page < 20; page++) expect(await isHit({ args: { page } })).toBe(false);
    expect(cache.stats().bytes).toBeLessThanOrEqual(10_000);
    await cache.close();
  });
});

test('a failing probe sends every server to the fallback, and operators hear of each cause and the recovery once', async () => {
  const [operator, { there }] = [await hire('operator'), await newcomer()];
  async function probeOnBoth(skills = registry.skills) {
    await Promise.all([one, two].map((server) => probeAndRecord(server, skills)));
    await two.outside.refreshHealth();
  }
  far.answers((_, response) => response.writeHead(401).end());
  await probeOnBoth();
  await probeOnBoth();
  far.answers(() => ({ free: -1 }));
  await probeOnBoth();
  expect(await probeStates(desk)).toMatchObject([{ _id: 'spaces', ok: false }]);

  far.answers(working);
  expect(texts(await there.press('spaces')).at(-1)).toBe('0 tickets');
  expect(far.heard).toEqual([]);
  await probeOnBoth();
  expect(texts(await there.press('spaces'))).toEqual(['5 free for [secret]']);
  expect((await heardBy(operator)).sort()).toEqual([
    expect.stringContaining('answered 401. Until it passes, requests go to count.'),
    expect.stringContaining('result.body.free >= 0 does not hold'),
    expect.stringContaining('passes its probe again'),
  ]);

  far.answers(working);
  await probeOnBoth();
  expect(far.heard).toEqual([]);
  await probeOnBoth([]);
  expect(await probeStates(desk)).toEqual([]);
});
