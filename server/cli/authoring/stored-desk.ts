import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Desk, openDesk } from '../../desk/desk.ts';
import { systemClock } from '../../platform/clock.ts';
import { openDatabase } from '../../platform/database.ts';
import { SetupError } from '../../platform/errors.ts';
import { createLogger } from '../../platform/log.ts';
import type { Settings } from '../../platform/settings.ts';

/** The real desk, or the demo's, whether or not a server is running on it. */
export async function onStoredDesk<Result>(
  settings: Settings,
  demo: boolean | undefined,
  work: (desk: Desk) => Promise<Result>,
) {
  if (!settings.mongodbUri && !existsSync(join(settings.dataDir, demo ? 'demo' : 'desk'))) {
    throw new SetupError(`No ${demo ? 'demo' : 'desk'} has run in ${settings.dataDir}. Check DATA_DIR and --demo.`);
  }
  const database = await openDatabase({ settings, demo, log: createLogger('error'), attach: true });
  try {
    return await work(
      await openDesk({ connection: database.connection, clock: systemClock, timeZone: settings.timeZone }),
    );
  } finally {
    await database.close();
  }
}
