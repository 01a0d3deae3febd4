// Trains classifiers off the main thread, and keeps them on disk under a digest of all that went into them.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { Piscina } from 'piscina';

import { digest, keepNewest, readCached, writeCached } from '../platform/cache.ts';
import type { Encoder } from '../platform/encoder/encoder.ts';
import { packagePath } from '../platform/paths.ts';
import type { Classifier, Course } from './classifier.ts';
import { excerptOf } from './excerpt.ts';
import type { Examples, RouterSource } from './types.ts';

export interface TrainingOptions {
  encoder?: Encoder;
  cacheDir?: string;
  signal: AbortSignal;
}

const keptClassifiers = 12;

/** A card's title and keywords are examples too, so that a skill with a trigger and nothing else can be reached. */
export function courseOf({ skills, noSkill, wordGroups }: RouterSource): Course {
  const textsOf = (examples: Examples) => Object.values(examples).flat();
  const lists = [
    ...skills.map(({ name, title, trigger, examples }) => {
      const keywords = textsOf(examples).length > 0 ? [] : trigger.flatMap((rule) => rule.keywords);
      return [name, [...Object.values(title), ...keywords, ...textsOf(examples)]] as const;
    }),
    ...Object.entries(noSkill).map(([reason, examples]) => [reason, textsOf(examples)] as const),
  ];
  const examples = lists.flatMap(([label, texts]) => texts.map((text) => ({ label, text: excerptOf(text) })));
  return { examples, wordGroups };
}

/** With an encoder, the classifier learns from the examples' vectors as well as their words. */
export async function loadOrTrain(course: Course, options: TrainingOptions): Promise<Classifier> {
  const { encoder, cacheDir, signal } = options;
  const folder = cacheDir && join(cacheDir, 'routers');
  const file = folder && join(folder, digest(JSON.stringify([await trainingCode(), encoder?.id, course])));
  const cached = await readCached<Classifier>(file);
  if (cached) return cached;

  const vectors = await encoder?.encodeAll(
    course.examples.map(({ text }) => text),
    { cacheDir, signal },
  );
  const examples = course.examples.map((example) => ({ ...example, vector: vectors?.get(example.text) }));
  const classifier = await trainInThread({ ...course, examples }, signal);
  await writeCached(file, classifier);
  if (folder) await keepNewest(folder, keptClassifiers);
  return classifier;
}

async function trainInThread(course: Course, signal: AbortSignal): Promise<Classifier> {
  const filename = packagePath('dist/server/router/training-worker.js');
  const thread = new Piscina<Course, Classifier>({ filename, minThreads: 0, maxThreads: 1 });
  try {
    return await thread.run(course, { signal });
  } finally {
    await thread.destroy();
  }
}

/** The code that reads words and learns from them is an input too: a new release must not load an old router. */
async function trainingCode(): Promise<string[]> {
  const build = packagePath('dist/server');
  const files = (await readdir(build, { recursive: true })).filter((file) => /^(?:language|router).*\.js$/.test(file));
  return Promise.all(files.sort().map((file) => readFile(join(build, file), 'utf8')));
}
