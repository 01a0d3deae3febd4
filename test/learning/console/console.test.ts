import { describe, expect, test } from 'vitest';
import { rollBackSkill } from '../../../server/catalog/commands.ts';
import { versionFigures } from '../../../server/catalog/figures.ts';
import { turnsOf } from '../../../server/dialog/turn-log.ts';
import { catchUpArchive } from '../../../server/learning/archive/catch-up.ts';
import { rateAnswer } from '../../../server/learning/archive/ratings.ts';
import { countDays, daysOf } from '../../../server/learning/health/days.ts';
import { makeManual } from '../../../server/learning/health/manual-only.ts';
import { listHealth, showHealth } from '../../../server/learning/health/present.ts';
import { labelMessage } from '../../../server/learning/review/labels.ts';
import { learningStore } from '../../../server/learning/store.ts';
import { findTraces } from '../../../server/learning/traces/find.ts';
import { openTrace, replay } from '../../../server/learning/traces/open.ts';
import { exportTraining } from '../../../server/learning/tuning/export.ts';
import { emptiedTurn } from '../../../server/operations/privacy/emptied-turn.ts';
import { says } from '../../support/scripted-model.ts';
import { openConsoleDesk } from './console-desk.ts';

const { desk, catalog, operator, talk, goTo, model, withModel, outside, raise } = await openConsoleDesk();
const { shelf } = catalog;

async function figuresOf(name, days = 1) {
  await countDays(desk, shelf().registry);
  return (await showHealth(shelf(), operator, name, days)).figures;
}

const plan = (skill, text, slots) => ({ requests: [{ skill, text, slots }], no_skill: null });

// Each test has days of its own.
describe('health', () => {
  test('each figure of eight requests is what the manual says', async () => {
    await talk(['parking north', 'yes']);
    await talk(['parking', 'south', 'yes']);
    await talk(['parking north', 'no, I meant south', 'yes']);
    await talk(['parking north', 'cancel', 'lunch']);
    await talk(['parking']);
    await talk(['parking south', 'yes', 'that is useless']);
    await talk(['/parking north', 'cancel']);
    const rater = await talk(['parking south', 'yes']);
    await rateAnswer(desk, rater.person, { seq: rater.last.seq, thumb: 'down' });
    expect(await figuresOf('parking')).toMatchObject({ calls: 8, success: 5 / 7, abandonment: 2 / 7 });

    goTo(0, 1);
    const figures = await figuresOf('parking');
    expect(figures).toMatchObject({
      triggerAccuracy: 6 / 7,
      success: 5 / 8,
      slotCompleteness: 6 / 8,
      abandonment: 3 / 8,
      negativeFeedback: 2 / 8,
      correctionCost: (1 + 2) / 2,
      tokens: 0,
      cacheHitRate: null,
    });
    expect(await versionFigures(desk, 'parking', new Date(0))).toMatchObject([
      { calls: 8, succeeded: 5, abandoned: 3 },
    ]);
    // So small a pack sends the complaint itself to this skill, which counts against it.
    expect(await figuresOf('lunch')).toMatchObject({ calls: 2, triggerAccuracy: 1 / 2, correctionCost: null });
  });

  test('latency is the median turn, and the cache counts its own steps', async () => {
    goTo(1);
    const asker = await talk(['weather', 'weather', 'weather', 'weather', 'weather']);
    for (const [index, time] of [900, 20, 100, 10, 400].entries()) {
      const _id = `${asker.person.id}:${index + 1}`;
      await turnsOf(desk).updateOne({ _id }, { $set: { 'trace.milliseconds.turn': time } });
    }
    const { hits } = outside.cache.stats();
    expect(hits).toBeGreaterThan(0);
    expect(await figuresOf('weather')).toMatchObject({ latency: 107, slowLatency: 956, cacheHitRate: hits / 5 });
  });

  test('a card’s model is asked about its messages, fills its slots, and has its tokens counted', async () => {
    goTo(2);
    model.will(says(plan('parking', 'parking by the river', { lot: 'south' })), says(plan('lunch', 'lunch', {})));
    const driver = await talk(['parking by the river'], { through: withModel });
    await talk(['lunch'], { through: withModel });
    expect(model.requests.map((request) => request.model)).toEqual(['ft:parking', 'scripted']);
    model.verify();
    expect(driver.last).toMatchObject({ type: 'confirmation', slots: { lot: 'south' } });
    expect(await figuresOf('parking')).toMatchObject({ tokens: 150 });
    expect(await openTrace(shelf(), operator, (await driver.traces())[0])).toMatchObject({
      modelCalls: [{ model: 'ft:parking', tokens: 150 }],
      runs: [{ slots: [{ name: 'lot', source: 'model' }] }],
    });
  });

  test('a request counts once, on the day that it began, and its day outlives its turns', async () => {
    goTo(3, 14.9);
    const owl = await talk(['parking north']);
    goTo(3, 15.1);
    await owl.say('yes');
    goTo(6);
    await figuresOf('parking');
    await turnsOf(desk).deleteMany({});
    await countDays(desk, shelf().registry);

    const { series, figures } = await showHealth(shelf(), operator, 'parking', 7);
    expect(series.map(({ figures }) => figures.calls)).toEqual([8, 0, 1, 1, 0, 0, 0]);
    expect(series[3]).toMatchObject({ day: '2027-03-18', figures: { success: 1 } });
    expect(figures.calls).toBe(10);
    expect(JSON.stringify(await daysOf(desk).find().toArray())).not.toMatch(/[\da-f]{24}/);
  });

  test('on a busy desk, a skill unused for four weeks is suggested for manual-only, and a rollback undoes it', async () => {
    const suggested = async () =>
      (await listHealth(shelf(), operator, 7)).skills.filter((skill) => skill.rarelyUsed).map(({ name }) => name);
    goTo(27);
    await talk(['lunch']);
    await figuresOf('lunch');
    await daysOf(desk).updateOne({ _id: '2027-04-11' }, { $set: { 'skills.0.counts.calls': 200 } });
    expect(await suggested()).toEqual([]);
    goTo(29);
    expect(await suggested()).toContain('shuttle');
    expect(await suggested()).not.toContain('lunch');

    const { version } = await catalog.run(operator, makeManual, { name: 'shuttle' });
    expect(await suggested()).not.toContain('shuttle');
    expect((await talk(['shuttle'])).last.skill).not.toBe('shuttle');
    expect((await talk(['/shuttle'])).last.text).toBe('About shuttle.');
    await catalog.run(operator, rollBackSkill, { name: 'shuttle', version });
    expect((await talk(['shuttle'])).last.text).toBe('About shuttle.');
  });
});

