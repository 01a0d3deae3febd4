import { digest } from '../platform/cache.ts';
import type { Registry } from '../registry/registry.ts';
import type { Router, RouterSource } from '../router/types.ts';

export interface Trainer {
  sourceOf(registry: Registry): RouterSource;
  train(source: RouterSource): Promise<Router>;
}

/** Registries that differ in nothing that a router learns from share one. */
export function routerPool({ sourceOf, train }: Trainer) {
  const routers = new Map<string, Promise<Router>>();
  return {
    routerFor(registry: Registry): Promise<Router> {
      const source = sourceOf(registry);
      const key = digest(JSON.stringify(source));
      const known = routers.get(key);
      if (known) return known;
      const router = train(source);
      routers.set(key, router);
      router.catch(() => routers.delete(key));
      return router;
    },
    /** A closed router stops training, but still routes the messages that it has been given. */
    async closeAllBut(kept: Promise<Router>[]): Promise<void> {
      const unused = [...routers].filter(([, router]) => !kept.includes(router));
      for (const [key] of unused) routers.delete(key);
      await Promise.allSettled(unused.map(async ([, router]) => (await router).close()));
    },
  };
}
