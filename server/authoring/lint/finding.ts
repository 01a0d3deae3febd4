import type { Fault } from '../../platform/schema.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Problem } from '../../registry/yaml-file.ts';

/** An error would make the desk do the wrong thing, or keeps the skill from loading. A warning is advice. */
export type Severity = 'error' | 'warning';

export type RuleName =
  | 'invalid'
  | 'misread-text'
  | 'bad-code'
  | 'stray-file'
  | 'similar-name'
  | 'similar-description'
  | 'repeated-example'
  | 'contested-example'
  | 'few-examples'
  | 'long-description'
  | 'long-prompt'
  | 'general-prompt'
  | 'vague-description'
  | 'unused-permission';

export interface Finding extends Problem {
  severity: Severity;
  rule: RuleName;
}

/** A finding before it has a line. Its file is the card, unless it names another in the skill's folder. */
export interface Remark extends Fault, Pick<Finding, 'severity' | 'rule'> {
  file?: string;
}

/** A skill, among all that it would run beside. */
export interface Subject {
  skill: Skill;
  others: Skill[];
}
