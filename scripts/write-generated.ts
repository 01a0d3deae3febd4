// Writes the card schema for editors, and the index of the built-in skills. Tests fail when these are out of date.
import { writeFileSync } from 'node:fs';
import { loadLibrary } from '../server/authoring/library.ts';
import { indexAsJson, indexAsMarkdown } from '../server/authoring/skill-index.ts';
import { packagePath } from '../server/platform/paths.ts';
import { Card } from '../server/registry/card-schema.ts';
import { describeProblem } from '../server/registry/yaml-file.ts';

writeFileSync(packagePath('docs/skill.schema.json'), `${JSON.stringify(Card, null, 2)}\n`);

const { skills, problems } = loadLibrary();
if (problems.length > 0) throw new Error(problems.map(describeProblem).join('\n'));
writeFileSync(packagePath('skills/registry.json'), indexAsJson(skills));
writeFileSync(packagePath('docs/skill-index.md'), indexAsMarkdown(skills));
