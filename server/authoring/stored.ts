import { catalogStore } from '../catalog/records.ts';
import { filesOf } from '../catalog/versions.ts';
import type { Desk } from '../desk/desk.ts';
import { Refusal, SetupError } from '../platform/errors.ts';
import type { SkillFiles } from '../registry/skill-files.ts';

/** The live version's, unless another is named. */
export async function storedFiles(desk: Desk, name: string, version?: string): Promise<SkillFiles> {
  try {
    return await filesOf(desk, name, version);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const known = await catalogStore(desk).versions.distinct('version', { skill: name });
    const stored = known.join(', ');
    throw new SetupError(`This desk has no ${name}@${version ?? 'live'}.${stored && ` It has: ${stored}.`}`);
  }
}
