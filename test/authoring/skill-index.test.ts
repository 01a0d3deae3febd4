import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLibrary } from '../../server/authoring/library.ts';
import { indexAsJson, indexAsMarkdown } from '../../server/authoring/skill-index.ts';
import { packagePath } from '../../server/platform/paths.ts';

test('the skill index is current: if not, run `npm run schema`', () => {
  const { skills } = loadLibrary();
  const saved = (file: string) => readFileSync(packagePath(file), 'utf8').replaceAll('\r\n', '\n');
  expect(saved('skills/registry.json')).toBe(indexAsJson(skills));
  expect(saved('docs/skill-index.md')).toBe(indexAsMarkdown(skills));
});
