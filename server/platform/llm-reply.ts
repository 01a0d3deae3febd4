// Reading what a language model wrote, which may be anything.

/** Thrown for a reply that cannot be used. The model is shown the message, and gets one chance to do better. */
export class Nonsense extends Error {}

/** The JSON object in a reply, without the reasoning, code fence or chatter that some models put around it. */
export function jsonIn(reply: string): unknown {
  const answer = reply.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    throw new Nonsense('That was not a JSON object.');
  }
}

const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** The name that was meant, so that `ticketId` and `Ticket ID` are both `ticket_id`. */
export const nameAmong = <Name extends string>(names: readonly Name[], written: unknown) =>
  typeof written === 'string' ? names.find((name) => bare(name) === bare(written)) : undefined;

/** Notes a part of a reply that was left out, by its name. */
export type Ignore = (name: string) => void;

/** The named fields of an object. A null counts as absent. */
export function fieldsOf<Name extends string>(object: unknown, names: readonly Name[], ignore: Ignore) {
  if (typeof object !== 'object' || object === null || Array.isArray(object)) {
    throw new Nonsense(`Expected an object with these fields: ${names.join(', ')}.`);
  }
  const fields: Partial<Record<Name, unknown>> = {};
  for (const [written, value] of Object.entries(object)) {
    const name = nameAmong(names, written);
    if (!name) ignore(written);
    else if (value !== null) fields[name] ??= value;
  }
  return fields;
}

/** An object schema in the form that strict servers demand: every field required, and no others. */
export const strictObject = (properties: Record<string, object>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const orNull = (schema: object) => ({ anyOf: [schema, { type: 'null' }] });
