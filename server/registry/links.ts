// What can be checked only once every skill is loaded.
import { join } from 'node:path';
import type { Fault } from '../platform/schema.ts';
import { skillsNamedBy } from './check-card.ts';
import { linkDependencies } from './dependencies.ts';
import type { Skill } from './skill.ts';
import { locatorFor, type Problem } from './yaml-file.ts';

export const problemInCard = ({ folder, cardText }: Skill, fault: Fault): Problem =>
  locatorFor(join(folder, 'skill.yaml'), cardText)(fault);

/** The skills that can run together, and what is wrong between them. */
export function linkSkills(loaded: Skill[]): { skills: Skill[]; problems: Problem[] } {
  const { skills, faults } = linkDependencies(loaded);
  const names = new Set(skills.map(({ name }) => name));
  // A skill still runs without its fallback or one of its buttons, so that one bad card takes no other with it.
  const problems = skills.flatMap((skill) =>
    [...skillsNamedBy(skill)]
      .filter(([name]) => !names.has(name))
      .map(([name, path]) => problemInCard(skill, { path, message: `no skill "${name}" is loaded` })),
  );
  return { skills, problems: [...faults.map(({ skill, fault }) => problemInCard(skill, fault)), ...problems] };
}
