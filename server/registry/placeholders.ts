// An HTTP call is written with {name} for an argument and {secrets.NAME} for a secret.
import type { HttpCall } from './outside-schema.ts';

export const placeholder = /\{([a-z][a-z0-9_]*|secrets\.\w+)\}/g;

/** The name in a text that is one placeholder and nothing else. */
export function wholePlaceholder(text: string): string | undefined {
  const [name] = placeholdersIn(text);
  return text === `{${name}}` ? name : undefined;
}

export function textsIn(tree: unknown): string[] {
  if (typeof tree === 'string') return [tree];
  return typeof tree === 'object' && tree !== null ? Object.values(tree).flatMap(textsIn) : [];
}

export const placeholdersIn = (tree: unknown) =>
  textsIn(tree).flatMap((text) => [...text.matchAll(placeholder)].map(([, name = '']) => name));

export const secretIn = (name: string): string | undefined => /^secrets\.(\w+)$/.exec(name)?.[1];

/** The parts of a call that are sent. */
export const templatesOf = ({ url, query, headers, body, form }: HttpCall) => ({ url, query, headers, body, form });
