import type { Catalog } from '../catalog/catalog.ts';
import { linkSkills } from '../registry/links.ts';
import type { Turn } from './turn.ts';

/** A request ends on the version that it began with, so this turn's skills give way to any that a task still holds. */
export async function keepVersions({ mind, state }: Turn, catalog: Catalog): Promise<void> {
  // Of two tasks of one skill, the first is the one that this turn works on.
  for (const { skill: name, version } of state.tasks.toReversed()) {
    if (mind.registry.find(name)?.version === version) continue;
    const held = await catalog.skillAt(name, version);
    if (!held) continue;
    // Whether it only reads depends on the skills that it calls.
    const linked = linkSkills(mind.registry.with([held]).skills).skills.find((skill) => skill.name === name);
    mind.registry = mind.registry.with([linked ?? held]);
  }
}
