// Fills a declared call with a step's arguments. Each text is filled in one pass, so a value is never read as a template.
import type { HttpCall } from '../../registry/outside-schema.ts';
import { placeholder, secretIn, wholePlaceholder } from '../../registry/placeholders.ts';
import { Permanent } from '../errors-outside.ts';
import type { Secrets } from './secrets.ts';

export interface Request {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

type Lookup = (name: string) => unknown;

export const standardHeaders = { accept: 'application/json, */*;q=0.5', 'user-agent': 'Deskhand' };

export function buildRequest(call: HttpCall, args: Record<string, unknown>, secrets: Pick<Secrets, 'read'>): Request {
  const lookUp: Lookup = (name) => {
    const secret = secretIn(name);
    if (secret) return secrets.read(secret);
    return Object.hasOwn(args, name) ? (args[name] ?? undefined) : undefined;
  };
  const url = new URL(fillText(call.url, lookUp, inUrl));
  for (const [name, value] of fillFields(call.query, lookUp)) url.searchParams.append(name, value);
  const content = contentOf(call, lookUp);
  const declared = fillFields(call.headers, lookUp).map(([name, value]) => [name.toLowerCase(), inHeader(value)]);
  return {
    method: call.method ?? 'GET',
    url,
    headers: { ...standardHeaders, ...(content && { 'content-type': content.type }), ...Object.fromEntries(declared) },
    body: content?.text,
  };
}

function contentOf({ body, form }: HttpCall, lookUp: Lookup) {
  if (form) {
    return { type: 'application/x-www-form-urlencoded', text: String(new URLSearchParams(fillFields(form, lookUp))) };
  }
  return body === undefined ? undefined : { type: 'application/json', text: JSON.stringify(fillTree(body, lookUp)) };
}

const asText = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

const fillText = (template: string, lookUp: Lookup, encode = (text: string, _name: string) => text) =>
  template.replace(placeholder, (_, name: string) => encode(asText(lookUp(name)), name));

/** A text that is one whole placeholder keeps its value's type. */
function fillTree(template: unknown, lookUp: Lookup): unknown {
  if (typeof template === 'string') {
    const name = wholePlaceholder(template);
    return name ? lookUp(name) : fillText(template, lookUp);
  }
  if (typeof template !== 'object' || template === null) return template;
  if (Array.isArray(template)) return template.map((item) => fillTree(item, lookUp));
  return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillTree(item, lookUp)]));
}

const fillFields = (fields: object | undefined, lookUp: Lookup) =>
  Object.entries(fields ?? {}).flatMap(([name, template]): [string, string][] => {
    const value = fillTree(template, lookUp);
    return value === undefined ? [] : [[name, asText(value)]];
  });

/** The trip through bytes mends half an emoji, on which `encodeURIComponent` throws. */
const percentEncoded = (text: string) => encodeURIComponent(Buffer.from(text).toString());

function inUrl(text: string, name: string): string {
  // No escaping keeps these from naming another path.
  if (['', '.', '..'].includes(text)) throw new Permanent('bad_argument', `{${name}} cannot be empty, "." or ".."`);
  return percentEncoded(text);
}

const inHeader = (text: string) => text.replace(/[^ -~]+/g, percentEncoded);
