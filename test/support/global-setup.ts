import type { TestProject } from 'vitest/node';

import { connectTo, startScratchServer } from '../../server/platform/database.ts';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
  }
}

/** One real mongod serves the whole run. Tests keep apart by using a database each. */
export default async function setUp(project: TestProject) {
  const server = await startScratchServer();
  // Tests set a desk's clock to fixed dates. Once those are past, mongod would expire their sessions in mid-test.
  const admin = await connectTo(server.uri, 'admin');
  await admin.db.command({ setParameter: 1, ttlMonitorEnabled: false }).finally(() => admin.close());
  project.provide('mongodbUri', server.uri);
  return server.stop;
}
