import { loadLibrary, select } from '../../authoring/library.ts';
import { lintFolders } from '../../authoring/lint/folders.ts';
import { asError, hasErrors, lintSkill } from '../../authoring/lint/lint.ts';
import { readSkillFolder } from '../../registry/skill-files.ts';
import { describeFinding, settingsFor } from './place.ts';
import { type CommonOptions, counted, type Report } from './report.ts';

export function lint(targets: string[], options: CommonOptions & { strict?: boolean }): Report {
  const { skillsDir } = settingsFor(options);
  const registry = loadLibrary(skillsDir);
  const { skills, problems } = select(registry, targets, skillsDir);
  const findings = [
    ...problems.map(asError),
    ...skills.flatMap((skill) => lintSkill(registry, skill, readSkillFolder(skill.folder).files)),
    ...lintFolders(skills),
  ];
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  const summary = `${counted(skills.length, 'skill')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
  return {
    data: { skills: skills.map(({ name }) => name), errors, warnings, findings },
    lines: [...findings.map(describeFinding), summary],
    failed: options.strict ? findings.length > 0 : hasErrors(findings),
  };
}
