import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

import envPaths from 'env-paths';

// Resolving the package by its own name works from the source and from the build alike.
const root = dirname(createRequire(import.meta.url).resolve('deskhand/package.json'));

/** A path inside the installed package or the clone. */
export const packagePath = (...parts: string[]) => join(root, ...parts);

/** Downloads and trained routers: anything here can be made again. */
export const cacheDir = envPaths('deskhand', { suffix: '' }).cache;
