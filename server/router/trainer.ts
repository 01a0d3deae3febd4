// Trains classifiers off the main thread, and keeps them on disk under a digest of all that went into them.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { Piscina } from 'piscina';

import { digest, keepNewest, readCached, writeCached } from '../platform/cache.ts';
import type { Encoder } from '../platform/encoder/encoder.ts';
import { packagePath } from '../platform/paths.ts';
import type { Classifier } from './classifier.ts';
import type { Course } from './course.ts';
import { asBytes, recall } from './example-cache.ts';
import type { WorkerOptions } from './training-worker.ts';

export interface Trainer {
  /** With an encoder, the classifier learns from the examples' vectors as well as their words. */
  loadOrTrain(encoder?: Encoder): Promise<Classifier>;
  close(): Promise<void>;
}

const longJob = 200;
/** How many files each folder of the cache keeps. */
const keptFiles = { routers: 24, terms: 600, 'example-vectors': 2_000 };

export async function openTrainer(
  course: Course,
  options: { cacheDir?: string; signal: AbortSignal },
): Promise<Trainer> {
  const { cacheDir, signal } = options;
  const folderOf = (name: keyof typeof keptFiles) => cacheDir && join(cacheDir, name);
  const code = await trainingCode();
  const inputs = digest(JSON.stringify([code, course]));
  const termShelf = { folder: folderOf('terms'), version: digest(JSON.stringify([code, course.wordGroups])) };
  // The thread starts only when there is something to train, and stays from one stage to the next.
  const thread = new Piscina<Int8Array[], Classifier>({
    filename: packagePath('dist/server/router/training-worker.js'),
    workerData: { course, termShelf } satisfies WorkerOptions,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 2_000,
  });

  async function vectorsBy(encoder: Encoder): Promise<Int8Array[]> {
    const vectors = [];
    for (const label of course.labels) vectors.push(await exampleVectors(label, { encoder, cacheDir, signal }));
    return vectors.flat();
  }

  async function loadOrTrain(encoder?: Encoder): Promise<Classifier> {
    const folder = folderOf('routers');
    const file = folder && join(folder, digest(`${inputs} ${encoder?.id}`));
    const cached = await readCached<Classifier>(file);
    if (cached) return cached;

    const vectors = encoder ? await vectorsBy(encoder) : [];
    const classifier = await thread.run(vectors, { signal });
    await writeCached(file, classifier);
    if (cacheDir) for (const [name, count] of Object.entries(keptFiles)) await keepNewest(join(cacheDir, name), count);
    return classifier;
  }

  return { loadOrTrain, close: () => thread.destroy() };
}

/** A vector for each of a label's examples, in order. Only those that are not in the cache are encoded. */
export function exampleVectors(
  label: Course['labels'][number],
  { encoder, cacheDir, signal }: { encoder: Encoder; cacheDir?: string; signal: AbortSignal },
): Promise<Int8Array[]> {
  async function encode(texts: string[]) {
    const made = await encoder.encodeAll(texts, { signal, usesSpareCores: texts.length >= longJob });
    return texts.flatMap((text) => made.get(text) ?? []).map(asBytes);
  }
  return recall({ folder: cacheDir && join(cacheDir, 'example-vectors'), version: encoder.id }, label, encode);
}

/** The code that reads words and learns from them is an input too: a new release must not load an old router. */
async function trainingCode(): Promise<string> {
  const files = [];
  for (const room of ['language', 'router']) {
    const folder = packagePath(`dist/server/${room}`);
    const names = await readdir(folder, { recursive: room === 'language' });
    files.push(...names.filter((name) => name.endsWith('.js')).map((name) => join(folder, name)));
  }
  return digest((await Promise.all(files.sort().map((file) => readFile(file, 'utf8')))).join());
}
