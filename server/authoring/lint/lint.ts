// What loading lets through, but an author should know. It needs no database and no trained router.
import { join } from 'node:path';
import { problemsOfGoldenCases } from '../../evaluation/scripts/load.ts';
import { withFiles } from '../../registry/load.ts';
import { loadSkill } from '../../registry/load-skill.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Skill } from '../../registry/skill.ts';
import { type SkillFiles, tidy } from '../../registry/skill-files.ts';
import { locatorFor, type Problem } from '../../registry/yaml-file.ts';
import { tools } from '../../tools/tools.ts';
import { examples } from './examples.ts';
import { findability } from './findability.ts';
import type { Finding } from './finding.ts';
import { permissions } from './permissions.ts';
import { prose } from './prose.ts';
import { misreadText, slips, syntaxOfCode } from './slips.ts';
import { twins } from './twins.ts';

export const asError = (problem: Problem): Finding => ({ severity: 'error', rule: 'invalid', ...problem });

export const hasErrors = (findings: Finding[]) => findings.some(({ severity }) => severity === 'error');

/** Lints a skill that is being written, as if it took the place of the registry's skill of that name. */
export function lintFiles(registry: Registry, given: SkillFiles): Finding[] {
  const files = tidy(given);
  const { skill, problems } = loadSkill(files, { tools, vocabularies: registry.vocabularies });
  if (!skill) return problems.map(asError);
  const known = new Set(withFiles(registry, [], tools).problems.map((problem) => JSON.stringify(problem)));
  const caused = withFiles(registry, [files], tools).problems.filter((problem) => !known.has(JSON.stringify(problem)));
  return [...caused.map(asError), ...lintSkill(registry, skill, files)];
}

/** Lints a skill that has loaded from `files`. Errors come first. */
export function lintSkill(registry: Registry, skill: Skill, files: SkillFiles): Finding[] {
  const subject = { skill, others: registry.skills.filter(({ name }) => name !== skill.name) };
  const remarks = [
    ...slips(subject),
    ...twins(subject),
    ...prose(subject),
    ...findability(subject),
    ...permissions(subject),
    ...examples(subject, registry, files),
  ];
  const locators = new Map(
    Object.entries(files).map(([name, text]) => [name, locatorFor(join(skill.folder, name), text)]),
  );
  const pathOf = (name: string) => join(skill.folder, name);
  return [
    ...problemsOfGoldenCases(files, skill).map(asError),
    ...syntaxOfCode(skill, pathOf('run.js')),
    ...['skill.yaml', 'examples.yaml'].flatMap((name) => misreadText(pathOf(name), files[name] ?? '')),
    ...remarks.flatMap(({ severity, rule, file = 'skill.yaml', ...fault }) => {
      const locate = locators.get(file);
      return locate ? { severity, rule, ...locate(fault) } : [];
    }),
  ].sort((a, b) => a.severity.localeCompare(b.severity));
}
