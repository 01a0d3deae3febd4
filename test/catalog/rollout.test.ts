import { afterAll, describe, expect, it } from 'vitest';
import { rollBackBadCanaries } from '../../server/catalog/canaries.ts';
import { rollBackSkill, rollOutSkill, switchSkill } from '../../server/catalog/commands.ts';
import { showSkill } from '../../server/catalog/present.ts';
import { candidateUnderstanding } from '../../server/dialog/understanding.ts';
import { rehearsal } from '../../server/executor/outside.ts';
import { probeAndRecord } from '../../server/executor/probes/record.ts';
import { watchHealth } from '../../server/executor/probes/states.ts';
import { createLogger } from '../../server/platform/log.ts';
import { withLearned } from '../../server/registry/skill-files.ts';
import { chatOf } from '../support/chat.ts';
import { card, catalogBench, filing, parking } from './support.ts';

const { desk, operator, someone, start, stored, heard } = await catalogBench();
afterAll(() => desk.connection.close());

const north = { parking: parking('North.') };
const south = (more = {}) => parking('South.', { version: '2.0.0', ...more });
const broken = parking('${steps.look.nothing.here}', { version: '2.0.0' });
const visit = {
  'skill.yaml': card('Go ${steps.where.reply}', {
    name: 'visit',
    trigger: undefined,
    dependencies: { parking: '^1.0.0' },
    confirm: true,
    steps: [{ id: 'where', skill: 'parking' }],
  }),
};
const motorbike = ['somewhere for my motorbike', 'my motorbike needs a spot', 'motorbike shed', 'I ride a motorbike'];

describe('publishing', () => {
  it('takes a change from shadow to everyone, and back in one step', async () => {
    const server = await start(north);
    const people = [5, 50, 100].map((stage) => someone(stage));
    const answers = () => Promise.all(people.map((person) => server.ask('parking', person)));
    expect(await server.publish(south())).toMatchObject({ version: '2.0.0', rollout: 'shadow', waits: false });
    expect(await answers()).toEqual(['North.', 'North.', 'North.']);
    for (const [stage, expected] of [
      [5, ['South.', 'North.', 'North.']],
      [50, ['South.', 'South.', 'North.']],
      [100, ['South.', 'South.', 'South.']],
    ]) {
      await server.run(rollOutSkill, { version: '2.0.0', stage });
      expect(await answers()).toEqual(expected);
    }

    await server.run(rollBackSkill, { version: '2.0.0' });
    await expect(server.run(rollBackSkill, { version: '2.0.0' })).rejects.toMatchObject({ code: 'conflict' });
    expect(await answers()).toEqual(['North.', 'North.', 'North.']);
    expect(await server.states()).toEqual(['1.0.0 stable', '2.0.0 withdrawn']);
    expect(await heard()).toEqual(['Version 2.0.0 of the skill parking was rolled back. Olive did this.']);
    expect(await stored('audit', { 'values.skill': 'parking', outcome: 'done' })).toHaveLength(5);
  });

  it('gives a new skill to everyone once its permissions are approved, and keeps it through a restart', async () => {
    const server = await start({});
    expect(await server.publish(parking('North.'))).toMatchObject({ waits: true });
    expect(await server.ask()).not.toBe('North.');
    expect(await server.publish(parking('North.'), { approved: true })).toMatchObject({ rollout: 100, waits: false });
    expect(await (await start({})).ask()).toBe('North.');
  });

  it('refuses a card with a problem, and anyone but an operator', async () => {
    const server = await start(north);
    await expect(server.publish(south({ danger_level: 'tiny' }))).rejects.toThrow('skill.yaml:9: danger_level');
    const byEmployee = server.catalog.publish(someone(), south(), { source: 'console' });
    await expect(byEmployee).rejects.toMatchObject({ code: 'forbidden' });
    expect(await server.states()).toEqual(['1.0.0 stable']);
  });

  it('routes by version when only examples changed, and a candidate changes nothing', async () => {
    const server = await start(north);
    const taught = withLearned(north.parking, { en: motorbike });
    const candidate = await candidateUnderstanding(server.understanding, { files: [taught] });
    const route = await candidate.router.route({ text: 'motorbike shed', role: 'employee', hasTicket: false });
    await candidate.close();
    expect(route).toMatchObject({ requests: [{ skill: 'parking' }] });
    expect(await server.ask('motorbike shed', someone(5))).not.toBe('North.');

    const { version } = await server.publish(taught, { rollout: 5 });
    expect(await server.ask('motorbike shed', someone(5, `parking@${version}`))).toBe('North.');
    expect(await server.ask('motorbike shed', someone(50, `parking@${version}`))).not.toBe('North.');
  });

  it('draws other people for the next trial, and keeps them while another trial comes and goes', async () => {
    const server = await start(north);
    const people = Array.from({ length: 400 }, (_, index) => String(index));
    const getting = (version) =>
      people.filter((id) => server.catalog.editionFor(id).registry.find('parking').version === version);
    await server.publish(south(), { rollout: 5 });
    const first = getting('2.0.0');
    await server.run(rollBackSkill, { version: '2.0.0' });

    await server.publish({ 'skill.yaml': card('Stew.', { name: 'lunch', version: '2.0.0' }) }, { rollout: 5 });
    await server.publish(south({ version: '3.0.0' }), { rollout: 5 });
    const second = getting('3.0.0');
    expect(second.filter((id) => first.includes(id)).length).toBeLessThan(second.length / 4);
    await server.run(rollBackSkill, { name: 'lunch', version: '2.0.0' });
    await server.run(rollOutSkill, { version: '3.0.0', stage: 50 });
    expect(getting('3.0.0')).toEqual(expect.arrayContaining(second));
  });

  it('ends a request on the version that it began with of a skill that it calls', async () => {
    const server = await start({ ...north, visit });
    const chat = chatOf(server.assistant, someone());
    const [{ dialog }] = await chat.press('visit');
    await server.publish(parking('South.', { version: '1.1.0' }), { rollout: 100 });
    expect((await chat.confirm(dialog)).at(-1)).toMatchObject({ status: 'ok', text: 'Go North.' });
    expect((await chat.confirm((await chat.press('visit'))[0].dialog)).at(-1)).toMatchObject({ text: 'Go South.' });
  });

  it('ends a request on the version that it began with, on a server that never served it', async () => {
    const person = someone();
    const old = await start({ parking: parking('North.', filing) });
    const [{ dialog }] = await chatOf(old.assistant, person).say('parking');
    const chat = chatOf((await start({ parking: south(filing) })).assistant, person);
    expect((await chat.confirm(dialog)).at(-1)).toMatchObject({ status: 'ok', text: 'North.' });
    const [next] = await chat.say('parking');
    expect((await chat.confirm(next.dialog)).at(-1)).toMatchObject({ text: 'South.' });
  });
});

