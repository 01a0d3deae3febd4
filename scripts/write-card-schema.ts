// Publishes the card schema for editors. A test fails when the file is out of date.
import { writeFileSync } from 'node:fs';
import { packagePath } from '../server/platform/paths.ts';
import { Card } from '../server/registry/card-schema.ts';

writeFileSync(packagePath('docs/skill.schema.json'), `${JSON.stringify(Card, null, 2)}\n`);
