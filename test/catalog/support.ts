import { randomUUID } from 'node:crypto';
import { afterEach } from 'vitest';
import { audienceOf } from '../../server/catalog/lineup.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { goLive } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { chatOf, scratchFolders } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

/** A skill that says what it is told to. `more` is laid over its card. */
export const card = (says: string, more = {}) =>
  JSON.stringify(
    {
      name: 'parking',
      version: '1.0.0',
      title: { en: 'Parking', zh: '停车' },
      description: 'Tells where to park.',
      danger_level: 'low',
      trigger: [{ keywords: ['parking'] }],
      permissions: { tools: ['services.find'] },
      steps: [{ id: 'look', call: 'services.find' }],
      output: { reply: { en: says, zh: says } },
      ...more,
    },
    null,
    2,
  );

export const examples = 'en: [where do I leave my car, is there a space for my car, I drive to work, a bay for a van]';

export const parking = (says: string, more = {}) => ({ 'skill.yaml': card(says, more), 'examples.yaml': examples });

export const filing = {
  permissions: { tools: ['tickets.create'] },
  confirm: true,
  steps: [{ id: 'ticket', call: 'tickets.create', args: { kind: 'request', title: 'Permit', description: 'A bay' } }],
};

const lunch = {
  'skill.yaml': card('Soup.', {
    name: 'lunch',
    title: { en: 'Lunch', zh: '午餐' },
    trigger: [{ keywords: ['lunch'] }],
  }),
  'examples.yaml': 'en: [what is there to eat, I am hungry, the canteen menu, any soup today]',
};

/** The files of a pack that has these skills, by folder, and one about lunch. */
export const packOf = (skills: Record<string, Record<string, string>>) => ({
  'no-skill.yaml': 'small_talk: { en: [hello, good morning, nice weather, see you] }',
  ...Object.fromEntries(
    Object.entries({ lunch, ...skills }).flatMap(([folder, files]) =>
      Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
    ),
  ),
});

/** Call it outside any test. Each test gets a desk that has never seen a skill, and servers with only its own pack. */
export async function catalogBench() {
  const folderOf = scratchFolders();
  const test = await openTestDesk();
  const { desk } = test;
  const log = createLogger('silent');
  const operator = await test.hire('operator', { name: 'Olive' });
  const stored = (name: string, filter = {}) => desk.connection.collection(name).find(filter).toArray();
  const open: (() => Promise<void>)[] = [];
  afterEach(async () => {
    for (const close of open.splice(0)) await close();
    const used = ['skill_versions', 'skill_rollouts', 'skill_shadows', 'outbox', 'audit', 'turns', 'tickets', 'probes'];
    await Promise.all(used.map((name) => desk.connection.collection(name).deleteMany({})));
  });

  /** Someone new, whom a rollout first reaches at this stage. */
  function someone(stage = 100, draw = 'parking@2.0.0') {
    for (;;) {
      const person = { ...operator.person, id: randomUUID().replaceAll('-', '').slice(0, 24), role: 'employee' };
      if (audienceOf(person.id, draw) === stage) return { ...operator, person };
    }
  }

  async function start(skills: Parameters<typeof packOf>[0], options = {}) {
    const folder = folderOf(packOf(skills));
    const groundwork = { registry: loadRegistry([folder], tools), warnings: [], close: async () => {} };
    const understanding = await goLive(groundwork, { desk, log, ...options });
    const assistant = await createAssistant({ desk, understanding, log });
    open.push(assistant.close, understanding.close);
    const { catalog, warnings } = understanding;
    return {
      folder,
      catalog,
      assistant,
      warnings,
      understanding,
      ask: async (text = 'parking', who = someone()) => (await chatOf(assistant, who).say(text)).at(-1)?.text,
      publish: (files, how = {}) => catalog.publish(operator, files, { source: 'console', ...how }),
      run: (command, input) => catalog.run(operator, command, { name: 'parking', ...input }),
      states: async () =>
        (await catalog.versionsOf('parking')).map(({ version, state }) => `${version} ${state}`).sort(),
    };
  }

  return { ...test, operator, someone, start, stored, heard: () => test.heardBy(operator) };
}
