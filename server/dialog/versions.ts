import type { Catalog } from '../catalog/catalog.ts';
import type { Turn } from './turn.ts';

/** A request ends on the version that it began with, so this turn's skills give way to any that a task still holds. */
export async function keepVersions({ mind, state }: Turn, catalog: Catalog): Promise<void> {
  for (const { skill: name, version } of state.tasks) {
    if (mind.registry.find(name)?.version === version) continue;
    const held = await catalog.skillAt(name, version);
    if (held) mind.registry = mind.registry.with([held]);
  }
}
