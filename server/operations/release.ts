import { readFileSync } from 'node:fs';

import { packagePath } from '../platform/paths.ts';

export const release: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
