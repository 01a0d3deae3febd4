import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

import { fold } from '../language/fold.ts';
import { findTicketKeys } from '../language/ticket-keys.ts';
import type { Encoder } from '../platform/encoder/encoder.ts';
import { type Classifier, classify, trainClassifier } from './classifier.ts';
import type { Examples, Message, Route, Router, RouterSource } from './types.ts';

export interface RouterOptions {
  encoder?: Encoder;
  /** Where trained models are kept between starts. Without it they are trained each time. */
  cacheDir?: string;
}

/** Resolves once the n-grams are trained or loaded. */
export async function createRouter(source: RouterSource, options: RouterOptions = {}): Promise<Router> {
  const classifier = await loadClassifier(source, options.cacheDir);

  async function route({ text }: Message): Promise<Route> {
    const ranking = classify(classifier, text);
    const candidates = ranking
      .filter(({ label }) => !(label in source.noSkill))
      .slice(0, 5)
      .map(({ label, score }) => ({ skill: label, score }));
    const { label, score } = ranking[0] ?? { label: 'out_of_scope', score: 0 };
    const found = {
      stage: 'classifier',
      usedEncoder: false,
      confidence: score,
      sure: score > 0.8,
      candidates,
    } as const;
    const folded = fold(text);
    const known = source.combinations.find(({ phrases }) => phrases.some((phrase) => folded.includes(fold(phrase))));
    if (known && findTicketKeys(text).length < 2) {
      return { ...found, stage: 'rules', kind: 'plan', requests: known.skills.map((skill) => ({ skill, text })) };
    }
    if (label in source.noSkill) return { ...found, kind: 'none', reason: label };
    if (score < 0.25) return { ...found, kind: 'unsure', options: candidates.slice(0, 3).map(({ skill }) => skill) };
    return { ...found, kind: 'plan', requests: [{ skill: label, text }] };
  }

  return { trained: Promise.resolve(), route, close: async () => {} };
}

async function loadClassifier(source: RouterSource, cacheDir?: string): Promise<Classifier> {
  const labelled = (label: string, examples: Examples) =>
    Object.values(examples)
      .flat()
      .map((text) => ({ text, label }));
  const examples = [
    ...source.skills.flatMap((skill) => labelled(skill.name, skill.examples)),
    ...Object.entries(source.noSkill).flatMap(([reason, texts]) => labelled(reason, texts)),
  ];
  if (!cacheDir) return trainClassifier(examples);
  const file = join(cacheDir, `router-${createHash('sha256').update(JSON.stringify(examples)).digest('hex')}`);
  if (existsSync(file)) return deserialize(await readFile(file));
  const classifier = trainClassifier(examples);
  const draft = `${file}.${randomUUID()}`;
  await mkdir(cacheDir, { recursive: true });
  await writeFile(draft, serialize(classifier));
  await rename(draft, file);
  return classifier;
}
