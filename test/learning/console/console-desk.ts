import { afterAll } from 'vitest';
import { createAssistant } from '../../../server/dialog/assistant.ts';
import { turnsOf } from '../../../server/dialog/turn-log.ts';
import { goLive } from '../../../server/dialog/understanding.ts';
import { openOutside } from '../../../server/executor/outside.ts';
import { openLanguageModel } from '../../../server/platform/llm.ts';
import { readSettings } from '../../../server/platform/settings.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { tools } from '../../../server/tools/tools.ts';
import { card, filing, packOf, parking } from '../../catalog/support.ts';
import { chatOf, scratchFolders } from '../../support/chat.ts';
import { monday, openTestDesk } from '../../support/desk.ts';
import { startScriptedModel } from '../../support/scripted-model.ts';
import { log } from '../learning-desk.ts';

const both = (text) => ({ en: text, zh: text });
const skill = (name, more = {}) => ({
  'skill.yaml': card(`About ${name}.`, { name, title: both(name), trigger: [{ keywords: [name] }], ...more }),
  'examples.yaml': `en: [${name} please, tell me about the ${name}, I want a ${name}, any ${name} today]`,
});
const lots = { north: { label: both('North'), words: ['north'] }, south: { label: both('South'), words: ['south'] } };
const lot = { type: 'enum', required: true, ask: both('Which lot?'), vocabulary: { values: lots } };

const pack = packOf({
  parking: parking('Filed.', { ...filing, model: 'ft:parking', inputs: { lot } }),
  weather: skill('weather', { steps: [{ id: 'look', call: 'services.find', cache: { seconds: 600 } }] }),
  peek: skill('peek', {
    inputs: { ticket_id: { type: 'ticket', required: true, ask: both('Which ticket?') } },
    permissions: { tools: ['tickets.get'] },
    steps: [{ id: 'look', call: 'tickets.get', args: { key: '${inputs.ticket_id}' } }],
  }),
  locker: skill('locker', { inputs: { pin: { type: 'number', required: true, sensitive: true, ask: both('PIN?') } } }),
  shuttle: skill('shuttle'),
  badge: skill('badge'),
});

/** A desk with a few small skills, and a clock that only the test moves. Call it outside any test. */
export async function openConsoleDesk() {
  const folder = scratchFolders()(pack);
  const test = await openTestDesk();
  const { desk } = test;
  const model = await startScriptedModel();
  const settings = readSettings({ ...model.env, OPENAI_DEADLINE_MS: '30000' });
  const groundwork = { registry: loadRegistry([folder], tools), warnings: [], close: async () => {} };
  const understanding = await goLive(groundwork, { desk, log });
  await understanding.router.trained;
  const outside = openOutside({ desk, log, settings });
  const assistant = await createAssistant({ desk, understanding, log, outside });
  // Never sure, so that every request is put to the model.
  const router = { route: async (message) => ({ ...(await understanding.router.route(message)), sure: false }) };
  const doubting = { ...groundwork, router, model: openLanguageModel(settings.openai) };
  const withModel = await createAssistant({ desk, understanding: doubting, log });
  afterAll(async () => {
    for (const part of [withModel, assistant, outside, understanding, model, desk.connection]) await part.close();
  });

  return {
    ...test,
    model,
    withModel,
    outside,
    catalog: understanding.catalog,
    operator: await test.hire('operator', { name: 'Olive Park' }),
    goTo: (days, hours = 0) =>
      test.setTime(new Date(Date.parse(monday) + (days * 24 + hours) * 3_600_000).toISOString()),
    /** Someone new says these things. `last` is the last event that they got. */
    async talk(lines, { through = assistant, traits = {} } = {}) {
      const actor = await test.hire('employee', traits);
      const chat = chatOf(through, actor);
      const events = [];
      for (const line of lines) events.push(...(await chat.say(line)));
      const traces = () =>
        turnsOf(desk)
          .find({ person: actor.person.id })
          .sort({ seq: 1 })
          .map(({ trace }) => trace.id);
      return { ...actor, ...chat, last: events.at(-1), traces: () => traces().toArray() };
    },
  };
}
