import { existsSync, readFileSync } from 'node:fs';

import { parse } from 'dotenv';

import { SetupError } from './errors.ts';
import { packagePath } from './paths.ts';

/** The variables in a `.env` file, with their names in capitals; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text)) throw new SetupError(`${path} is not UTF-8 text. Save it again as UTF-8.`);

  const variables = parse(text);
  const isInsideValue = (line: string) =>
    Object.values(variables).some((value) => value.includes('\n') && value.includes(line.replace(/["'`]$/, '')));
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const advice = adviceOn(line.trim());
    if (advice && !isInsideValue(line.trim())) throw new SetupError(`${path}, line ${index + 1}: ${advice}`);
  }

  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value]));
}

/** The parser misreads these without a word, and a skipped MONGODB_URI would open an empty desk. */
function adviceOn(line: string): string | undefined {
  if (line === '' || line.startsWith('#')) return undefined;
  const [value] = Object.values(parse(line));
  if (value === undefined) return 'write NAME=value, or start the line with #.';
  if (/^[“”‘’]/.test(value)) return 'use straight quotation marks, or none.';
  const isCutShort = /^[^=#]*=\s*(?:[^\s"'`#][^#]*)?(?<!\s)#/.test(line);
  return isCutShort ? 'put a value that holds # in quotation marks, or a space before a comment.' : undefined;
}

export const settingNames = (): string[] =>
  readFileSync(packagePath('.env.example'), 'utf8').match(/(?<=^# )[A-Z_]+(?==)/gm) ?? [];

/** Those that begin as a setting does and are none, such as OIDC_DOMAIN. The rest may be meant for other programs. */
export function nearMisses(names: string[]): string[] {
  const settings = settingNames();
  const looksLikeOurs = (name: string) => settings.some((setting) => name.startsWith(setting.slice(0, 4)));
  return names.filter((name) => looksLikeOurs(name) && !settings.includes(name) && !name.includes('__'));
}
