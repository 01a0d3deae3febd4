// The desk's skills as they would be with a draft. The last few are kept, because a test chat, an evaluation and the
// approval all ask for the same one.
import { LRUCache } from 'lru-cache';
import { candidateUnderstanding, type Understanding } from '../../dialog/understanding.ts';
import type { Registry } from '../../registry/registry.ts';
import { hashOf, type SkillFiles } from '../../registry/skill-files.ts';
import type { ReviewContext } from './inspect.ts';

/** Neither has a language model, whose answers vary and cost money. */
export interface Pair {
  before: Understanding;
  after: Understanding;
}

export type Candidates = (files: SkillFiles) => Promise<Pair>;

const keptMilliseconds = 15 * 60_000;

export function openCandidates({ catalog, understanding: { encoder } }: ReviewContext): Candidates {
  const options = { max: 3, ttl: keptMilliseconds, ttlAutopurge: true };
  const kept = new LRUCache<string, { base: Registry; training: Promise<Understanding> }>(options);

  function candidateFor(before: Understanding, files: SkillFiles): Promise<Understanding> {
    const key = hashOf(files);
    const known = kept.get(key);
    if (known?.base === before.registry) return known.training;
    const training = candidateUnderstanding(before, { files: [files] });
    kept.set(key, { base: before.registry, training });
    training.catch(() => kept.delete(key));
    return training;
  }

  return async (files) => {
    const before = { ...catalog.stable(), encoder, warnings: [], close: async () => {} };
    await before.router.trained;
    return { before, after: await candidateFor(before, files) };
  };
}
