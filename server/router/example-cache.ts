// Keeps each example's terms and vector on disk, a file for each label, so that training again only reads the new ones.
import { join } from 'node:path';

import { digest, readCached, writeCached } from '../platform/cache.ts';

/** Vectors are kept as bytes, which loses less than the encoder's own rounding. */
export const vectorScale = 127;

export function asBytes(vector: Float32Array): Int8Array {
  return new Int8Array(vector.map((value) => Math.round(value * vectorScale)));
}

/** Examples that a label has lost are kept up to this many, since a canary or a rollback wants them again. */
const mostFormer = 3_000;

export interface Shelf {
  /** Without it nothing is kept. */
  folder?: string;
  /** Changes whenever the same text would get another value. */
  version: string;
}

/** A value for each text of the label, in order. `make` is given the texts that are new. */
export async function recall<Value>(
  { folder, version }: Shelf,
  { name, texts }: { name: string; texts: string[] },
  make: (texts: string[]) => Promise<Value[]> | Value[],
): Promise<Value[]> {
  const file = folder && join(folder, digest(`${version} ${name}`));
  const known = (await readCached<Map<string, Value | undefined>>(file)) ?? new Map<string, Value | undefined>();
  const fresh = texts.filter((text) => !known.has(text));
  if (fresh.length > 0) {
    const made = await make(fresh);
    for (const [at, text] of fresh.entries()) known.set(text, made[at]);
    const current = new Set(texts);
    const former = [...known.keys()].filter((text) => !current.has(text));
    for (const text of former.slice(0, -mostFormer)) known.delete(text);
    await writeCached(file, known);
  }
  return texts.map((text) => known.get(text)).filter((value) => value !== undefined);
}
