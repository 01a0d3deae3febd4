// What differs in the text of two versions of a skill. It needs no router and no database.
import { isDeepStrictEqual } from 'node:util';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import Type from 'typebox';
import type { Path } from '../../platform/schema.ts';
import {
  ExamplesFile,
  joinExamples,
  learnedIn,
  type SkillFiles,
  skillFileNames,
  tidy,
} from '../../registry/skill-files.ts';
import { readYaml } from '../../registry/yaml-file.ts';

export interface FieldChange {
  /** Such as `steps.ticket.args.title`. A step goes by its id, so that one put before it changes nothing else. */
  field: string;
  before?: unknown;
  after?: unknown;
}

export interface Changes {
  fields: FieldChange[];
  examples: { added: string[]; removed: string[] };
  /** A unified diff of each file that differs. */
  patches: { file: string; patch: string }[];
}

const patchMilliseconds = 1_000;

/** For a new skill, `older` is `{}`. */
export function changesBetween(older: SkillFiles, newer: SkillFiles): Changes {
  const [before, after] = [tidy(older), tidy(newer)];
  const [had, has] = [examplesIn(before), examplesIn(after)];
  return {
    fields: [...fieldChanges(cardIn(before), cardIn(after), [])],
    examples: { added: [...has].filter((text) => !had.has(text)), removed: [...had].filter((text) => !has.has(text)) },
    patches: skillFileNames
      .filter((file) => before[file] !== after[file])
      .map((file) => ({ file, patch: patchOf(file, before[file], after[file]) })),
  };
}

function patchOf(file: string, before = '', after = ''): string {
  const options = { context: 2, timeout: patchMilliseconds, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, options);
  return patch ?? `${file} was rewritten.\n`;
}

const anything = Type.Unknown();
const cardIn = (files: SkillFiles) => readYaml('skill.yaml', files['skill.yaml'] ?? '{}', anything).raw;

function examplesIn(files: SkillFiles): Set<string> {
  const own = readYaml('examples.yaml', files['examples.yaml'] ?? '{}', ExamplesFile).data;
  return new Set(Object.values(joinExamples(own, learnedIn(files))).flat());
}

/** The parts of a map, or of a list of steps. Any other value is compared whole. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const steps = new Map(value.flatMap((item) => (typeof item?.id === 'string' ? [[item.id, item]] : [])));
  return value.length > 0 && steps.size === value.length ? steps : undefined;
}

function* fieldChanges(before: unknown, after: unknown, path: Path): Generator<FieldChange> {
  if (isDeepStrictEqual(before, after)) return;
  const [had, has] = [partsOf(before), partsOf(after)];
  if (!had || !has) return yield { field: path.join('.'), before, after };

  if (Array.isArray(after)) {
    const [was, is] = [[...had.keys()].filter((id) => has.has(id)), [...has.keys()].filter((id) => had.has(id))];
    if (!isDeepStrictEqual(was, is)) yield { field: `${path.join('.')} (order)`, before: was, after: is };
  }
  for (const key of new Set([...has.keys(), ...had.keys()]))
    yield* fieldChanges(had.get(key), has.get(key), [...path, key]);
}
