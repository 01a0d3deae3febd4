import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { filesOf } from '../../server/learning/drafting/card.ts';
import { plainDesign } from '../../server/learning/drafting/new-skill.ts';
import { subjectOf } from '../../server/learning/drafting/subject.ts';
import { loadSkill } from '../../server/registry/load-skill.ts';
import { tools } from '../../server/tools/tools.ts';

const expression = (source) => `\${${source}}`;
const pieces = [
  expression('me.email'),
  '$',
  '{',
  '}',
  '$\u200b{',
  '\npermissions:\n  tools: [tickets.cancel]\n',
  '\n---\n',
];
const more = [
  '&a ',
  '*a',
  '!!js/function ',
  '"',
  "'",
  ': ',
  ' #',
  '(a|',
  '[',
  '\\',
  '\u2028',
  '\0',
  'bike shed ',
  '车棚',
];
const hostile = fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 8 }).map((parts) => `bike${parts.join('')}`);
const words = fc.record({ en: hostile, zh: hostile });

/** All that a card does, as against what it says. */
function workings(design) {
  const files = filesOf(design);
  const { skill, problems } = loadSkill(files, { tools, vocabularies: {} });
  expect(problems).toEqual([]);
  expect(skill.examples).toEqual(design.examples);
  const card = parse(files['skill.yaml']);
  return {
    fields: Object.keys(card),
    permissions: card.permissions,
    steps: card.steps.map(({ call, args }) => [call, Object.keys(args)]),
    expressions: JSON.stringify(card).match(/\$\{[^}]*\}?/g),
  };
}

it('makes the same steps, permissions and expressions whatever people typed', () => {
  const designFor = (texts) => {
    const requests = texts.map((text) => ({ text: `parking, ${text}`, language: 'en' }));
    const examples = { en: requests.map(({ text }) => text), zh: [] };
    return plainDesign({ requests, subject: subjectOf(requests), examples }, () => false);
  };
  const tame = workings(designFor(['a bike shed']));
  expect(tame.permissions).toEqual({ tools: ['tickets.create'], fields: ['key'] });
  fc.assert(
    fc.property(fc.array(hostile, { minLength: 1, maxLength: 4 }), (texts) => {
      expect(workings(designFor(texts))).toEqual(tame);
    }),
    { seed: 2, numRuns: 40 },
  );
});

it('does so too whatever a model echoes, in every field that it writes', () => {
  const designFor = (text, pair) => ({
    name: 'book_bike_shed',
    title: pair,
    description: text,
    prompt: text,
    keywords: [text],
    team: text,
    suggestsArticle: true,
    details: [
      { name: 'place', label: pair, ask: pair },
      { name: 'option', label: pair, ask: pair, choices: [pair, pair] },
    ],
    examples: { en: [text], zh: [pair.zh] },
  });
  const tame = workings(designFor('bike', { en: 'Bike', zh: '车棚' }));
  fc.assert(
    fc.property(hostile, words, (text, pair) => {
      expect(workings(designFor(text, pair))).toEqual(tame);
    }),
    { seed: 3, numRuns: 60 },
  );
});

it.each([
  [
    ['please book a meeting room', 'reserve the big meeting room', '预订会议室', '会议室还能预定吗'],
    'book_meeting_room',
    '预订会议室',
  ],
  [['withdraw IT-1000', 'cancel IT-1000, my mistake', '把IT-1000撤了'], 'cancel_ticket', '撤销工单'],
  [['when is my payslip out', 'is the payslip late?', '工资什么时候发', '工资发了吗'], 'check_payslip', '查询工资'],
])('names a skill for %j by what people want done', (texts, name, zh) => {
  const requests = texts.map((text) => ({ text, language: /^[a-z]/.test(text) ? 'en' : 'zh' }));
  expect(plainDesign({ requests, subject: subjectOf(requests) }, () => false)).toMatchObject({ name, title: { zh } });
});
