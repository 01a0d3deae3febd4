import { join } from 'node:path';

import compression from 'compression';
import express, { Router } from 'express';

import { packagePath } from '../platform/paths.ts';

/** The built web app. Any address that is not a file gets its page, which then draws the right screen. */
export function webApp(): Router {
  const root = packagePath('dist/web');
  return (
    Router()
      .use(compression())
      // These files have their content's hash in their names.
      .use('/assets', express.static(join(root, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }))
      .use(express.static(root))
      .get('/{*screen}', (_request, response) => response.sendFile('index.html', { root }))
  );
}
