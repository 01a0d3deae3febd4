import { afterAll, expect, it } from 'vitest';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { countOutcomes } from '../../server/dialog/outcomes.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { chatOf } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

const understanding = await loadUnderstanding({ encoderDir: 'off' });
const test = await openTestDesk();
afterAll(() => Promise.all([test.desk.connection.close(), understanding.close()]));

it('counts each conversation once, by how far it went', async () => {
  const assistant = await createAssistant({ desk: test.desk, understanding, log: createLogger('silent') });
  const conversations = [
    ['hello', 'thanks'],
    ['show my tickets', 'show my tickets'],
    ['show my tickets', 'my keyboard is broken', 'yes', 'show my tickets'],
    ['my keyboard is broken', 'yes', 'talk to a person'],
    ['my keyboard is broken'],
  ];
  const chats = [];
  for (const lines of conversations) {
    chats.push(chatOf(assistant, await test.hire('employee')));
    for (const line of lines) await chats.at(-1).say(line);
  }
  const count = (start) => countOutcomes(test.desk, { start: new Date(start), end: new Date('2027-03-22') });
  const soFar = { abandoned: 0, no_feedback: 1, solved: 0, ticket_filed: 1, handed_off: 1 };
  expect(await count('2027-03-15')).toEqual(soFar);

  test.setTime('2027-03-16T09:00:00Z');
  await chats[2].say('show my tickets');
  expect(await count('2027-03-15')).toEqual({ ...soFar, abandoned: 1, no_feedback: 2 });
  expect(await count('2027-03-16')).toEqual({
    abandoned: 0,
    no_feedback: 1,
    solved: 0,
    ticket_filed: 0,
    handed_off: 0,
  });
});
