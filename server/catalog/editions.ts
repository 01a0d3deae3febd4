// What one server is serving, and how that is replaced while messages keep coming.
import { LRUCache } from 'lru-cache';
import type { Desk } from '../desk/desk.ts';
import { type Stage, stages } from '../protocol/skills.ts';
import type { LoadedSkill } from '../registry/load-skill.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import type { Router } from '../router/types.ts';
import { audienceOf, drawOf, lineUp, loadVersion } from './lineup.ts';
import { catalogStore, type RolloutRecord, versionId } from './records.ts';
import { routerPool, type Trainer } from './routers.ts';

/** Skills, and the router that was trained on them. A turn keeps the one that it began with. */
export interface Edition {
  registry: Registry;
  router: Router;
}

type Editions = Record<Stage, Edition>;

export async function openEditions(desk: Desk, firstDisk: Registry, trainer: Trainer) {
  const pool = routerPool(trainer);
  const loaded = new LRUCache<string, LoadedSkill>({ max: 500 });
  let disk = firstDisk;
  let served: { editions: Editions; disk: Registry; rollouts: RolloutRecord[] } | undefined;
  let newest = Promise.resolve();
  let refreshes = 0;
  let isTrained = false;
  let isClosed = false;
  let closing = Promise.resolve();

  async function load(name: string, version: string): Promise<LoadedSkill> {
    const known = loaded.get(versionId(name, version));
    if (known) return known;
    const fresh = await loadVersion(desk, disk, name, version);
    if (fresh.skill) loaded.set(versionId(name, version), fresh);
    return fresh;
  }

  async function rebuild(isNewest: () => boolean): Promise<void> {
    const sources = { disk, rollouts: await catalogStore(desk).rollouts.find().toArray() };
    if (!isNewest() || (served?.disk === disk && revisionsOf(served.rollouts) === revisionsOf(sources.rollouts)))
      return;
    if (rewritesIn(sources.rollouts) !== rewritesIn(served?.rollouts ?? [])) loaded.clear();
    // A switch must not wait for training.
    if (served) served.editions = switched(served.editions, sources.rollouts);

    const registries = await lineUp({ ...sources, serving: served?.editions[100].registry, load });
    if (!isNewest()) return;
    const training = new Map([...new Set(Object.values(registries))].map((each) => [each, pool.routerFor(each)]));
    const editions = await eachStage(async (stage) => {
      const registry = registries[stage];
      const router = await (training.get(registry) ?? pool.routerFor(registry));
      // A router that is still learning takes over only from one that is too.
      if (isTrained) await router.trained;
      return { registry, router };
    });
    if (!isNewest()) return;

    served = { ...sources, editions: switched(editions, sources.rollouts) };
    const { router } = editions[100];
    void router.trained.then(() => {
      isTrained ||= router === current()[100].router;
    });
    closing = Promise.all([closing, pool.closeAllBut([...training.values()])]).then(() => undefined);
  }

  /** Settles once this server serves what the database holds now, or something newer. */
  async function refresh(): Promise<void> {
    if (isClosed) return;
    const turn = ++refreshes;
    const isNewest = () => turn === refreshes && !isClosed;
    newest = rebuild(isNewest).catch((error) => {
      if (isNewest()) throw error;
    });
    for (let awaited: Promise<void> | undefined; awaited !== newest; ) {
      awaited = newest;
      await awaited;
    }
  }

  function current(): Editions {
    if (!served) throw new Error('No skills have been loaded yet.');
    return served.editions;
  }

  await refresh();
  return {
    refresh,
    /** The files of this server, as they were last read. */
    disk: () => disk,
    useFiles(files: Registry): Promise<void> {
      disk = files;
      // They were loaded with the vocabularies of the old files.
      loaded.clear();
      return refresh();
    },
    /** As this server is serving them. */
    rollouts: () => served?.rollouts ?? [],
    stable: () => current()[100],
    editionFor(personId: string): Edition {
      const editions = current();
      return editions[editions[5] === editions[100] ? 100 : audienceOf(personId, drawOf(served?.rollouts ?? []))];
    },
    /** The versions that serve some people, and not yet everyone. */
    canaries(): Skill[] {
      const { 5: few, 100: all } = current();
      return differing(few, all);
    },
    /** Absent unless some version is in shadow. */
    shadow(): (Edition & { skills: Skill[] }) | undefined {
      const { shadow, 5: few } = current();
      return shadow === few ? undefined : { ...shadow, skills: differing(shadow, few) };
    },
    /** Any version that was ever recorded, for a request that began on it. */
    skillAt: async (name: string, version: string) => (await load(name, version)).skill,
    async close(): Promise<void> {
      isClosed = true;
      await Promise.allSettled([closing, pool.closeAllBut([]), newest]);
    },
  };
}

const differing = ({ registry }: Edition, wider: Edition) =>
  registry.skills.filter(({ name, version }) => wider.registry.find(name)?.version !== version);

const revisionsOf = (rollouts: RolloutRecord[]) => rollouts.map(({ _id, revision }) => `${_id}:${revision}`).join();

const rewritesIn = (rollouts: RolloutRecord[]) => rollouts.reduce((sum, { rewrites = 0 }) => sum + rewrites, 0);

async function eachStage(make: (stage: Stage) => Promise<Edition>): Promise<Editions> {
  const [shadow, few, half, all] = await Promise.all([make('shadow'), make(5), make(50), make(100)]);
  return { shadow, 5: few, 50: half, 100: all };
}

/** Stages that share a registry come out sharing an edition, which is how a quiet desk is told at a glance. */
function switched(editions: Editions, rollouts: RolloutRecord[]): Editions {
  const off = rollouts.filter((rollout) => rollout.off).map(({ _id }) => _id);
  const copies = new Map<Registry, Edition>();
  const result = { ...editions };
  for (const stage of stages) {
    const { registry, router } = editions[stage];
    result[stage] = copies.get(registry) ?? { registry: registry.copy({ off }), router };
    copies.set(registry, result[stage]);
  }
  return result;
}
