import { Ajv, type ErrorObject } from 'ajv';
import type { TSchema } from 'typebox';
import { didYouMean } from './did-you-mean.ts';

export type Path = (string | number)[];

/** One thing wrong with a piece of data. */
export interface Fault {
  path: Path;
  message: string;
}

// Ajv keeps each schema that it has compiled. Optimising its code takes longer than it ever saves.
const ajv = new Ajv({ allErrors: true, strict: false, verbose: true, code: { optimize: false } });

/** Everything in `data` that does not fit the schema, in words for whoever wrote it. */
export function faultsIn(schema: TSchema, data: unknown): Fault[] {
  const validate = ajv.compile(schema);
  if (validate(data)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => !['anyOf', 'propertyNames'].includes(keyword));
  // Of a union's branches, only the one whose type matched has something to say.
  const isOtherBranch = (error: ErrorObject) =>
    error.keyword === 'type' &&
    errors.some((other) => other.keyword !== 'type' && `${other.instancePath}/`.startsWith(`${error.instancePath}/`));
  const own = errors.filter((error) => !isOtherBranch(error));
  return own.flatMap((error) => {
    if (error.keyword !== 'type') return explain(error);
    const branches = own.filter((other) => other.keyword === 'type' && other.instancePath === error.instancePath);
    return error === branches[0] ? { path: pathOf(error), message: wrongType(branches, error.data) } : [];
  });
}

const pathOf = ({ instancePath }: ErrorObject): Path => instancePath.split('/').slice(1);

const typeNames: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of names and values',
};

/** The data may be private, so a message never quotes it. */
function wrongType(branches: ErrorObject[], data: unknown): string {
  const wanted = branches.flatMap(({ params, parentSchema = {} }) => {
    if (parentSchema.patternErrorMessage) return parentSchema.patternErrorMessage;
    const fields: string[] = parentSchema.required ?? Object.keys(parentSchema.properties ?? {});
    if (fields.length > 0 && fields.length <= 4) return `a map with ${fields.join(', ')}`;
    return [params.type].flat().map((type) => typeNames[type] ?? type);
  });
  if (data === null) return `is empty, and must be ${wanted.join(', or ')}`;
  // YAML reads `1`, `true` and `note: this` as other things than text.
  return `must be ${wanted.join(', or ')}${wanted.includes('text') && !Array.isArray(data) ? '; put text in quotes' : ''}`;
}

function explain(error: ErrorObject): Fault {
  const { keyword, params, propertyName, parentSchema = {} } = error;
  const path = pathOf(error);
  const form = keyword === 'pattern' && parentSchema.patternErrorMessage;
  const message = form ? `must be ${form}` : (error.message ?? 'is not valid');
  if (propertyName) return { path: [...path, propertyName], message: `this name ${message}` };
  if (keyword === 'additionalProperties') {
    const name = params.additionalProperty;
    return { path: [...path, name], message: `unknown field${adviceOn(name, error)}` };
  }
  if (keyword === 'required') return { path: [...path, params.missingProperty], message: 'is missing' };
  if (keyword === 'enum') return { path, message: `must be one of: ${params.allowedValues.join(', ')}` };
  if (['minLength', 'minItems'].includes(keyword) && params.limit === 1) return { path, message: 'must not be empty' };
  if (keyword === 'maxItems') return { path, message: `must not have more than ${params.limit} entries` };
  return { path, message };
}

/** Inside YAML's braces, whatever follows a comma becomes a field with no value. */
function adviceOn(field: string, { data, parentSchema }: ErrorObject): string {
  if (field.includes('：')) return '; write ": " after a name, not "："';
  if ((data as Record<string, unknown>)[field] === null) return '; put text that has a comma in quotes';
  return didYouMean(field, Object.keys(parentSchema?.properties ?? {}));
}

export const describeFaults = (faults: Fault[]) =>
  faults.map(({ path, message }) => `${path.join('.')} ${message}`.trim()).join('; ');
