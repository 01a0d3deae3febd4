import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../server/platform/paths.ts';
import { Card } from '../../server/registry/card-schema.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { scratchFolders } from '../support/chat.ts';

const folderOf = scratchFolders();

const card = (name, change = (text) => text) =>
  change(`name: ${name}
version: 1.0.0
title: { en: Look, zh: 查看 }
description: Looks at a ticket.
tags: [peek]
danger_level: low
inputs:
  key: { type: ticket, required: true, ask: { en: Which?, zh: 哪张？ } }
permissions: { tools: [tickets.get] }
steps:
  - id: ticket
    call: tickets.get
    args: { key: "\${inputs.key}" }
output:
  reply: { en: "\${steps.ticket.title}", zh: "\${steps.ticket.title}" }
`);

function load(files) {
  const registry = loadRegistry([folderOf(files)], tools);
  const problems = registry.problems.map(
    ({ file, line, field, message }) => `${basename(file)}:${line} ${field}: ${message}`,
  );
  return { registry, problems, names: registry.skills.map(({ name }) => name) };
}

describe('the built-in packs', () => {
  const registry = loadRegistry([packagePath('skills')], tools);

  it('load without a problem, and hold the 22 ticket skills', () => {
    expect(registry.problems).toEqual([]);
    expect(registry.skills.filter(({ folder }) => folder.includes('it-ticket'))).toHaveLength(22);
  });

  it('are named nowhere in the runtime', () => {
    const sources = ['router', 'dialog', 'executor', 'language'].flatMap((room) =>
      readdirSync(packagePath('server', room), { recursive: true })
        .filter((name) => name.endsWith('.ts'))
        .map((name) => readFileSync(packagePath('server', room, name), 'utf8')),
    );
    expect(registry.skills.filter(({ name }) => sources.some((text) => text.includes(name)))).toEqual([]);
  });

  it('are checked against the schema that is published', () => {
    const published = JSON.parse(readFileSync(packagePath('docs/skill.schema.json'), 'utf8'));
    expect(published, 'run `npm run schema`').toEqual(JSON.parse(JSON.stringify(Card)));
  });
});

describe('loading packs', () => {
  it('indexes by name and tag, and skips hidden folders', () => {
    const { registry, problems, names } = load({
      'hr/look/skill.yaml': card('look'),
      'hr/.draft/skill.yaml': 'broken: [',
      '_old/look/skill.yaml': card('look'),
    });
    expect({ problems, names }).toEqual({ problems: [], names: ['look'] });
    expect(registry.tagged('peek')).toEqual([registry.find('look')]);
  });

  it('takes a pack itself as well as a folder of packs', () => {
    expect(load({ 'look/skill.yaml': card('look') }).names).toEqual(['look']);
  });

  it('reads a card saved with a byte-order mark and Windows line ends', () => {
    const saved = card('look', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(load({ 'hr/look/skill.yaml': saved })).toMatchObject({ problems: [], names: ['look'] });
  });

  const step = (index) => `  - { id: s${index}, call: tickets.get, args: { key: IT-1 } }\n`;
  it.each([
    ['an unknown tool', ['call: tickets.get', 'call: tickets.shred'], '12 steps.0.call: unknown tool "tickets.shred"'],
    ['an unlisted tool', ['call: tickets.get', 'call: tickets.sla'], '12 steps.0.call: tickets.sla is not under'],
    ['a bad expression', ['${inputs.key}', '${inputs.key +}'], '13 steps.0.args.key: bad expression'],
    ['an unknown input', ['${inputs.key}', '${inputs.kye}'], '13 steps.0.args.key: there is no input "kye"'],
    ['a step that reads itself', ['${inputs.key}', '${steps.ticket.key}'], '13 steps.0.args.key: no step "ticket"'],
    ['a regular expression', ['${inputs.key}', "${inputs.key.matches('a')}"], '13 steps.0.args.key: bad expression'],
    ['nested loops', ['${inputs.key}', '${[1].map(a, [2].map(b, b))}'], 'a loop inside a loop'],
    ['a misspelt field', ['tags:', 'tag:'], '5 tag: unknown field; did you mean tags?'],
    ['a pasted space', ['  - id', '\u00a0 - id'], '11 : has a no-break or full-width space'],
    ['a short version', ['1.0.0', '1.0'], '2 version: must be three numbers, such as 1.0.0'],
    ['a title in one language', ['{ en: Look, zh: 查看 }', 'Look'], '3 title: must be a map with en, zh'],
    ['a comma in braces', ['en: Look', 'en: Look, please'], '3 title.please: unknown field; put text that has a comma'],
    ['an expression without quotes', ['"${inputs.key}"', '${inputs.key}'], '13 : Unexpected flow-map-start'],
    ['a view without its data', ['output:', 'output:\n  view: ticket'], 'output.data.ticket: the view ticket needs'],
    [
      'a wrong choice',
      ['danger_level: low', 'danger_level: tiny'],
      '6 danger_level: must be one of: low, medium, high',
    ],
    ['unconfirmed danger', ['danger_level: low', 'danger_level: high'], '6 danger_level: a skill of high danger'],
    ['a dropped gate', [/tickets\.get/g, 'tickets.cancel'], '12 steps.0.call: tickets.cancel may be called only'],
    [
      'nine steps',
      ['steps:\n', `steps:\n${[1, 2, 3, 4, 5, 6, 7, 8].map(step).join('')}`],
      '10 steps: must not have more than 8',
    ],
    ['bad YAML', ['version: 1.0.0', 'version: 1.0.0\nversion: 2.0.0'], '3 : Map keys must be unique'],
  ])('places %s, and loads the other cards', (_, [from, to], expected) => {
    const bad = card('bad', (text) => text.replace(from, () => to));
    const { problems, names } = load({ 'hr/bad/skill.yaml': bad, 'hr/good/skill.yaml': card('good') });
    expect(names).toEqual(['good']);
    expect(problems).toEqual([expect.stringContaining(expected)]);
  });

  it('reports all the problems of a card at once', () => {
    const bad = card('bad', (text) => text.replace('tags:', 'tag:').replace('inputs.key', 'inputs.kye'));
    const { problems } = load({ 'hr/bad/skill.yaml': bad, 'hr/bad/prompt.md': 'x'.repeat(301) });
    expect(problems).toHaveLength(3);
  });

  it('keeps the first of two skills with one name', () => {
    const { registry, problems } = load({ 'a/look/skill.yaml': card('look'), 'b/look/skill.yaml': card('look') });
    expect(registry.skills.map(({ folder }) => folder.endsWith(join('a', 'look')))).toEqual([true]);
    expect(problems).toEqual([expect.stringContaining('skill.yaml:1 name: duplicate name')]);
  });

  it('names the cause when a card is not UTF-8, or is missing', () => {
    const { problems } = load({
      'hr/a/skill.yaml': Buffer.from(`\uFEFF${card('a')}`, 'utf16le'),
      'hr/b/skill.yml': card('b'),
    });
    expect(problems).toEqual([expect.stringContaining('UTF-8'), expect.stringContaining('is missing')]);
  });

  it('still runs a skill whose fallback did not load', () => {
    const { names, problems } = load({ 'hr/look/skill.yaml': card('look', (text) => `${text}fallback: gone\n`) });
    expect(names).toEqual(['look']);
    expect(problems).toEqual(['skill.yaml:16 fallback: no skill "gone" is loaded']);
  });
});