describe('a skill that is switched off', () => {
  it('says so, stops a request in progress, and comes back', async () => {
    const server = await start({ parking: parking('Filed.', filing) });
    const chat = chatOf(server.assistant, someone());
    const [{ dialog }] = await chat.say('parking');
    await server.run(switchSkill, { off: true });
    expect((await chat.confirm(dialog)).at(-1)?.text).toContain('switched off');
    expect(await server.ask('where do I leave my car')).toContain('switched off');
    expect(await stored('tickets')).toEqual([]);

    await server.run(switchSkill, { off: false });
    expect(await chat.say('parking')).toMatchObject([{ type: 'confirmation' }]);
  });

  it('is not run by a skill that calls it', async () => {
    const server = await start({ ...north, visit });
    const chat = chatOf(server.assistant, someone());
    const [{ dialog }] = await chat.press('visit');
    await server.run(switchSkill, { off: true });
    expect(await chat.confirm(dialog)).toMatchObject([{ status: 'failed' }]);
    const runs = (await stored('turns')).flatMap(({ trace }) => trace.runs);
    expect(runs).toContainEqual(
      expect.objectContaining({ error: expect.stringContaining('parking is not in service') }),
    );
  });

  it('gives way to its fallback', async () => {
    const server = await start({ parking: parking('North.', { fallback: 'lunch' }) });
    await server.run(switchSkill, { off: true });
    expect(await server.ask()).toBe('Soup.');
  });
});

