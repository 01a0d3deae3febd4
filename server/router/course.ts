// All that the classifiers learn from.
import { excerptOf } from '../language/excerpt.ts';
import type { Examples, RouterSource } from './types.ts';

export interface Course {
  /** In the order of their names, so that the order of the packs makes no difference. */
  labels: { name: string; texts: string[] }[];
  wordGroups?: Record<string, string[]>;
}

/** A card's title and keywords are examples too, so that a skill with a trigger and nothing else can be reached. */
export function courseOf({ skills, noSkill, wordGroups }: RouterSource): Course {
  const textsOf = (examples: Examples) => Object.values(examples).flat();
  const labels = [
    ...skills.map(({ name, title, trigger, examples }) => {
      const keywords = textsOf(examples).length > 0 ? [] : trigger.flatMap((rule) => rule.keywords);
      return { name, texts: [...Object.values(title), ...keywords, ...textsOf(examples)] };
    }),
    ...Object.entries(noSkill).map(([name, examples]) => ({ name, texts: textsOf(examples) })),
  ];
  return {
    labels: labels
      .filter(({ texts }) => texts.length > 0)
      .map(({ name, texts }) => ({ name, texts: texts.map(excerptOf).sort() }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    wordGroups,
  };
}
