// Starts and stops a server. It imports little, so that the database starts while the rest of the code loads.
import { createServer } from 'node:http';

import type { Desk } from '../desk/desk.ts';
import type { Clock } from '../platform/clock.ts';
import { isDatabaseAway } from '../platform/database/away.ts';
import { openDatabase } from '../platform/database.ts';
import { SetupError } from '../platform/errors.ts';
import { createLogger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { isLoopbackName } from '../platform/sign-in-settings.ts';
import { answerNotReady, listen, stopListening } from './listen.ts';

export interface StartOptions {
  settings: Settings;
  demo: boolean;
  clock?: Clock;
  /** Cards are reloaded as they are saved, and this is given what their author should read. */
  onReload?(line: string): void;
}

export interface Deskhand {
  /** The address on this machine. */
  url: string;
  desk: Desk;
  /** Present while the desk has no operator. */
  firstOperatorLink?: string;
  warnings: string[];
  /** Finishes the turns in progress, then stops everything. */
  close(): Promise<void>;
}

export async function startDeskhand(options: StartOptions): Promise<Deskhand> {
  const { settings, demo } = options;
  const log = createLogger(settings.logLevel);
  const opened: (() => unknown)[] = [];
  async function closeAll() {
    for (const close of opened.splice(0).reverse()) {
      await Promise.resolve()
        .then(close)
        .catch((err) => log.error({ err }, 'A part did not stop cleanly'));
    }
  }

  try {
    // The port comes first: a taken one is reported at once, and /healthz can say "not yet".
    const server = createServer(answerNotReady);
    const host = demo && !isLoopbackName(settings.host) ? '127.0.0.1' : settings.host;
    const url = await listen(server, host, settings.port);
    opened.push(() => stopListening(server));

    const loading = import('./assemble.ts');
    const { connection, close: closeDatabase } = await openDatabase({ settings, log, demo, connectAfter: loading });
    opened.push(closeDatabase);
    const { assemble } = await loading;
    return { url, ...(await assemble(options, { server, url, connection, log, opened })), close: closeAll };
  } catch (error) {
    await closeAll();
    if (!isDatabaseAway(error)) throw error;
    throw new SetupError(`The database went away while Deskhand was starting. Start it again. (${error})`);
  }
}
