import type { Role } from '../protocol/basics.ts';
import type { Examples, Skill, Vocabularies } from './skill.ts';
import type { Problem } from './yaml-file.ts';

type Contents = Pick<Registry, 'skills' | 'noSkill' | 'wordGroups' | 'combinations' | 'vocabularies' | 'problems'> & {
  /** The names of the skills that an operator has switched off. */
  off?: string[];
};

/** The loaded skills, indexed by name and by tag. It never changes: a change makes another. */
export class Registry {
  readonly skills: Skill[];
  /** Messages for which no skill runs, by reason. */
  readonly noSkill: Record<string, Examples>;
  /** Words that the router may treat alike, by the name of their group. */
  readonly wordGroups: Record<string, string[]>;
  readonly combinations: { phrases: string[]; skills: string[] }[];
  readonly vocabularies: Vocabularies;
  readonly problems: Problem[];
  readonly #contents: Contents;
  readonly #byName = new Map<string, Skill>();
  readonly #byTag = new Map<string, Skill[]>();

  constructor(contents: Contents) {
    this.#contents = contents;
    this.skills = contents.skills;
    this.noSkill = contents.noSkill;
    this.wordGroups = contents.wordGroups;
    this.vocabularies = contents.vocabularies;
    this.problems = contents.problems;
    for (const skill of this.skills) {
      this.#byName.set(skill.name, skill);
      for (const tag of skill.tags ?? []) this.#byTag.set(tag, [...this.tagged(tag), skill]);
    }
    this.combinations = contents.combinations.filter(({ skills }) => skills.every((name) => this.find(name)));
  }

  /** It finds a skill that is switched off too, so that its requests can be told so. */
  find(name: string): Skill | undefined {
    return this.#byName.get(name);
  }

  isOff(name: string): boolean {
    return this.#contents.off?.includes(name) ?? false;
  }

  tagged(tag: string): Skill[] {
    return this.#byTag.get(tag) ?? [];
  }

  openTo(role: Role): Skill[] {
    return this.skills.filter((skill) => skill.roles.includes(role) && !this.isOff(skill.name));
  }

  /** The last loaded wins, so that a company's own pack can take over the job. */
  serving(job: NonNullable<Skill['serves']>, role: Role): Skill | undefined {
    return this.openTo(role).findLast((skill) => skill.serves === job);
  }

  copy(changes: Partial<Contents>): Registry {
    return new Registry({ ...this.#contents, ...changes });
  }

  /** Each skill takes the place of the one with its name, or else goes last. Nothing is checked. */
  with(skills: Skill[]): Registry {
    const byName = new Map([...this.skills, ...skills].map((skill) => [skill.name, skill]));
    return this.copy({ skills: [...byName.values()] });
  }

  without(names: string[]): Registry {
    return this.copy({ skills: this.skills.filter(({ name }) => !names.includes(name)) });
  }
}
