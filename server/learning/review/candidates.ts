// The desk's skills as they are, and as they would be with a draft. The last few are kept with what they made of each
// case, because a test chat, an evaluation and the approval all ask for the same.
import { setImmediate as letChatIn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { candidateUnderstanding, type Understanding } from '../../dialog/understanding.ts';
import { type CaseResult, judgeCase } from '../../evaluation/cases/judge.ts';
import { previewCase } from '../../evaluation/cases/preview.ts';
import type { Case } from '../../evaluation/cases/read.ts';
import type { Registry } from '../../registry/registry.ts';
import { hashOf, type SkillFiles } from '../../registry/skill-files.ts';
import type { ReviewContext } from './inspect.ts';

/** It has no language model, whose answers vary and cost money. */
export type Side = Understanding & { judge(each: Case): Promise<CaseResult> };

export interface Pair {
  before: Side;
  after: Side;
}

export type Candidates = (files: SkillFiles) => Promise<Pair>;

const keptMilliseconds = 15 * 60_000;

export function openCandidates({ catalog, understanding: { encoder } }: ReviewContext): Candidates {
  const options = { max: 4, ttl: keptMilliseconds, ttlAutopurge: true };
  const kept = new LRUCache<string, { base: Registry; side: Promise<Side> }>(options);

  function sideFor(key: string, base: Registry, open: () => Promise<Understanding>): Promise<Side> {
    const known = kept.get(key);
    if (known?.base === base) return known.side;
    const side = open().then(remembering);
    kept.set(key, { base, side });
    side.catch(() => kept.delete(key));
    return side;
  }

  return async (files) => {
    const live = { ...catalog.stable(), encoder, warnings: [], close: async () => {} };
    const before = await sideFor('live', live.registry, () => live.router.trained.then(() => live));
    const after = await sideFor(hashOf(files), live.registry, () => candidateUnderstanding(live, { files: [files] }));
    return { before, after };
  };
}

function remembering(understanding: Understanding): Side {
  const results = new Map<string, CaseResult>();
  async function judge(each: Case): Promise<CaseResult> {
    const key = JSON.stringify(each);
    const known = results.get(key);
    if (known) return known;
    // Most cases wait for nothing, so a run of them would hold up every message.
    await letChatIn();
    const result = judgeCase(understanding.registry, each, await previewCase(understanding, each));
    results.set(key, result);
    return result;
  }
  return { ...understanding, judge };
}
