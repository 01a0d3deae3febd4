import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

import { writeFile } from 'atomically';

/** A short name for some content. */
export const digest = (content: string) => createHash('sha256').update(content).digest('hex').slice(0, 32);

/** What `writeCached` left in the file. A missing or damaged file gives nothing, since its value can be made again. */
export async function readCached<Value>(file: string | undefined): Promise<Value | undefined> {
  if (!file) return undefined;
  return readFile(file)
    .then(deserialize)
    .catch(() => undefined);
}

/** `readCached`, for a caller that cannot wait. */
export function readCachedNow<Value>(file: string): Value | undefined {
  try {
    return deserialize(readFileSync(file));
  } catch {
    return undefined;
  }
}

/** Keeps a value, typed arrays and maps included. A full or read-only disk costs time at the next start, no more. */
export async function writeCached(file: string | undefined, value: unknown): Promise<void> {
  if (file) await writeFile(file, serialize(value), { timeout: 0 }).catch(() => undefined);
}

/** Deletes all but the newest files of a folder. Another process may be deleting them too, so failures are let pass. */
export async function keepNewest(folder: string, count: number): Promise<void> {
  const files = (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
  const aged = files.map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  const old = aged.sort((a, b) => b.time - a.time).slice(count);
  await Promise.allSettled(old.map(({ file }) => rm(file)));
}
