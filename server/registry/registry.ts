import type { Role } from '../protocol/basics.ts';
import type { Examples, Skill } from './skill.ts';
import type { Problem } from './yaml-file.ts';

/** The loaded skills, indexed by name and by tag. */
export class Registry {
  readonly skills: Skill[];
  /** Messages for which no skill runs, by reason. */
  readonly noSkill: Record<string, Examples>;
  /** Words that the router may treat alike, by the name of their group. */
  readonly wordGroups: Record<string, string[]>;
  readonly combinations: { phrases: string[]; skills: string[] }[];
  readonly problems: Problem[];
  readonly #byName = new Map<string, Skill>();
  readonly #byTag = new Map<string, Skill[]>();

  constructor(contents: Pick<Registry, 'skills' | 'noSkill' | 'wordGroups' | 'combinations' | 'problems'>) {
    this.skills = contents.skills;
    this.noSkill = contents.noSkill;
    this.wordGroups = contents.wordGroups;
    this.combinations = contents.combinations;
    this.problems = contents.problems;
    for (const skill of this.skills) {
      this.#byName.set(skill.name, skill);
      for (const tag of skill.tags ?? []) this.#byTag.set(tag, [...this.tagged(tag), skill]);
    }
  }

  find(name: string): Skill | undefined {
    return this.#byName.get(name);
  }

  tagged(tag: string): Skill[] {
    return this.#byTag.get(tag) ?? [];
  }

  openTo(role: Role): Skill[] {
    return this.skills.filter((skill) => skill.roles.includes(role));
  }

  /** The last loaded wins, so that a company's own pack can take over the job. */
  serving(job: NonNullable<Skill['serves']>, role: Role): Skill | undefined {
    return this.openTo(role).findLast((skill) => skill.serves === job);
  }
}