describe('traces', () => {
  test('are found by id, person, skill, outcome and day, with no words in the list', async () => {
    goTo(200);
    const [ann, bob] = [await talk(['parking north', 'cancel']), await talk(['lunch'])];
    const [[asked, cancelled], [fed]] = [await ann.traces(), await bob.traces()];
    const period = '2027-10-01~2027-10-01';
    const find = async (query) => (await findTraces(shelf(), operator, query)).rows.map(({ id }) => id).sort();
    expect(await find({ period })).toEqual([asked, cancelled, fed].sort());
    expect(await find({ id: ` ${asked.toUpperCase()} ` })).toEqual([asked]);
    expect(await find({ person: bob.person.email })).toEqual([fed]);
    expect(await find({ person: 'nobody@example.com' })).toEqual([]);
    expect(await find({ period, skill: 'parking', outcome: 'abandoned' })).toEqual([cancelled]);
    expect(await find({ period, skill: 'lunch', outcome: 'waiting' })).toEqual([]);
    expect(JSON.stringify(await findTraces(shelf(), operator, {}))).not.toContain('north');

    const older = '0b6f7c1e-5d0a-4c39-9a57-3f2f6f0c8e11';
    await turnsOf(desk).updateOne({ 'trace.id': fed }, { $set: { 'trace.id': older } });
    expect(await openTrace(shelf(), operator, older)).toMatchObject({ words: { message: 'lunch' } });
  });

  test('say why, replay with no write, and leave a row in the audit log', async () => {
    const ann = await talk(['parking north', 'yes'], { traits: { name: 'Ann Reed' } });
    const [asked, confirmed] = await ann.traces();
    const why = async (id) => (await openTrace(shelf(), operator, id)).why.map(({ en }) => en).join(' ');
    expect(await why(asked)).toMatch(/matched a rule.* It went to “Parking”/);
    expect(await why(confirmed)).toContain('taken as the answer');

    const tickets = await desk.models.tickets.countDocuments();
    for (const current of [false, true]) {
      expect((await replay(shelf(), operator, confirmed, current)).runs).toMatchObject([
        { reply: 'Filed.', differences: [], steps: [{ tool: 'tickets.create', permission: { effect: 'write' } }] },
      ]);
    }
    expect(await desk.models.tickets.countDocuments()).toBe(tickets);
    const rows = await desk.models.audit.find({ 'values.trace': confirmed, 'values.person': ann.person.id }).lean();
    expect(rows.map(({ action }) => action)).toEqual(['openTrace', 'replayTrace', 'replayTrace']);
    await expect(openTrace(shelf(), ann, asked)).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('are one trace for a turn that was stored in parts', async () => {
    const ann = await talk(['parking north', 'yes, and lunch']);
    const [, first, second] = await ann.traces();
    expect(second).toBe(first);
    expect((await findTraces(shelf(), operator, { id: first })).rows).toHaveLength(1);
    expect(await openTrace(shelf(), operator, first)).toMatchObject({
      words: { message: 'yes, and lunch', replies: ['Filed.', 'Soup.'] },
      runs: [{ name: 'parking' }, { name: 'lunch' }],
    });
  });

  test('keep their route and their figures when their details expire', async () => {
    const ann = await talk(['lunch']);
    const turn = await turnsOf(desk).findOne({ person: ann.person.id });
    await turnsOf(desk).updateOne({ _id: turn._id }, { $set: emptiedTurn(turn) });
    const trace = await openTrace(shelf(), operator, turn.trace.id);
    expect(trace).toMatchObject({ hasExpired: true, words: undefined, outcomes: ['succeeded'] });
    expect(trace.why.at(-1).en).toBe('It went to “Lunch”.');
    await expect(replay(shelf(), operator, turn.trace.id)).rejects.toThrow('expired');
  });

  test('withhold the words near a sensitive value', async () => {
    const [, answered] = await (await talk(['locker', '4821'])).traces();
    const trace = await openTrace(shelf(), operator, answered);
    expect(trace.runs).toMatchObject([{ outcome: 'succeeded', slots: [{ value: '[redacted]' }] }]);
    expect(trace.words).toBeUndefined();
  });

  test('near a sensitive value are neither archived nor made into cases', async () => {
    const ann = await talk(['lunch', 'that is useless', 'locker zebra', 'that is useless']);
    await catchUpArchive(desk, shelf().registry);
    expect(await learningStore(desk).archive.distinct('text', { person: ann.person.id })).toEqual(['lunch']);
    const label = { turn: `${ann.person.id}:3`, skills: ['locker'] };
    await expect(labelMessage({ desk, catalog }, operator, label)).rejects.toThrow('sensitive');
  });
});

describe('training data', () => {
  async function exported() {
    const { counts, lines } = await exportTraining(shelf(), operator);
    const examples = [];
    for await (const line of lines) examples.push(JSON.parse(line).messages);
    return { skills: [...counts.keys()], examples, replies: examples.map((each) => JSON.parse(each[2].content)) };
  }

  test('an example opens with the very messages that the planner sends', async () => {
    goTo(400);
    const answer = plan('parking', 'parking in the north lot', { lot: 'north' });
    model.will(says(answer));
    await talk(['parking in the north lot', 'yes'], { through: withModel });
    expect((await exported()).examples).toEqual([
      [...model.requests[0].messages, { role: 'assistant', content: JSON.stringify(answer) }],
    ]);
    model.verify();
  });

  test('has only what went well in the five busiest skills, masked', async () => {
    goTo(600);
    const owner = await talk([], { traits: { name: 'Tomasz Wrona' } });
    const { key } = await raise(owner);
    await owner.say(`peek ${key} for Tomasz Wrona, tw@example.com`);
    await owner.say('peek IT-99999');
    await talk(['parking', 'south', 'yes', 'parking north', 'cancel']);
    await talk(['lunch at noon', 'that is useless', 'lunch']);
    await talk(['weather', 'weather', 'locker', '4821', 'locker', '1111', 'badge']);

    const { skills, examples, replies } = await exported();
    expect(skills.sort()).toEqual(['locker', 'lunch', 'parking', 'peek', 'weather']);
    const standIn = replies[0].requests[0].slots.ticket_id;
    expect(replies).toEqual([
      plan('peek', `peek ${standIn} for [name], [email]`, { ticket_id: expect.stringMatching(/^IT-\d{4}$/) }),
      plan('parking', 'parking', { lot: null }),
      plan('lunch', 'lunch', {}),
      plan('weather', 'weather', {}),
    ]);
    expect(JSON.parse(examples[0][1].content).tickets).toEqual([standIn]);
    expect(JSON.stringify(examples)).not.toMatch(/Wrona|tw@/);
  });
});
