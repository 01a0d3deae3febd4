// A card's own calls, `http.NAME` and `run.NAME`: what they take and give, and what can be wrong with them.
import Type, { type TSchema } from 'typebox';
import { type Fault, faultsIn } from '../platform/schema.ts';
import type { Tool } from '../tools/tool.ts';
import type { HttpCall, OutsideCard } from './outside-schema.ts';
import { placeholdersIn, secretIn, templatesOf, textsIn, wholePlaceholder } from './placeholders.ts';

export type Signature = Omit<Tool, 'run'>;

const mostCodeCharacters = 100_000;
const exportedFunction = /^export[ \t]+(?:(?:async[ \t]+)?function|const)[ \t]+([A-Za-z_]\w*)/gm;
const reservedHeaders = /^(host|content-length|transfer-encoding|connection|upgrade|accept-encoding)$/i;

export const onlyReads = ({ method = 'GET', reads }: HttpCall) => method === 'GET' || reads === true;

export const functionsIn = (code = '') => [...code.matchAll(exportedFunction)].map(([, name = '']) => name);

/** An argument that is a whole field may be left out, and the field goes with it. */
export function httpSignature(call: HttpCall): Signature {
  const texts = textsIn(templatesOf(call));
  const required = placeholdersIn(texts.filter((text) => !wholePlaceholder(text)));
  const names = placeholdersIn(texts).filter((name) => !secretIn(name));
  const fields = names.map((name) => [name, required.includes(name) ? Type.Unknown() : Type.Optional(Type.Unknown())]);
  return {
    description: `${call.method ?? 'GET'} ${call.url}`,
    ...(onlyReads(call) ? { effect: 'read' } : { effect: 'send', confirm: true }),
    input: Type.Object(Object.fromEntries(fields), { additionalProperties: false }),
    output: replySchema,
  };
}

const replySchema = Type.Object({ status: Type.Integer(), body: Type.Unknown() });

export const functionSignature: Signature = {
  description: 'A function in run.js',
  effect: 'read',
  input: Type.Object({}, { additionalProperties: true }),
  output: Type.Unknown(),
};

/** By the name that a step calls. These need no entry under `permissions.tools`. */
export const ownSignatures = ({ http = {}, code }: Pick<OutsideCard, 'http' | 'code'>): Map<string, Signature> =>
  new Map([
    ...Object.entries(http).map(([name, call]) => [`http.${name}`, httpSignature(call)] as const),
    ...functionsIn(code).map((name) => [`run.${name}`, functionSignature] as const),
  ]);

/** A host with no port allows the scheme's own port and no other. */
export const isListedHost = ({ host, hostname, port, protocol }: URL, hosts: string[] = []) =>
  hosts.includes(host) || (port === '' && hosts.includes(`${hostname}:${protocol === 'https:' ? 443 : 80}`));

/** What is wrong with a card's `http`, `probe_steps` and run.js. `tools` are the desk's. */
export function* checkOutside(card: OutsideCard, tools: Map<string, Signature>): Generator<Fault> {
  for (const [name, call] of Object.entries(card.http ?? {})) {
    for (const [field, message] of httpFaults(call, card.permissions)) yield { path: ['http', name, field], message };
  }
  if ((card.code?.length ?? 0) > mostCodeCharacters) {
    yield { path: [], message: `run.js is longer than ${mostCodeCharacters} characters` };
  }
  const own = ownSignatures(card);
  for (const [index, { call }] of (card.probe_steps ?? []).entries()) {
    const path = ['probe_steps', index, 'call'];
    const tool = own.get(call) ?? (card.permissions.tools?.includes(call) ? tools.get(call) : undefined);
    if (!tool) yield { path, message: `${call} is neither this card's own call nor under permissions.tools` };
    else if (tool.effect !== 'read') yield { path, message: 'a probe may only read' };
  }
}

function* httpFaults(call: HttpCall, { hosts, secrets }: OutsideCard['permissions']): Generator<[string, string]> {
  const fault = urlFault(call.url, hosts);
  if (fault) yield ['url', fault];
  for (const [field, template] of Object.entries(templatesOf(call))) {
    if (textsIn(template).some((text) => text.includes('${'))) {
      yield [field, "write {name} here, and put the expression in the step's `args`"];
    }
    for (const secret of placeholdersIn(template).flatMap((name) => secretIn(name) ?? [])) {
      if (!secrets?.includes(secret)) yield [field, `${secret} is not under permissions.secrets`];
    }
  }
  for (const name of Object.keys(call.headers ?? {})) {
    if (reservedHeaders.test(name)) yield ['headers', `${name} is set by the desk`];
  }
  const bodies = (['body', 'form'] as const).filter((field) => call[field] !== undefined);
  if (bodies.length > 1) yield ['form', 'give `body` or `form`, not both'];
  if (bodies[0] && (call.method ?? 'GET') === 'GET') yield [bodies[0], 'a GET has no body'];
  if (call.reads && call.method !== 'POST') yield ['reads', 'only a POST can be marked as reading'];
  if (call.returns) yield* returnsFaults(call.returns, call.example);
}

function urlFault(url: string, hosts?: string[]): string | undefined {
  const authority = /^https?:\/\/([^/?#\\]+)/.exec(url)?.[1];
  if (authority?.includes('{')) return 'the host must be written out, with no placeholder';
  if (!authority || !URL.canParse(url)) return 'must be an address that starts with https:// or http://';
  if (authority.includes('@')) return 'put credentials in a header, as {secrets.NAME}';
  if (!isListedHost(new URL(url), hosts)) return `${new URL(url).host} is not under permissions.hosts`;
}

const shapeWords = new Set(['type', 'properties', 'required', 'items', 'enum', 'description']);

/** `returns` is checked on the server's own thread, so it has only the keywords that take linear time. */
function strangeWords(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([word, value]) => {
    if (word === 'properties') return Object.values(value ?? {}).flatMap(strangeWords);
    if (word === 'items') return strangeWords(value);
    return shapeWords.has(word) ? [] : [word];
  });
}

function* returnsFaults(returns: TSchema, example: unknown): Generator<[string, string]> {
  const [strange] = strangeWords(returns);
  if (strange) return yield ['returns', `${strange} is not one of: ${[...shapeWords].join(', ')}`];
  try {
    const [fault] = faultsIn(returns, example);
    if (fault && example !== undefined) yield ['example', `${fault.path.join('.')} ${fault.message}`.trim()];
  } catch (error) {
    yield ['returns', String(error instanceof Error ? error.message : error)];
  }
}
