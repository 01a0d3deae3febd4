// A new skill that works as it stands: it collects some details and files a request.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { SetupError } from '../platform/errors.ts';
import { packagePath } from '../platform/paths.ts';
import { packsIn } from '../registry/load.ts';
import { pinFile } from '../registry/pack-files.ts';
import type { SkillFiles } from '../registry/skill-files.ts';
import { loadLibrary } from './library.ts';
import { checkPackName } from './packs/read.ts';

const usualPack = 'local';

export function createSkill(skillsDir: string, name: string, options: { pack?: string; manual?: boolean }) {
  if (!/^[a-z][a-z0-9_]{0,63}$/.test(name)) {
    throw new SetupError(`"${name}" cannot be a skill's name. Use small letters, digits and _, as in order_lunch.`);
  }
  const folder = join(packFor(skillsDir, options.pack), name);
  const twin = existsSync(folder) ? folder : loadLibrary(skillsDir).find(name)?.folder;
  if (twin) throw new SetupError(`There is a skill ${name} already, in ${twin}.`);

  const schema = relative(folder, packagePath('docs/skill.schema.json')).replaceAll(sep, '/');
  const files = firstFiles(name, schema, options.manual);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return { name, folder, files: Object.keys(files) };
}

function packFor(skillsDir: string, pack?: string): string {
  const isOnePack = packsIn(skillsDir).includes(skillsDir);
  if (isOnePack && pack) throw new SetupError(`${skillsDir} is itself a pack, so leave out --pack.`);
  if (pack) checkPackName(pack);
  const folder = isOnePack ? skillsDir : join(skillsDir, pack ?? usualPack);
  if (existsSync(join(folder, pinFile))) {
    throw new SetupError(`${folder} was installed, and is pinned. Choose another pack with --pack.`);
  }
  return folder;
}

function firstFiles(name: string, schema: string, manual = false): SkillFiles {
  const words = name.replace(/_+/g, ' ').trim();
  const title = words.charAt(0).toUpperCase() + words.slice(1);
  const filed = { path: ['confirm', 'tickets.create'], tickets: { 'IT-1001': { title, kind: 'request' } } };
  const cases = [
    { name: 'files a request', input: { details: 'For Monday' }, ...filed, expect: { ok: name, text: '/I filed/' } },
    {
      ...{ name: 'answers in Chinese', as: '林晓雯', input: { details: '周一要用' } },
      ...{ ...filed, expect: { ok: name, text: '/已提交/' } },
    },
    { name: 'asks for the details', message: `/${name}`, path: [], expect: { question: 'details' } },
  ];
  return {
    'skill.yaml': `# yaml-language-server: $schema=${schema}
name: "${name}"
version: 1.0.0
title: { en: "${title}", zh: "${title}" }
description: ${title}, as a request to the desk.
${manual ? 'manual: true\n' : ''}danger_level: high
inputs:
  details:
    type: text
    required: true
    label: { en: Details, zh: 详情 }
    ask: { en: "What do you need?", zh: 你需要什么？ }
permissions: { tools: [tickets.create] }
confirm: true
steps:
  - id: ticket
    call: tickets.create
    args: { kind: request, title: "${title}", description: "\${inputs.details}" }
output:
  view: ticket
  data: { ticket: "\${steps.ticket}" }
  reply: { en: "I filed \${steps.ticket.key}.", zh: "已提交 \${steps.ticket.key}。" }
`,
    ...(!manual && {
      'examples.yaml': `# What people say when they want this. Replace these with 15 or more, in their own varied words.
en:
  - "${words}"
  - can you help me with ${words}
  - I have a request, ${words}
zh:
  - 帮我办一下 ${words}
  - 我想申请 ${words}
`,
    }),
    'tests/cases.json': `${JSON.stringify(cases, null, 2)}\n`,
  };
}
