// Cards as data. JSON is YAML, so each is written out as it stands.

import { loadSkill } from '../../server/registry/load-skill.ts';
import { tools } from '../../server/tools/tools.ts';

export const both = (text: string) => ({ en: text, zh: text });
export const key = '${inputs.key}';
export const get = (id: string, more = {}) => ({ id, call: 'tickets.get', args: { key }, ...more });
export const comment = (id: string, more = {}) => ({ id, call: 'tickets.comment', args: { key, text: id }, ...more });
export const status = (id: string, more = {}) => ({
  id,
  skill: 'query_ticket_status',
  args: { ticket_id: key },
  ...more,
});
export const replying = (text: string, more = {}) => ({ output: { reply: both(text), ...more } });

export const cardOf = (name: string, fields: object) =>
  JSON.stringify({
    name,
    version: '1.0.0',
    title: both(name),
    description: 'A test.',
    danger_level: 'medium',
    inputs: { key: { type: 'ticket', required: true, ask: both('Which?') } },
    permissions: { tools: ['tickets.get', 'tickets.comment', 'tickets.history', 'tickets.sla'] },
    steps: [get('ticket')],
    ...replying('ok'),
    ...fields,
  });

export const loaded = (name: string, fields: object) =>
  loadSkill({ 'skill.yaml': cardOf(name, fields) }, { tools, vocabularies: {} });

export function skillOf(name: string, fields: object = {}) {
  const { skill, problems } = loaded(name, fields);
  if (!skill) throw new Error(JSON.stringify(problems));
  return skill;
}
