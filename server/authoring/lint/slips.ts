// What loads, but is not read as its author meant.
import { Script } from 'node:vm';
import { isPair, isSeq, parseDocument, visit } from 'yaml';
import type { Path } from '../../platform/schema.ts';
import { expressionsOf } from '../../registry/check-card.ts';
import { expressionsIn, fieldsRead } from '../../registry/expression.ts';
import { textsIn } from '../../registry/placeholders.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Problem } from '../../registry/yaml-file.ts';
import type { Finding, Remark, Subject } from './finding.ts';

const misread = (problem: Problem): Finding => ({ severity: 'warning', rule: 'misread-text', ...problem });

/** Text that YAML cuts short or runs together, for want of quotes or a dash. */
export function misreadText(file: string, source: string): Finding[] {
  const findings: Finding[] = [];
  visit(parseDocument(source), {
    Scalar(key, { type, value, range }, parents) {
      if (type !== 'PLAIN' || key === 'key' || !range) return;
      const [start, end] = range;
      const parent = parents.at(-1);
      const list = isSeq(parent) ? parent : undefined;
      const say = (message: string) => {
        const field = parents.flatMap((each) => (isPair(each) ? String(each.key) : [])).join('.');
        findings.push(misread({ file, line: source.slice(0, start).split('\n').length, field, message }));
      };
      if (/^ #\S/.test(source.slice(end, end + 3)))
        say(`is read as “${value}”, since # begins a comment; put it in quotes`);
      if (list && source.slice(start, end).includes('\n'))
        say(`“${value}” is read as one entry; begin each with "- ", in line`);
      if (list?.flow && /[，、]/.test(String(value))) say(`“${value}” is read as one entry; part entries with ","`);
    },
  });
  return findings;
}

function* textsAt(part: unknown, path: Path): Generator<{ text: string; path: Path }> {
  if (typeof part === 'string') yield { text: part, path };
  else if (typeof part === 'object' && part !== null) {
    for (const [key, child] of Object.entries(part)) yield* textsAt(child, [...path, key]);
  }
}

const reading = /\b(?:inputs|labels|proposed|steps|result|me)\.[a-z_][\w.]*/.source;
const unmarked = new RegExp(`^${reading}$|\\{\\s*${reading}`);
const personFields = ['id', 'name', 'email', 'role', 'team', 'language', 'timeZone'];

export function* slips({ skill }: Subject): Generator<Remark> {
  const { preconditions, confirm, steps, output } = skill;
  const card = { preconditions, confirm, steps, output };
  const slip = (path: Path, message: string): Remark => ({ severity: 'warning', rule: 'misread-text', path, message });

  for (const { text, path } of textsAt(card, [])) {
    if (['when', 'check'].includes(String(path.at(-1)))) continue;
    const rest = expressionsIn(text).reduce((left, source) => left.replace(`\${${source}}`, ' '), text);
    const [found] = unmarked.exec(rest) ?? [];
    if (found)
      yield slip(path, `is passed on as it stands; for its value, write \${${found.replace(/^\{\s*|\.$/g, '')}}`);
  }
  for (const { source, path } of expressionsOf(card)) {
    for (const field of fieldsRead(source, 'me').filter((each) => !personFields.includes(each))) {
      yield slip(path, `me has no ${field}; use one of: ${personFields.join(', ')}`);
    }
  }
  if (Array.isArray(output.reply) && output.reply.at(-1)?.when) {
    yield slip(['output', 'reply'], 'the run fails when none of these holds; leave `when` off the last one');
  }
  for (const { name, vocabulary } of skill.slots) {
    const { values = {}, ...cues } = vocabulary ?? {};
    const phrases = textsIn([cues, Object.values(values).map(({ label: _, ...lists }) => lists)]);
    for (const phrase of phrases.filter((each) => each.split(/[([{]/).length !== each.split(/[)\]}]/).length)) {
      yield slip(['inputs', name, 'vocabulary'], `the brackets of “${phrase}” do not pair up`);
    }
  }
}

/** The code is compiled, and never run. */
export function syntaxOfCode({ code }: Skill, file: string): Finding[] {
  try {
    new Script(`async () => {${(code ?? '').replace(/^export (default )?/gm, '')}\n}`, { filename: 'run.js' });
    return [];
  } catch (error) {
    const { message, stack = '' } = error as SyntaxError;
    const line = Number(/^run\.js:(\d+)/.exec(stack)?.[1] ?? 1);
    return [{ severity: 'warning', rule: 'bad-code', file, line, field: '', message }];
  }
}
