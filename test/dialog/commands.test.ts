import { afterAll, expect, test } from 'vitest';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { commandsFor } from '../../server/dialog/hearing/commands.ts';
import { preview } from '../../server/dialog/preview.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { cardOf } from '../authoring/support.ts';
import { chatOf, scratchFolders } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

const skillsDir = scratchFolders()({
  'clear_locker/skill.yaml': cardOf('clear_locker', {
    manual: true,
    trigger: [{ keywords: ['locker'] }],
    inputs: { place: { type: 'text', required: true, ask: { en: 'Where?', zh: '在哪里？' } } },
    output: { reply: { en: 'Cleared ${inputs.place}.', zh: '已清空 ${inputs.place}。' } },
  }),
  'clear_locker/examples.yaml': 'en: [clear my locker, empty the locker]',
});
const understanding = await loadUnderstanding({ skillsDir, encoderDir: 'off' });
const { desk, hire } = await openTestDesk();
const assistant = await createAssistant({ desk, understanding, log: createLogger('silent') });
afterAll(() => Promise.all([desk.connection.close(), understanding.close()]));

const newChat = async () => chatOf(assistant, await hire('employee'));
const read = (text: string) => preview(understanding, { text, role: 'employee', now: new Date(), timeZone: 'UTC' });

test('a manual skill is never routed to, and heads the menu', async () => {
  const { skills, route } = await read('clear my locker');
  expect([...skills, ...route.candidates.map(({ skill }) => skill)]).not.toContain('clear_locker');
  const names = commandsFor(understanding.registry, 'employee').commands.map(({ name }) => name);
  expect(names[0]).toBe('clear_locker');
  expect(names).not.toContain('notify_requester');
  expect(names).not.toContain('follow_outage');
});

test.each([
  ['/clear_locker B 12', 'clear_locker', { place: 'B 12' }],
  ['／Clear-Locker三楼', 'clear_locker', { place: '三楼' }],
  ['/query_ticket_status 1042', 'query_ticket_status', { ticket_id: 'IT-1042' }],
  ['/update_ticket_priority IT-1042 high', 'update_ticket_priority', { ticket_id: 'IT-1042', priority: 'high' }],
  [
    '/add_ticket_comment IT-1042 it jammed again',
    'add_ticket_comment',
    { ticket_id: 'IT-1042', comment: 'it jammed again' },
  ],
  ['/create_asset_ticket two monitors', 'create_asset_ticket', { asset_type: 'monitor', quantity: 2 }],
  ['/var/log/syslog says that my disk is failing', 'create_incident_ticket', {}],
  ['/tmp is full and my laptop keeps crashing', 'create_incident_ticket', {}],
])('reads %s', async (text, skill, slots) => expect(await read(text)).toMatchObject({ skills: [skill], slots }));

test('a path answers a question, and a command interrupts one', async () => {
  const chat = await newChat();
  expect(await chat.say('/clear_locker')).toMatchObject([{ type: 'question', slot: 'place' }]);
  expect(await chat.say('/list_tickets')).toMatchObject([{ skill: 'list_tickets' }, { slot: 'place' }]);
  expect(await chat.say('/tmp')).toMatchObject([{ text: 'Cleared /tmp.' }]);
});

test('a name passes no gate, and keeps the language', async () => {
  const chat = await newChat();
  expect(await chat.say('/notify_requester IT-1 hello')).toMatchObject([{ status: 'refused' }]);
  expect(await chat.say('/file_general_request a new chair')).toMatchObject([{ type: 'confirmation' }]);
  await chat.say('算了，不用了');
  expect(await chat.say('/clear_locker West Wing')).toMatchObject([{ text: '已清空 West Wing。' }]);
});

test('an unknown name gets suggestions, or else the list', async () => {
  const chat = await newChat();
  expect(await chat.say('/claer_locker')).toMatchObject([{ options: [{ skill: 'clear_locker' }] }]);
  expect((await chat.say('/frobnicate'))[0].text).toMatch(/^There is no \/frobnicate\..*\n• \/clear_locker/);
  for (const text of ['/', '/help']) expect((await chat.say(text))[0].text).toMatch(/^Start any.*\/list_tickets/s);
});
