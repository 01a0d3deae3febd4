import { existsSync, readFileSync } from 'node:fs';

import { parse } from 'dotenv';

import { SetupError } from './errors.ts';

/** The variables in a `.env` file, with their names in capitals; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text)) throw new SetupError(`${path} is not UTF-8 text. Save it again as UTF-8.`);

  // The parser skips what it cannot read, and a skipped MONGODB_URI would silently open an empty desk.
  const variables = parse(text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isRead = (line: string) =>
    line === '' ||
    line.startsWith('#') ||
    Object.keys(parse(line)).length > 0 ||
    Object.values(variables).some((value) => value.includes('\n') && value.includes(line.replace(/["'`]$/, '')));
  const unread = lines.findIndex((line) => !isRead(line));
  if (unread >= 0) throw new SetupError(`${path}, line ${unread + 1}: write NAME=value, or start the line with #.`);

  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value]));
}
