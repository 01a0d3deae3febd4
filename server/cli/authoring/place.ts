import { statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { Finding } from '../../authoring/lint/finding.ts';
import { SetupError } from '../../platform/errors.ts';
import { readSettings, type Settings } from '../../platform/settings.ts';
import type { CommonOptions } from './report.ts';

/** `--dir` stands in for SKILLS_DIR. */
export function settingsFor({ dir }: CommonOptions): Settings {
  if (dir === undefined) return readSettings(process.env);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new SetupError(`There is no folder ${dir}.`);
  return readSettings({ ...process.env, SKILLS_DIR: resolve(dir) });
}

export function skillsDirFor(options: CommonOptions): string {
  const { skillsDir } = settingsFor(options);
  if (!skillsDir) throw new SetupError('Set SKILLS_DIR to the folder for your packs, or name it with --dir.');
  return skillsDir;
}

/** Relative to the working folder, when it is inside that. */
export function shortPath(path: string): string {
  const short = relative('', path);
  return isAbsolute(path) && !short.startsWith('..') ? short || '.' : path;
}

export const describeFinding = ({ file, line, severity, field, message, rule }: Finding) =>
  `${shortPath(file)}:${line}: ${severity}: ${field && `${field}: `}${message} [${rule}]`;
