import { afterAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { examplesAsCases, ranDifferently, routedDifferently } from '../../server/authoring/diff/behaviour.ts';
import { changesBetween } from '../../server/authoring/diff/changes.ts';
import { trySkill, withoutModels } from '../../server/authoring/rehearse.ts';
import { createSkill } from '../../server/authoring/scaffold.ts';
import { people } from '../../server/demo/company.ts';
import { addPerson } from '../../server/desk/people.ts';
import { openScratchDesk } from '../../server/evaluation/scratch-desk.ts';
import { loadGoldenCases } from '../../server/evaluation/scripts/load.ts';
import { runGoldenCase } from '../../server/evaluation/scripts/run.ts';
import { loadRegistry, withFiles } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { scratchFolders } from '../support/chat.ts';
import { scratchConnection } from '../support/database.ts';
import { cardOf, officeExamples, officePack } from './support.ts';

const skillsDir = scratchFolders()({
  ...officePack,
  'count_badly/skill.yaml': cardOf('count_badly', { output: { reply: { en: '${steps.mine.count}', zh: '好' } } }),
  'look_up/skill.yaml': cardOf('look_up', {
    inputs: { key: { type: 'ticket', required: true, ask: { en: 'Which?', zh: '哪个？' } } },
    permissions: { tools: ['tickets.get'] },
    steps: [{ id: 'ticket', call: 'tickets.get', args: { key: '${inputs.key}' } }],
  }),
});
createSkill(skillsDir, 'order_chair', {});
createSkill(skillsDir, 'no', { manual: true });
const registry = loadRegistry([skillsDir], tools);
const understanding = withoutModels(registry);
const connection = await scratchConnection();
const seed = async (desk) =>
  void (await Promise.all(
    people.map(({ name, email, role, language }) => addPerson(desk, { name, email, role, language })),
  ));
const desk = await openScratchDesk(connection, understanding, { people, seed });
afterAll(() => connection.close());

const changed = (files) => withoutModels(withFiles(registry, [files], tools));

test('changes are named by field, step and example, and line endings are none', () => {
  const [first, second] = [
    { id: 'a', call: 'tickets.list' },
    { id: 'b', call: 'tickets.list', args: { scope: 'mine' } },
  ];
  const before = { 'skill.yaml': cardOf('x', { steps: [first, second] }), 'examples.yaml': 'en: [one, two]\n' };
  const after = {
    'skill.yaml': cardOf('x', { manual: true, steps: [{ ...second, args: { scope: 'all' } }, first] }),
    'examples.yaml': 'en: [two, three]',
    'prompt.md': 'New.\n',
  };
  expect(changesBetween(before, after)).toMatchObject({
    fields: [
      { field: 'steps (order)', before: ['a', 'b'], after: ['b', 'a'] },
      { field: 'steps.b.args.scope', before: 'mine', after: 'all' },
      { field: 'manual', before: undefined, after: true },
    ],
    examples: { added: ['three'], removed: ['one'] },
    patches: [{ file: 'skill.yaml' }, { file: 'examples.yaml' }, { patch: expect.stringContaining('\n+New.') }],
  });
  expect(changesBetween(before, { ...before, 'examples.yaml': '\uFEFFen: [one, two]\r\n' }).patches).toEqual([]);
});

test('a skill that takes the words of another breaks its cases', async () => {
  const stolen = [
    'annual leave request',
    'my annual leave request',
    'an annual leave request please',
    'request annual leave',
  ];
  const thief = changed({
    'skill.yaml': cardOf('order_lunch', { trigger: [{ keywords: ['annual leave'] }] }),
    'examples.yaml': stringify({ en: [...officeExamples.lunch, ...stolen] }),
  });
  const cases = examplesAsCases(registry.find('book_leave'));
  expect(await routedDifferently(understanding, understanding, cases)).toEqual([]);
  expect(await routedDifferently(understanding, thief, cases)).toMatchObject([
    { name: 'annual leave request', verdict: 'broken', before: { skills: ['book_leave'] } },
  ]);
});

test('a golden case is broken by another path, and only changed by other words', async () => {
  const golden = [{ name: 'orders', input: {}, path: ['tickets.list'], expect: { ok: 'order_lunch' } }];
  const against = (fields) =>
    ranDifferently(desk, desk.using(changed({ 'skill.yaml': cardOf('order_lunch', fields) })), 'order_lunch', golden);
  expect(await against({})).toEqual([]);
  expect(await against({ output: { reply: { en: 'Enjoy.', zh: '请慢用。' } } })).toMatchObject([
    { verdict: 'changed' },
  ]);
  expect(await against({ confirm: true })).toMatchObject([
    { verdict: 'broken', after: { path: ['confirm', 'tickets.list'] } },
  ]);
});

test.each(['order_chair', 'no'])('the new skill %s passes its own golden cases', async (name) => {
  const skill = registry.find(name);
  const cases = loadGoldenCases(skill);
  expect(cases).toHaveLength(3);
  for (const each of cases) expect((await runGoldenCase(desk, skill, each)).faults).toEqual([]);
  expect(() => createSkill(skillsDir, name, {})).toThrow(/already/);
});

test('a run from an input gets the ticket that it names, and says when it does not complete', async () => {
  const skill = registry.find('look_up');
  expect(await trySkill(desk, skill, { input: { key: '#1042' } })).toMatchObject({
    completed: true,
    path: ['tickets.get'],
  });
  expect(await trySkill(desk, skill, { input: { key: 'IT-7' }, given: {} })).toMatchObject({ completed: false });
  expect(await trySkill(desk, skill, { input: {}, as: '林晓雯' })).toMatchObject({
    transcript: [expect.stringContaining('哪个')],
  });
  expect(() => trySkill(desk, skill, { input: { id: 1 } })).toThrow(/It takes: key/);
});

test('a run that fails says why, and a reply for a call that no skill has is refused', async () => {
  const skill = registry.find('count_badly');
  const { transcript } = await trySkill(desk, skill, { input: {} });
  expect(transcript.at(-1)).toBe('[why] expression: No such key: count, in steps.mine.count');
  await expect(trySkill(desk, skill, { input: {}, replies: { 'http.lot': {} } })).rejects.toThrow('no skill has');
});
