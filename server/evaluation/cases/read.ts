// Labelled cases: one JSON object a line.
import { DateTime } from 'luxon';
import Type, { type Static } from 'typebox';
import { detectLanguage } from '../../language/detect.ts';
import { SetupError } from '../../platform/errors.ts';
import { faultsIn } from '../../platform/schema.ts';
import { limits, type Role, roles } from '../../protocol/basics.ts';
import type { Slots } from '../../protocol/chat.ts';
import { describeProblem, type Problem } from '../../registry/yaml-file.ts';
import { readText } from '../files.ts';

export const defaultNow = '2027-03-17T10:00:00Z';
const problemsShown = 20;

const Names = Type.Array(Type.String());
const Value = Type.Unsafe<string | number | boolean>({ type: ['string', 'number', 'boolean'] });

const Expectation = Type.Object(
  {
    skills: Type.Optional(Names),
    accept: Type.Optional(Type.Array(Names)),
    forbid: Type.Optional(Names),
    slots: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
  },
  { additionalProperties: false },
);
export type Expectation = Static<typeof Expectation>;

// Further fields, such as a case's source, are the author's own.
const Line = Type.Object({
  id: Type.Optional(Type.Unsafe<string | number>({ type: ['string', 'number'] })),
  text: Type.String({ maxLength: limits.messageCharacters }),
  lang: Type.Optional(Type.String()),
  role: Type.Optional(Type.Enum(roles)),
  context: Type.Optional(Type.Record(Type.String(), Value)),
  now: Type.Optional(Type.String()),
  expect: Type.Optional(Expectation),
  tags: Type.Optional(Names),
});

export interface Case {
  id: string | number;
  /** Its file and line. */
  place: string;
  text: string;
  lang: string;
  role: Role;
  context: Slots;
  now: Date;
  expect: Expectation;
  tags: string[];
}

/** `-` is standard input. With `labelled`, each case must say what it expects. */
export async function readCases(file: string, options?: { labelled: boolean }): Promise<Case[]> {
  return parseCases(await readText(file), file === '-' ? 'standard input' : file, options);
}

export function parseCases(source: string, file: string, { labelled = false } = {}): Case[] {
  if (source.trimStart().startsWith('[')) {
    throw new SetupError(`${file}:1: is a JSON list. Write one case on each line, with no brackets or commas between.`);
  }
  const cases: Case[] = [];
  const problems: Problem[] = [];
  for (const [index, text] of source.split(/\r\n?|\n/).entries()) {
    if (!text.trim()) continue;
    const line = index + 1;
    const complain = (field: string, message: string) => void problems.push({ file, line, field, message });
    const fields = readLine(text.trim(), complain);
    if (!fields) continue;

    const { id = `line-${line}`, role = 'employee', context = {}, expect = {}, tags = [] } = fields;
    const now = DateTime.fromISO((fields.now ?? defaultNow).replace(/(?<=\d) (?=\d)/, 'T'), { zone: 'utc' });
    if (!now.isValid) complain('now', `must be a time in ISO 8601, such as ${defaultNow}`);
    if (labelled && !(expect.skills || expect.accept?.length || expect.forbid?.length)) {
      complain('expect', 'needs "skills" or "forbid"; write "skills": [] where no skill should run');
    }
    cases.push({
      id,
      place: `${file}:${line}`,
      text: fields.text,
      lang: fields.lang?.trim().toLowerCase() || (detectLanguage(fields.text) ?? 'en'),
      role,
      context,
      now: now.toJSDate(),
      expect,
      tags: tags.map((tag) => tag.trim().toLowerCase()),
    });
  }
  if (problems.length === 0) return cases;
  const more = problems.length > problemsShown ? [`…and ${problems.length - problemsShown} more.`] : [];
  throw new SetupError([...problems.slice(0, problemsShown).map(describeProblem), ...more].join('\n'));
}

function readLine(text: string, complain: (field: string, message: string) => undefined) {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    return complain('', `is not JSON (${(error as Error).message}). Write each case as one object on one line.`);
  }
  if (!isRecord(parsed)) return complain('', 'must be one object, such as {"text":"hello"}, with no list around it');

  const fields = tidy(parsed);
  if (isRecord(fields.expect)) fields.expect = tidy(fields.expect);
  if (isRecord(fields.context)) fields.context = tidy(fields.context);
  for (const name of ['role', 'now']) {
    const value = fields[name];
    if (typeof value === 'string') fields[name] = (name === 'role' ? value.toLowerCase() : value).trim() || undefined;
  }
  const faults = faultsIn(Line, fields);
  for (const { path, message } of faults) complain(path.join('.'), message);
  return faults.length === 0 ? (fields as Static<typeof Line>) : undefined;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Exports spell field names in any case, and write null for a field that is absent. */
const tidy = (fields: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === null ? [] : [[name.trim().toLowerCase(), value]])),
  );
