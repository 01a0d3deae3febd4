import { packagePath } from '../../platform/paths.ts';
import type { Settings } from '../../platform/settings.ts';
import { loadRegistry } from '../../registry/load.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { tools } from '../../tools/tools.ts';
import { type Finding, ok, problem } from './finding.ts';

export async function checkSkills(settings: Settings): Promise<Finding[]> {
  const registry = loadRegistry([packagePath('skills'), ...(settings.skillsDir ? [settings.skillsDir] : [])], tools);
  return [
    ok(`${registry.skills.length} skills load.`),
    ...registry.problems.map((found) =>
      problem(describeProblem(found), 'Mend that file. The other skills work meanwhile.'),
    ),
  ];
}
