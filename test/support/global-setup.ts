import type { TestProject } from 'vitest/node';

import { startScratchServer } from '../../server/platform/database.ts';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
  }
}

/** One real mongod serves the whole run. Tests keep apart by using a database each. */
export default async function setUp(project: TestProject) {
  const server = await startScratchServer();
  project.provide('mongodbUri', server.uri);
  return server.stop;
}
