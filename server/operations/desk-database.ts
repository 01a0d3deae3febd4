import { existsSync } from 'node:fs';
import { join } from 'node:path';

import type { Db } from 'mongodb';

import { filesIn } from '../platform/database/mongod.ts';
import { openDatabase, withoutDeadline } from '../platform/database.ts';
import { createLogger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';

export const embeddedFolder = ({ dataDir }: Settings, demo = false) => join(dataDir, demo ? 'demo' : 'desk');

/** False when opening the database would make a new one. */
export const hasDatabase = (settings: Settings, demo = false) =>
  Boolean(settings.mongodbUri) || existsSync(filesIn(embeddedFolder(settings, demo)).data);

/** Uses the database of a running desk, or runs the embedded one for the while. It neither upgrades nor indexes. */
export async function withDatabase<Result>(settings: Settings, demo: boolean, use: (db: Db) => Promise<Result>) {
  const log = createLogger(settings.logLevel);
  const { connection, close } = await openDatabase({ settings, log, demo, attach: true });
  return withoutDeadline(connection, use).finally(close);
}