describe('a version in shadow', () => {
  it('records the write that it would have made, and makes none', async () => {
    const server = await start(north);
    await server.publish(south(filing), { approved: true });
    const counters = await stored('counters');
    expect([await server.ask(), await server.ask('lunch')]).toEqual(['North.', 'Soup.']);
    await server.assistant.close();

    expect(await stored('skill_shadows')).toMatchObject([
      {
        version: '2.0.0',
        real: { outcome: 'went_ahead', calls: ['services.find'] },
        shadow: { outcome: 'asked' },
        would: { outcome: 'went_ahead', calls: ['tickets.create'] },
      },
    ]);
    expect([await stored('tickets'), await stored('outbox'), await stored('counters')]).toEqual([[], [], counters]);
    expect(await stored('turns')).toHaveLength(2);
  });

  it('asks no handler, and takes no ticket number', async () => {
    const server = await start(north);
    await server.publish(south({ confirm: true, approval: true }));
    const counters = await stored('counters');
    await server.ask();
    await server.assistant.close();
    expect(await stored('skill_shadows')).toMatchObject([{ would: { outcome: 'asked', calls: [] } }]);
    expect([await stored('approvals'), await stored('counters')]).toEqual([[], counters]);
  });

  it('is counted where it agrees, and where it takes a message from elsewhere', async () => {
    const server = await start(north);
    await server.publish(withLearned(north.parking, { en: motorbike }));
    for (const text of ['parking', 'motorbike shed', 'lunch']) await server.ask(text);
    await server.assistant.close();
    const { figures } = await showSkill(server.catalog, operator, 'parking');
    const [{ trace }] = await stored('turns', { 'events.text': 'motorbike shed' });
    const differences = [{ traceId: trace.id, how: 'gained' }];
    expect(figures.shadow).toMatchObject({ messages: 2, agreed: 1, gained: 1, lost: 0, failed: 0, differences });
  });
});

describe('a new skill', () => {
  it('is withdrawn when it fails for nearly everyone', async () => {
    const server = await start({});
    await server.publish(broken, { approved: true });
    await Promise.all([server.ask(), server.ask()]);
    await rollBackBadCanaries(desk, server.catalog);
    expect(await server.states()).toEqual(['2.0.0 stable']);

    await server.ask();
    await rollBackBadCanaries(desk, server.catalog);
    expect(await server.states()).toEqual(['2.0.0 withdrawn']);
    expect(server.understanding.registry.find('parking')).toBeUndefined();
    expect(await heard()).toEqual([expect.stringContaining('It is new, and failed for 3 of 3 people.')]);
  });

  it('can be withdrawn by an operator, unless another skill calls it', async () => {
    const server = await start({});
    for (const files of [north.parking, visit]) await server.publish(files, { approved: true });
    await expect(server.run(rollBackSkill, { version: '1.0.0' })).rejects.toMatchObject({ code: 'conflict' });
    for (const name of ['visit', 'parking']) await server.run(rollBackSkill, { name, version: '1.0.0' });
    expect(await server.ask()).not.toBe('North.');
  });
});

describe('a canary', () => {
  it('is probed apart from the stable version', async () => {
    const probed = (check) => ({ probe_steps: [{ call: 'services.find', check }] });
    const { catalog, publish } = await start({ parking: parking('North.', probed('true')) });
    await publish(south(probed('false')), { rollout: 5 });
    const { registry } = catalog.stable();
    await probeAndRecord({ desk, outside: rehearsal() }, registry.skills, { canaries: catalog.canaries() });

    const health = watchHealth(desk, createLogger('silent'));
    await health.refresh();
    health.close();
    expect([registry.find('parking'), ...catalog.canaries()].map(health.isFailing)).toEqual([false, true]);
    expect(await heard()).toEqual([expect.stringContaining('(parking@2.0.0) is failing its probe')]);
  });

  it('is rolled back when it fails for many people, but not for one who keeps trying', async () => {
    const server = await start(north);
    await server.publish(broken, { rollout: 50 });
    const dogged = someone(50);
    await Promise.all(Array.from({ length: 10 }, () => [server.ask(), server.ask('parking', dogged)]).flat());
    await rollBackBadCanaries(desk, server.catalog);
    expect((await showSkill(server.catalog, operator, 'parking')).figures.versions).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ version: '1.0.0', calls: 10, succeeded: 10, milliseconds: expect.any(Number) }),
        expect.objectContaining({ version: '2.0.0', calls: 10, failed: 10 }),
      ]),
    );
    expect(await heard()).toEqual([]);

    await Promise.all(Array.from({ length: 5 }, () => server.ask('parking', someone(50))));
    await rollBackBadCanaries(desk, server.catalog);
    expect(await server.ask('parking', dogged)).toBe('North.');
    expect(await heard()).toEqual([expect.stringContaining('It failed for 6 of 6 people, against 0 of 10 on 1.0.0.')]);
  });

  it('counts a request once however many turns it took, and a cancelled one as abandoned', async () => {
    const server = await start({ parking: { 'skill.yaml': card('Filed.', filing) } });
    const chat = chatOf(server.assistant, someone());
    for (const answer of [chat.confirm, chat.cancel]) await answer((await chat.say('parking'))[0].dialog);
    const { figures } = await showSkill(server.catalog, operator, 'parking');
    expect(figures.versions).toMatchObject([{ calls: 2, succeeded: 1, abandoned: 1, failed: 0 }]);
  });
});
