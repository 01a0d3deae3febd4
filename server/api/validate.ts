import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import type { Static, TSchema } from 'typebox';
import { Clean } from 'typebox/value';

import { Refusal } from '../platform/errors.ts';
import { type Localized, limits } from '../protocol/basics.ts';

/** In bytes, for a request's body or a socket's event. The schemas allow nothing that comes near it. */
export const largestPayload = 4 * 1024 * 1024;

type Validator<Value> = (input: unknown) => Value;

/** These schemas are all our own, and checking or optimising them would only slow the start. */
const quickly = { meta: false, validateSchema: false, code: { optimize: false } };
const forJson = addFormats.default(new Ajv({ ...quickly, discriminator: true }));
const forQuery = addFormats.default(new Ajv({ ...quickly, coerceTypes: true }));

/** Compiles a schema into a function that gives back the fields that it knows, or refuses and names the wrong one. */
export const validator = <Schema extends TSchema>(schema: Schema) => cleaning(schema, checker(schema));

/** Leaves unknown fields in, which is much quicker, for a caller that picks the ones it reads. */
export const checker = <Schema extends TSchema>(schema: Schema) => compile(forJson, schema);

/** The same for a query string, where every value is text and an empty one counts as absent. */
export function queryValidator<Schema extends TSchema>(schema: Schema): (query: object) => Static<Schema> {
  const validate = cleaning(schema, compile(forQuery, schema));
  return (query) => validate(Object.fromEntries(Object.entries(query).filter(([, value]) => value !== '')));
}

const cleaning =
  <Schema extends TSchema>(schema: Schema, check: Validator<Static<Schema>>): Validator<Static<Schema>> =>
  (input) =>
    Clean(schema, check(input)) as Static<Schema>;

function compile<Schema extends TSchema>(ajv: Ajv, schema: Schema): Validator<Static<Schema>> {
  let isValid: ValidateFunction<Static<Schema>> | undefined;
  return (input) => {
    isValid ??= ajv.compile<Static<Schema>>(schema);
    if (isValid(input)) return input;
    throw refusalFor(isValid.errors ?? []);
  };
}

function refusalFor(errors: ErrorObject[]) {
  const tooLong = ({ keyword, params }: ErrorObject) =>
    keyword === 'maxLength' && params.limit === limits.messageCharacters;
  if (errors.some(tooLong)) {
    const most = limits.messageCharacters.toLocaleString('en');
    return new Refusal('too_large', {
      en: `That is longer than ${most} characters. Shorten it, or attach it as a file.`,
      zh: `内容超过 ${most} 个字符。请缩短，或作为文件上传。`,
    });
  }
  // A union reports each of its forms, and then itself.
  const error = errors.at(-1);
  const path = [...(error?.instancePath.split('/') ?? []), error?.params.missingProperty, error?.params.tag].filter(
    Boolean,
  );
  if (!error || path.length === 0) {
    return new Refusal('invalid', {
      en: 'Send a JSON object with the fields that this call takes (over HTTP, as application/json).',
      zh: '请发送包含所需字段的 JSON 对象（HTTP 请求的类型应为 application/json）。',
    });
  }
  const field = path.join('.').slice(0, 100);
  const problem = describe(error);
  return new Refusal('invalid', { en: `"${field}" ${problem.en}.`, zh: `“${field}”${problem.zh}。` });
}

function describe({ keyword, params, message }: ErrorObject): Localized {
  switch (keyword) {
    case 'required':
      return { en: 'is missing', zh: '不能缺少' };
    case 'enum':
      return {
        en: `must be one of ${params.allowedValues.join(', ')}`,
        zh: `必须是 ${params.allowedValues.join('、')} 之一`,
      };
    case 'minLength':
      return params.limit === 1
        ? { en: 'must not be empty', zh: '不能为空' }
        : { en: `needs at least ${params.limit} characters`, zh: `至少需要 ${params.limit} 个字符` };
    case 'maxLength':
      return { en: `may have at most ${params.limit} characters`, zh: `最多 ${params.limit} 个字符` };
    case 'pattern':
      return params.pattern === '\\S'
        ? { en: 'must not be empty', zh: '不能为空' }
        : { en: 'is not in the right form', zh: '格式不正确' };
    case 'format':
      return { en: `is not a valid ${params.format}`, zh: '格式不正确' };
    case 'anyOf':
    case 'discriminator':
      return { en: 'has a value that this call does not take', zh: '的值不受支持' };
    default:
      return { en: message ?? 'is not valid', zh: '的值无效' };
  }
}
