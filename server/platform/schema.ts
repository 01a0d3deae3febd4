import { Ajv, type ErrorObject } from 'ajv';
import type { TSchema } from 'typebox';

export type Path = (string | number)[];

/** One thing wrong with a piece of data. */
export interface Fault {
  path: Path;
  message: string;
}

// Ajv keeps each schema that it has compiled. Optimising its code takes longer than it ever saves.
const ajv = new Ajv({ allErrors: true, strict: false, code: { optimize: false } });

/** Everything in `data` that does not fit the schema, in words for whoever wrote it. */
export function faultsIn(schema: TSchema, data: unknown): Fault[] {
  const validate = ajv.compile(schema);
  if (validate(data)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => !['anyOf', 'propertyNames'].includes(keyword));
  // Of a union's branches, only the one whose type matched has something to say.
  const isOtherBranch = (error: ErrorObject) =>
    error.keyword === 'type' &&
    errors.some((other) => other.keyword !== 'type' && `${other.instancePath}/`.startsWith(`${error.instancePath}/`));
  return errors.filter((error) => !isOtherBranch(error)).map(explain);
}

function explain({ instancePath, keyword, params, message = 'is not valid', propertyName }: ErrorObject): Fault {
  const path = instancePath.split('/').slice(1);
  if (propertyName) return { path: [...path, propertyName], message: `this name ${message}` };
  if (keyword === 'additionalProperties')
    return { path: [...path, params.additionalProperty], message: 'unknown field' };
  if (keyword === 'required') return { path: [...path, params.missingProperty], message: 'is missing' };
  if (keyword === 'enum') return { path, message: `must be one of: ${params.allowedValues.join(', ')}` };
  if (keyword === 'maxItems') return { path, message: `must not have more than ${params.limit} entries` };
  return { path, message };
}

export const describeFaults = (faults: Fault[]) =>
  faults.map(({ path, message }) => `${path.join('.')} ${message}`.trim()).join('; ');
