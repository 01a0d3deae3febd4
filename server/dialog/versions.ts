import type { Catalog } from '../catalog/catalog.ts';
import { reachedFrom } from '../registry/dependencies.ts';
import { linkSkills } from '../registry/links.ts';
import type { Turn } from './turn.ts';

/** Call it before a task first runs. */
export function noteCallees({ mind: { registry }, state }: Turn): void {
  for (const task of state.tasks) {
    const skill = registry.find(task.skill);
    if (task.callees || !skill?.dependencies) continue;
    const callees = reachedFrom(skill, ({ dependencies = {} }) => Object.keys(dependencies), registry);
    task.callees = Object.fromEntries(callees.map(({ name, version }) => [name, version]));
  }
}

/** A request ends on the version that it began with, so this turn's skills give way to any that a task still holds. */
export async function keepVersions({ mind, state }: Turn, catalog: Catalog): Promise<void> {
  // Where two tasks differ, the first is the one that this turn works on.
  const wanted = new Map(
    state.tasks.toReversed().flatMap(({ skill, version, callees }) => Object.entries({ ...callees, [skill]: version })),
  );
  const older = [...wanted].filter(([name, version]) => mind.registry.find(name)?.version !== version);
  if (older.length === 0) return;
  const held = await Promise.all(older.map(([name, version]) => catalog.skillAt(name, version)));
  const registry = mind.registry.with(held.flatMap((skill) => skill ?? []));
  // Whether a skill only reads depends on those that it calls.
  mind.registry = registry.with(linkSkills(registry.skills).skills);
}
