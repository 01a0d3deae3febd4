// Answers of read steps, each kept for the one person who asked.
import { deserialize, serialize } from 'node:v8';
import { LRUCache } from 'lru-cache';
import type { Desk } from '../../desk/desk.ts';
import { digest } from '../../platform/cache.ts';
import { isWriteInDoubt } from '../http/claims.ts';
import { jsonOf } from '../own-tools.ts';
import type { Call, Intercept } from '../workbench.ts';
import { WriteCount } from './write-count.ts';

/** Of this server, since it started. */
export interface CacheStats {
  hits: number;
  misses: number;
  /** From 0 to 1; null before the first read. */
  hitRate: number | null;
  entries: number;
  bytes: number;
}

export interface ReadCache {
  around: Intercept;
  stats(): CacheStats;
  close(): Promise<void>;
}

interface Entry {
  /** As bytes, so that its size is known and no reader can change it for the next. */
  outcome: Buffer;
  writes: number;
  until: number;
  sla: Desk['sla'];
}

const overheadBytes = 300;

export function openReadCache(desk: Desk, mostBytes = 16 * 1_024 * 1_024): ReadCache {
  const sizeCalculation = ({ outcome }: Entry) => outcome.length + overheadBytes;
  const entries = new LRUCache<string, Entry>({ maxSize: mostBytes, sizeCalculation });
  const writeCount = new WriteCount(desk);
  const tally = { hits: 0, misses: 0 };

  return {
    async around(call, load) {
      const seconds = 'cache' in call.step ? call.step.cache?.seconds : undefined;
      if (!seconds || call.tool.effect !== 'read') return load();
      const key = keyOf(call, seconds);
      const source = /^(http|run)\./.test(call.name) ? 'outside' : 'desk';
      // Counted before the load, so that a write during it spoils the entry.
      const writes = (await writeCount.read())?.[source];
      const now = desk.clock().getTime();
      const { sla } = desk;
      const kept = entries.get(key);
      if (kept && kept.writes === writes && kept.until > now && kept.sla === sla) {
        tally.hits += 1;
        return { ...deserialize(kept.outcome), cached: true };
      }
      tally.misses += 1;
      entries.delete(key);
      const canKeep = writes !== undefined && !(source === 'outside' && (await isWriteInDoubt(desk)));
      const outcome = await load();
      if (canKeep) entries.set(key, { outcome: serialize(outcome), writes, until: now + seconds * 1_000, sla });
      return outcome;
    },
    stats: () => ({
      ...tally,
      hitRate: tally.hits + tally.misses > 0 ? tally.hits / (tally.hits + tally.misses) : null,
      entries: entries.size,
      bytes: entries.calculatedSize,
    }),
    close: () => writeCount.close(),
  };
}

/** The whole person is in the key: who they are, and the role, team, language and zone that shape an answer. */
const keyOf = ({ skill, name, context, args }: Call, seconds: number) =>
  digest(jsonOf([skill.name, skill.version, skill.data_version, name, seconds, args, context.actor.person]));
