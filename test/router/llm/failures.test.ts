import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadUnderstanding } from '../../../server/dialog/understanding.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import { chatOf } from '../../support/chat.ts';
import { fails, hangs, hangsUp, says, stallsHalfway } from '../../support/scripted-model.ts';
import { openBench, plans } from './bench.ts';

const { test, model, someone } = await openBench();
const [byModel, byRouter] = [[{ type: 'result', skill: 'list_tickets' }], [{ type: 'clarification' }]];
const lists = plans('list_tickets');
const vague = (me) => me.torn('my zebra things', 'list_tickets', 'create_incident_ticket');

describe('the local answer stands', () => {
  it.each([
    ['an error', [fails(500)], ['failed']],
    ['a rate limit', [fails(429)], ['failed']],
    ['a wrong key', [fails(401)], ['failed']],
    ['a dropped connection', [hangsUp], ['failed']],
    ['a redirect', [(response) => response.writeHead(307, { location: '/elsewhere' }).end()], ['failed']],
    ['a web page', [(response) => response.end('<h1>Sign in</h1>')], ['failed']],
    ['prose, twice', [says('Sure!'), says('')], ['nonsense', 'nonsense']],
    ['the wrong shape, twice', [says({ requests: 'all' }), says({ requests: [null] })], ['nonsense', 'nonsense']],
    ['a skill not on offer, twice', [plans('cancel_ticket'), plans('__proto__')], ['nonsense', 'nonsense']],
  ])('after %s', async (_, script, outcomes) => {
    const me = await someone();
    model.will(...script);
    expect(await me.say(vague(me))).toMatchObject(byRouter);
    expect(await me.outcomes()).toEqual(outcomes);
    expect(me.lines.join()).not.toContain('zebra');
  });

  it.each([
    ['silence', hangs],
    ['half a reply', stallsHalfway],
  ])('at the deadline, after %s', async (_, step) => {
    const me = await someone({ env: { OPENAI_DEADLINE_MS: '1000' } });
    model.will(step);
    expect(await me.say(vague(me))).toMatchObject(byRouter);
    expect(await me.outcomes()).toEqual(['timeout']);
  });
});

it('tells the model what was wrong, and takes its repair', async () => {
  const me = await someone();
  model.will(plans('cancel_ticket'), lists);
  expect(await me.say(vague(me))).toMatchObject(byModel);
  expect(model.requests[1].messages.at(-1).content).toContain('list_tickets, create_incident_ticket');
});

it('stops sending a schema to a server that rejects it', async () => {
  const me = await someone();
  model.will(fails(400), lists, lists);
  expect(await me.say(vague(me))).toMatchObject(byModel);
  expect(await me.say(vague(me))).toMatchObject(byModel);
  expect(model.requests.map((request) => 'response_format' in request)).toEqual([true, false, false]);
});

it('leaves a dead server alone after three failures, and tries it again later', async () => {
  const me = await someone();
  model.will(fails(503), fails(503), fails(503));
  for (let count = 0; count < 5; count++) expect(await me.say(vague(me))).toMatchObject(byRouter);
  expect(await me.outcomes()).toEqual(['resting']);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31_000 });
  onTestFinished(() => vi.useRealTimers());
  model.will(lists);
  expect(await me.say(vague(me))).toMatchObject(byModel);
});

it('lets a few questions wait for a slot, and answers the rest locally at once', async () => {
  const me = await someone({ env: { OPENAI_CONCURRENCY: '1' } });
  const crowd = await Promise.all(Array.from({ length: 6 }, () => test.hire('employee')));
  let turns = [];
  let callsWhileHeld = 0;
  const held = async (response, request) => {
    await Promise.race(turns);
    callsWhileHeld = model.requests.length;
    lists(response, request);
  };
  model.will(held, lists, lists, lists, lists);
  turns = crowd.map((actor) => chatOf(me.server, actor).say(vague(me)));
  const types = (await Promise.all(turns)).map(([{ type }]) => type);
  expect(types.sort()).toEqual(['clarification', ...Array(5).fill('result')]);
  expect(callsWhileHeld).toBe(1);
});

describe('one message costs one call', () => {
  it('when it is sent twice', async () => {
    const me = await someone();
    model.will(lists);
    expect(await me.say(vague(me), 'once')).toEqual(await me.say(vague(me), 'once'));
  });

  it('when its turn loses a race and runs again', async () => {
    const me = await someone();
    const elsewhere = chatOf(await me.startServer(), me.actor);
    model.will(async (response, request) => {
      await elsewhere.say('hello');
      lists(response, request);
    });
    expect(await me.say(vague(me))).toMatchObject([{ ...byModel[0], seq: 4 }]);
    expect(await me.outcomes()).toEqual(['ok']);
  });
});

it('records tokens and latency in the trace and the log, without anyone’s words', async () => {
  const me = await someone();
  model.will(plans('list_tickets', { 'my zebra things': true }));
  await me.say(vague(me));
  const call = { purpose: 'plan', inputTokens: 120, outputTokens: 30, milliseconds: expect.any(Number) };
  const trace = await me.trace();
  expect(trace.modelCalls).toMatchObject([call]);
  expect(me.lines.map((line) => JSON.parse(line))).toMatchObject([
    { ...call, traceId: trace.id },
    { msg: 'Turn', traceId: trace.id },
  ]);
  expect(me.lines.join()).not.toContain('zebra');
});

describe('settings', () => {
  it('send a key only when there is one, and choose the model by the likeliest skill’s category', async () => {
    const env = { OPENAI_API_KEY: 'key', OPENAI_MODEL_BY_CATEGORY: 'query = qwen3:4b, create=large' };
    model.will(lists, lists);
    for (const me of [await someone(), await someone({ env })]) await me.say(vague(me));
    expect(model.requests.map(({ model, headers }) => [model, headers.authorization])).toEqual([
      ['scripted', undefined],
      ['qwen3:4b', 'Bearer key'],
    ]);
  });

  it('give way to the model that the likeliest skill’s card names', async () => {
    const me = await someone({ env: { OPENAI_MODEL_BY_CATEGORY: 'query=qwen3:4b' } });
    const { registry } = me.understanding;
    me.understanding.registry = registry.with(
      registry.skills.map((skill) => ({ ...skill, model: `ft:${skill.name}` })),
    );
    model.will(lists);
    await me.say(me.torn('that thing of mine', 'list_tickets', 'query_ticket_status'));
    expect(model.requests).toMatchObject([{ model: 'ft:list_tickets' }]);
  });

  it('contact nothing without a model’s name', async () => {
    const me = await someone({ env: { OPENAI_MODEL: '', OPENAI_API_KEY: 'key' } });
    expect(await me.say(vague(me))).toMatchObject(byRouter);
    expect(model.requests).toEqual([]);
  });

  it('are refused or warned of when they cannot be meant', async () => {
    expect(() => readSettings({ ...model.env, OPENAI_MODEL_BY_CATEGORY: 'small' })).toThrow('OPENAI_MODEL_BY_CATEGORY');
    const load = async (env) => {
      const understanding = await loadUnderstanding(readSettings({ ...env, ENCODER_DIR: 'off' }));
      await understanding.close();
      return understanding;
    };
    expect(await load({ OPENAI_MODEL: 'local' })).toMatchObject({
      model: undefined,
      warnings: [expect.stringContaining('OPENAI_BASE_URL')],
    });
    const { warnings } = await load({ ...model.env, OPENAI_MODEL_BY_CATEGORY: 'qeury=small' });
    expect(warnings).toEqual([expect.stringContaining('qeury')]);
  });
});
