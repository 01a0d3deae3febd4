// Finds one person's name and address in stored data, and puts a stand-in in their place.
import type { PersonRef } from '../../../protocol/people.ts';

export interface Naming {
  /** No other person or thing goes by the name, and it is too long to be an ordinary word. */
  isDistinctive: boolean;
  hasName(text: string): boolean;
  hasAddress(text: string): boolean;
  replaceName(text: string): string;
  replaceAddress(text: string): string;
}

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&');
const chinese = /\p{sc=Han}/u;

/** Chinese has no spaces, so only other letters make a name part of a longer word. */
const letter = '(?:(?!\\p{sc=Han})[\\p{L}\\p{N}_])';
const whole = (name: string) => (chinese.test(name) ? literal(name) : `(?<!${letter})${literal(name)}(?!${letter})`);

/** `otherNames` are those of everyone and everything else on the desk. */
export function namingOf({ name, email }: PersonRef, standIn: PersonRef, otherNames: string[]): Naming {
  const isLong = /\S\s+\S|\p{sc=Han}{3}/u.test(name);
  const isShared = otherNames.some((other) => other.toLowerCase() === name.toLowerCase());
  const isDistinctive = isLong && !isShared;
  // Someone else's name that contains this one is matched first, and left alone.
  const longer = [...otherNames, standIn.name].filter((other) => other !== name && other.includes(name));
  const names = new RegExp(
    `${longer.map((other) => `${whole(other)}|`).join('')}(${whole(name)})`,
    isDistinctive ? 'giu' : 'gu',
  );
  const address = new RegExp(`(?<![\\w.+-])${literal(email)}(?![\\w-]|\\.\\w)`, 'giu');
  const loosely = (text: string) => new RegExp(literal(text), 'iu');
  const [anyName, anyAddress] = [loosely(JSON.stringify(name).slice(1, -1)), loosely(email)];
  return {
    isDistinctive,
    hasName: (json) => anyName.test(json),
    hasAddress: (json) => anyAddress.test(json),
    replaceName: (text) => text.replace(names, (match, own) => (own ? standIn.name : match)),
    replaceAddress: (text) => text.replace(address, standIn.email),
  };
}

export interface Renaming {
  id: string;
  standIn: PersonRef;
  naming?: Naming;
  /** What is looked for inside texts. Fields that give a person's name beside their id or address always change. */
  inTexts: 'nothing' | 'address' | 'name and address';
}

/** What records are found by. */
const keyFields = new Set(['_id', 'team', 'category', 'site', 'line', 'causes', 'formerKeys']);
const nameFields = new Set(['name', 'label', 'display', 'onBehalfOf', 'barredName']);

/** Someone may be called "operator" or "new", and no stored keyword has a space or a Chinese character. */
const isProse = (field: string, text: string) => nameFields.has(field) || /\s|\p{sc=Han}/u.test(text);

export const isPlain = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;

export function renamed(value: unknown, renaming: Renaming, field = ''): unknown {
  const { id, standIn, naming, inTexts } = renaming;
  if (keyFields.has(field)) return value;
  if (typeof value === 'string') {
    if (!naming || inTexts === 'nothing') return value;
    const text = naming.replaceAddress(value);
    return inTexts === 'name and address' && isProse(field, text) ? naming.replaceName(text) : text;
  }
  if (Array.isArray(value)) return value.map((each) => renamed(each, renaming, field));
  if (!isPlain(value)) return value;

  if (typeof value.name === 'string' && typeof value.email === 'string') {
    const isThem = value.id === id || naming?.replaceAddress(value.email) === standIn.email;
    return isThem ? { ...value, ...standIn } : value;
  }
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, renamed(each, renaming, name)]));
}
