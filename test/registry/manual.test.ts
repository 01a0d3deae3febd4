import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { tools } from '../../server/tools/tools.ts';
import { chatOf, scratchFolders } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

const manual = readFileSync(packagePath('docs/skills.md'), 'utf8');
const skillsDir = scratchFolders()({ 'facilities/order_parking/skill.yaml': /```yaml\n(.*?)```/s.exec(manual)[1] });
const understanding = await loadUnderstanding({ skillsDir, encoderDir: 'off' });
const test = await openTestDesk();
afterAll(() => Promise.all([test.desk.connection.close(), understanding.close()]));

it("runs the manual's card, from a pack outside IT", async () => {
  const assistant = await createAssistant({ desk: test.desk, understanding, log: createLogger('silent') });
  const chat = chatOf(assistant, await test.hire('employee'));
  expect(await chat.say('I need a parking permit')).toMatchObject([{ type: 'question', slot: 'plate' }]);
  expect(await chat.say('AB12 CDE')).toMatchObject([{ type: 'confirmation', slots: { plate: 'AB12 CDE' } }]);
  expect(await chat.say('yes')).toMatchObject([{ status: 'ok', data: { ticket: { title: 'Parking permit' } } }]);
});

it('lists every tool in the manual', () => {
  expect([...tools.keys()].filter((name) => !manual.includes(`| \`${name}\``))).toEqual([]);
});
