// All that a run needs from beyond the desk's own tools: for real, or as a rehearsal that sends nothing.
import type { Desk } from '../desk/desk.ts';
import type { Logger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { openReadCache, type ReadCache } from './cache/read-cache.ts';
import { liveCaller, networkAround } from './http/caller.ts';
import { type Replies, standIn } from './http/stand-in.ts';
import { type OutsideSkill, ownTools } from './own-tools.ts';
import { type Health, watchHealth } from './probes/states.ts';
import { SandboxPool } from './sandbox/pool.ts';
import type { Outside } from './workbench.ts';

export interface LiveOutside extends Outside {
  cache: ReadCache;
  /** Starts the sandbox ahead of the first call, if any of these has code. */
  warm(skills: OutsideSkill[]): void;
  refreshHealth: Health['refresh'];
  close(): Promise<void>;
}

export type OutsideSettings = Pick<Settings, 'port' | 'publicUrl' | 'skillSecrets'>;

export function openOutside(parts: { desk: Desk; settings: OutsideSettings; log: Logger }): LiveOutside {
  const { desk, settings, log } = parts;
  const pool = new SandboxPool();
  const cache = openReadCache(desk);
  const health = watchHealth(desk, log);
  return {
    toolsOf: ownTools(liveCaller(networkAround(desk, settings), settings.skillSecrets), pool),
    cache,
    around: cache.around,
    isFailing: health.isFailing,
    refreshHealth: health.refresh,
    warm(skills) {
      if (skills.some(({ code }) => code)) pool.warm();
    },
    async close() {
      health.close();
      await Promise.all([pool.close(), cache.close()]);
    },
  };
}

/** Each HTTP call answers with its entry in `replies`, by its `http.NAME`, or else its `example`. Code really runs. */
export function rehearsal({ replies = {} }: { replies?: Replies } = {}): Outside {
  const toolsOf = ownTools(standIn(replies), new SandboxPool({ idleMilliseconds: 2_000 }));
  return { toolsOf, around: (_, proceed) => proceed(), isFailing: () => false };
}
