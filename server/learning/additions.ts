import type { Additions } from '../protocol/learning.ts';
import { type SkillFiles, withLearned } from '../registry/skill-files.ts';

/** A skill's files with what a draft adds. */
export const withAdditions = (files: SkillFiles, { examples, vocabulary }: Additions): SkillFiles =>
  withLearned(files, { ...examples, vocabulary });
