// The index of skills: `deskhand skill list`, skills/registry.json and docs/skill-index.md.
import { basename, dirname } from 'node:path';
import { grantsOf } from '../registry/grants.ts';
import { isRouted, type Skill } from '../registry/skill.ts';

/** It holds nothing that an edit to the examples or the wording would change. */
export function entryOf(skill: Skill) {
  const { name, version, title, description, owner, category, tags = [], danger_level, slots, folder } = skill;
  const { tools, fields, hosts, secrets, roles, dependencies, gates } = grantsOf(skill);
  return {
    ...{ name, version, pack: basename(dirname(folder)), title, description, owner, category, tags },
    reached_by: skill.manual ? 'name' : isRouted(skill) ? 'words' : 'button',
    ...{ roles, danger_level, confirm: gates.confirm, approval: gates.approval },
    inputs: slots.map(({ name, type, required = false }) => ({ name, type, required })),
    permissions: { tools, fields, hosts, secrets },
    dependencies,
  };
}

export type IndexEntry = ReturnType<typeof entryOf>;

export const indexAsJson = (skills: Skill[]) => `${JSON.stringify({ skills: skills.map(entryOf) }, null, 2)}\n`;

const introduction = `# Skill index

\`npm run schema\` writes this page and [registry.json](../skills/registry.json) from the cards. \`deskhand skill list\`
shows your own packs too. Any skill starts with \`/name\` in chat. Inputs in bold are required.`;

export function indexAsMarkdown(skills: Skill[]): string {
  const entries = skills.map(entryOf);
  const sections = [...new Set(entries.map(({ pack }) => pack))].map((pack) => {
    const rows = entries.filter((entry) => entry.pack === pack).map(rowOf);
    return [`## ${pack}\n`, '| Skill | For | Inputs | Calls | Notes |', '|---|---|---|---|---|', ...rows].join('\n');
  });
  return `${[introduction, ...sections].join('\n\n')}\n`;
}

function rowOf(entry: IndexEntry): string {
  const { name, pack, description, inputs, permissions, dependencies } = entry;
  const cells = [
    `[\`${name}\`](../skills/${pack}/${name}/skill.yaml)`,
    description.replaceAll('|', '\\|'),
    inputs.map((input) => (input.required ? `**${input.name}**` : input.name)).join(', '),
    [...permissions.tools, ...permissions.hosts, ...Object.keys(dependencies)].map((call) => `\`${call}\``).join(', '),
    notesOn(entry).join(', '),
  ];
  return `| ${cells.join(' | ')} |`;
}

export const notesOn = ({ reached_by, roles, confirm, approval }: IndexEntry): string[] =>
  [
    reached_by === 'name' && 'manual',
    reached_by === 'button' && 'started by a button',
    !roles.includes('employee') && `for ${roles.map((role) => `${role}s`).join(' and ')}`,
    confirm && 'confirmed',
    approval && 'approved by a handler',
  ].filter((note) => note !== false);
