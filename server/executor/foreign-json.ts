import { Permanent } from './errors-outside.ts';

const mostDepth = 32;

/** Parses JSON that was made outside the desk into data that can be stored. `clean` sees every key and value. */
export function parseForeign(json: string, clean = (text: string) => text): unknown {
  function copy(value: unknown, depth: number): unknown {
    if (depth > mostDepth) throw new Permanent('too_deep', `the data is nested more than ${mostDepth} deep`);
    if (typeof value === 'string') return clean(value);
    if (typeof value === 'number') return clean(String(value)) === String(value) ? value : clean(String(value));
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    // MongoDB takes no key with a NUL in it.
    const entries = Object.entries(value).map(([key, item]) => [
      clean(key.replaceAll('\0', '')),
      copy(item, depth + 1),
    ]);
    return Object.fromEntries(entries);
  }
  return copy(JSON.parse(json), 0);
}
