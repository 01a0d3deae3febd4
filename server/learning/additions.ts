import { parseDocument } from 'yaml';
import type { Additions } from '../protocol/learning.ts';
import type { Skill } from '../registry/skill.ts';
import { type SkillFiles, withLearned } from '../registry/skill-files.ts';

/** A skill's files with what a draft adds. A slot that gains words gets its own copy of a pack's vocabulary. */
export function withAdditions(skill: Skill, files: SkillFiles, { examples, vocabulary }: Additions): SkillFiles {
  const learned = withLearned(files, examples);
  if (vocabulary.length === 0) return learned;

  const card = parseDocument(files['skill.yaml'] ?? '');
  for (const { name, vocabulary: current } of skill.slots) {
    const lessons = vocabulary.filter(({ slot }) => slot === name);
    if (!current || lessons.length === 0) continue;
    const widened = structuredClone(current);
    for (const { value, words } of lessons) {
      const known = widened.values?.[value];
      if (known) known.words = [...new Set([...(known.words ?? []), ...words])];
    }
    card.setIn(['inputs', name, 'vocabulary'], widened);
  }
  return { ...learned, 'skill.yaml': card.toString({ lineWidth: 0 }) };
}
