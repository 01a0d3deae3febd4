// From a design to a skill's files. Every expression, step and permission is written in this file, and a design only
// chooses among them. Its words go where they are shown, and nowhere else.
import { stringify } from 'yaml';
import type { Language, Localized } from '../../protocol/basics.ts';
import type { SkillFiles } from '../../registry/skill-files.ts';

/** The details that a drafted skill can collect, beside the request itself. */
export const detailTypes = {
  item: 'text',
  place: 'text',
  date: 'text',
  until: 'text',
  reference: 'text',
  reason: 'text',
  contact: 'text',
  quantity: 'number',
  ticket_id: 'ticket',
  option: 'enum',
} as const;

export interface Detail {
  name: keyof typeof detailTypes;
  label: Localized;
  /** A detail with a question is required. */
  ask?: Localized;
  /** Those of an `option`. */
  choices?: Localized[];
}

export interface Design {
  name: string;
  title: Localized;
  description: string;
  prompt?: string;
  keywords?: string[];
  details?: Detail[];
  kind?: 'request' | 'incident';
  /** Looks for an article first, and mentions it in the confirmation. */
  suggestsArticle?: boolean;
  team?: string;
  examples: Record<Language, string[]>;
}

/** A card reads `${…}` as an expression wherever it stands, so words never keep a brace. */
const inert = (words: string) =>
  words
    .replace(/[{}\p{Cf}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
const inertWords = ({ en, zh }: Localized) => ({ en: inert(en), zh: inert(zh) });

/** Vocabularies and triggers have a notation of their own, which letters and spaces are no part of. */
const phrase = (words: string) => words.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

const expression = (source: string) => `\${${source}}`;

export const asYaml = (data: object) => stringify(data, { lineWidth: 0, aliasDuplicateObjects: false });

export function filesOf(design: Design): SkillFiles {
  return {
    'skill.yaml': asYaml(cardOf(design)),
    'examples.yaml': asYaml(design.examples),
    ...(design.prompt && { 'prompt.md': `${inert(design.prompt)}\n` }),
    'tests/cases.json': `${JSON.stringify(casesOf(design), null, 2)}\n`,
  };
}

function cardOf({ name, kind = 'request', details = [], suggestsArticle, ...design }: Design) {
  const [title, team] = [inertWords(design.title), design.team && inert(design.team)];
  const keywords = (design.keywords ?? []).map(phrase).filter(Boolean);
  const key = expression('steps.ticket.key');
  const recipient = team ? { en: `the ${team} team`, zh: ` ${team} 团队` } : { en: 'the IT team', zh: ' IT 团队' };
  return {
    name,
    version: '1.0.0',
    title,
    description: inert(design.description),
    category: 'create',
    tags: ['ticket', 'learned'],
    danger_level: 'high',
    ...(keywords.length > 0 && { trigger: [{ keywords }] }),
    inputs: {
      description: {
        type: 'text',
        vocabulary: { take: 'message' },
        required: true,
        label: { en: 'Request', zh: '内容' },
        ask: { en: 'What do you need, and by when?', zh: '请说说具体需求和期望的时间。' },
      },
      ...Object.fromEntries(details.map((detail) => [detail.name, slotOf(detail)])),
      file: { type: 'file', label: { en: 'Files', zh: '附件' } },
    },
    permissions: suggestsArticle
      ? { tools: ['articles.search', 'tickets.create'], fields: ['key', 'slug', 'title'] }
      : { tools: ['tickets.create'], fields: ['key'] },
    confirm: {
      question: {
        en: `${title.en}: shall I send this to ${recipient.en}?`,
        zh: `${title.zh}：要提交给${recipient.zh}吗？`,
      },
      button: { en: 'Send request', zh: '提交请求' },
      ...(suggestsArticle && articleSuggestion),
    },
    steps: [
      {
        id: 'ticket',
        call: 'tickets.create',
        args: {
          kind,
          ...(team && { team }),
          description: expression('inputs.description'),
          ...(details.length > 0 && { details: Object.fromEntries(details.map(detailArgument)) }),
          files: expression('inputs.file'),
        },
      },
    ],
    output: {
      view: 'ticket',
      data: { ticket: expression('steps.ticket') },
      reply: { en: `I filed ${key}. Any news will appear here.`, zh: `已提交 ${key}，有进展会在这里通知你。` },
    },
  };
}

const detailArgument = ({ name }: Detail) => [name, expression(`${name === 'option' ? 'labels' : 'inputs'}.${name}`)];

const articleSuggestion = {
  lookups: [
    { id: 'articles', call: 'articles.search', args: { query: expression('inputs.description'), unasked: true } },
  ],
  notes: [
    {
      when: 'steps.articles != null && size(steps.articles) > 0',
      en: `“${expression('steps.articles[0].title')}” may help sooner.`,
      zh: `《${expression('steps.articles[0].title')}》也许能更快帮到你。`,
      link: `/articles/${expression('steps.articles[0].slug')}`,
    },
  ],
};

function slotOf({ name, label, ask, choices = [] }: Detail) {
  const choiceOf = (choice: Localized) => ({
    label: inertWords(choice),
    words: [...new Set([phrase(choice.en), phrase(choice.zh)])].filter(Boolean),
  });
  const values = Object.fromEntries(choices.map((choice, at) => [`choice_${at + 1}`, choiceOf(choice)]));
  return {
    type: detailTypes[name],
    label: inertWords(label),
    ...(ask && { required: true, ask: inertWords(ask) }),
    ...(name === 'option' && { vocabulary: { values } }),
    ...(name === 'reason' && { vocabulary: { take: 'reason' } }),
  };
}

const sampleValues = { text: 'As soon as possible', number: 1, ticket: 'IT-1001', enum: 'choice_1' };

function casesOf({ name, details = [], suggestsArticle }: Design) {
  const given = details.filter(({ ask }) => ask).map((detail) => [detail.name, sampleValues[detailTypes[detail.name]]]);
  return [
    {
      name: 'files the request after a confirmation',
      input: { description: 'Please arrange this for next week', ...Object.fromEntries(given) },
      path: [...(suggestsArticle ? ['articles.search'] : []), 'confirm', 'tickets.create'],
      expect: { ok: name },
    },
  ];
}
