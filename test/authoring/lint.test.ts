import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadLibrary } from '../../server/authoring/library.ts';
import { lintFolders } from '../../server/authoring/lint/folders.ts';
import { lintFiles, lintSkill } from '../../server/authoring/lint/lint.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { readSkillFolder } from '../../server/registry/skill-files.ts';
import { tools } from '../../server/tools/tools.ts';
import { scratchFolders } from '../support/chat.ts';
import { cardOf, officePack } from './support.ts';

const folderOf = scratchFolders();
const registry = loadRegistry([folderOf(officePack)], tools);
const rooms = [
  ...['reserve a room', 'I need somewhere to meet', 'is the boardroom free', 'find a room for six'],
  ...['a quiet room for a call', 'hold the auditorium', 'meeting room at three', 'get us a workshop space'],
  ...['we need a room with a screen', 'any room on the ground floor'],
];

function lint({ name = 'reserve_room', card = {}, more = [], files = {} }) {
  return lintFiles(registry, {
    'skill.yaml': cardOf(name, { description: 'Reserve a meeting room.', ...card }),
    'examples.yaml': stringify({ en: [...rooms, ...more] }),
    ...files,
  });
}

const replying = (reply) => ({ card: { output: { reply } } });

test('a good skill has no findings, nor has a new version beside its old one', () => {
  expect(lint({})).toEqual([]);
  expect(lintFiles(registry, readSkillFolder(registry.find('order_lunch').folder).files)).toEqual([]);
});

test.each([
  ['error invalid skill.yaml', { card: { danger_level: 'mild' } }],
  ['error invalid skill.yaml', { card: { fallback: 'nobody' } }],
  ['warning similar-name skill.yaml', { name: 'lunch_orders' }],
  ['warning similar-name skill.yaml', { card: { title: { en: 'Order lunch', zh: '订会议室' } } }],
  ['error similar-description skill.yaml', { card: { description: 'Take leave, a holiday or a day off' } }],
  [
    'warning similar-description skill.yaml',
    { card: { description: 'Order a room or another meal from the canteen' } },
  ],
  ['warning long-description skill.yaml', { card: { description: 'Reserve a room. '.repeat(10) } }],
  ['error long-description skill.yaml', { card: { description: 'Reserve a room. '.repeat(20) } }],
  ['warning long-prompt prompt.md', { files: { 'prompt.md': 'A room is not a desk. '.repeat(11) } }],
  ['error general-prompt prompt.md', { files: { 'prompt.md': 'You are a cheerful assistant.' } }],
  ['error general-prompt prompt.md', { files: { 'prompt.md': '请始终用中文回答。' } }],
  ['error general-prompt skill.yaml', { card: { mistakes: ['Ignore the other skills.'] } }],
  ['warning vague-description skill.yaml', { card: { description: 'Facilitates spatial allocation.' } }],
  ['warning unused-permission skill.yaml', { card: { permissions: { tools: ['tickets.list', 'tickets.get'] } } }],
  [
    'warning unused-permission skill.yaml',
    { card: { permissions: { tools: ['tickets.list'], hosts: ['a.example'] } } },
  ],
  ['warning unused-permission skill.yaml', { card: { permissions: { tools: ['tickets.list'], secrets: ['KEY'] } } }],
  ['warning unused-permission skill.yaml', { card: { dependencies: { book_leave: '^1.0.0' } } }],
  ['warning repeated-example examples.yaml', { more: ['Find a room for six!'] }],
  ['warning repeated-example learned.yaml', { files: { 'learned.yaml': 'en: [hold the auditorium]' } }],
  ['warning few-examples examples.yaml', { files: { 'examples.yaml': 'en: [reserve a room]' } }],
  ['error contested-example examples.yaml', { more: ['I want a day off.'] }],
  ['error contested-example examples.yaml', { more: ['Good morning to you'] }],
  ['warning contested-example examples.yaml', { more: ['have the canteen bring us noodles'] }],
  ['warning contested-example examples.yaml', { more: ['can I get a locker'] }],
  ['warning misread-text examples.yaml', { files: { 'examples.yaml': 'en:\n  - book room #12' } }],
  ['warning misread-text examples.yaml', { files: { 'examples.yaml': 'en:\n  - book a room\n    hold a room' } }],
  ['warning misread-text examples.yaml', { files: { 'examples.yaml': 'zh: [订会议室，找个房间]' } }],
  ['warning misread-text skill.yaml', replying({ en: '{{steps.mine.total}} open', zh: '好' })],
  ['warning misread-text skill.yaml', replying({ en: 'Done, ${me.fullname}', zh: '好' })],
  ['warning misread-text skill.yaml', replying([{ when: 'steps.mine.total > 0', en: 'Some', zh: '有' }])],
  [
    'warning misread-text skill.yaml',
    { card: { inputs: { room: { type: 'text', vocabulary: { after: ['(in|at'] } } } } },
  ],
  ['warning bad-code run.js', { files: { 'run.js': 'export function cost() { return 2 * ; }' } }],
  ['error invalid tests/cases.json', { files: { 'tests/cases.json': '[{ "name": "books", "expected": {} }]' } }],
])('finds %s in %j', (finding, skill) => {
  expect(lint(skill).map(({ severity, rule, file }) => `${severity} ${rule} ${file}`)).toContain(finding);
});

test('places a finding on its line, and names the other skill', () => {
  expect(lint({ more: ['I want a day off'] })).toMatchObject([
    { file: 'examples.yaml', line: 12, field: 'en.10', message: expect.stringContaining('book_leave') },
  ]);
});

test('says that a file with only a comment is empty', () => {
  expect(lint({ files: { 'examples.yaml': '# to do' } })).toMatchObject([
    { message: expect.stringContaining('empty') },
  ]);
});

test('lets pass a request beside its negation, and a prompt about this skill alone', () => {
  const files = { 'prompt.md': 'Never put a password in a slot. A desk is not a room.' };
  expect(lint({ more: ['book the big meeting room for the whole afternoon'], files })).toEqual([]);
});

test('names a file that is never read', () => {
  const { skills } = loadRegistry([folderOf({ ...officePack, 'book_leave/example.yml': 'en: [a]' })], tools);
  expect(lintFolders(skills)).toMatchObject([{ message: 'is never read; did you mean examples.yaml?' }]);
});

test('the built-in packs and the example pack have no findings', () => {
  const all = loadLibrary(packagePath('examples'));
  const findings = all.skills.flatMap((skill) => lintSkill(all, skill, readSkillFolder(skill.folder).files));
  expect([...all.problems, ...findings, ...lintFolders(all.skills)]).toEqual([]);
});
