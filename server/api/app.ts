// Wires a server together. Nothing else knows all the parts.
import { createServer } from 'node:http';
import { setImmediate as nextTick } from 'node:timers/promises';

import { watchSkills } from '../catalog/watch.ts';
import { seedDemo } from '../demo/seed.ts';
import { type Desk, openDesk } from '../desk/desk.ts';
import { prepareArticles } from '../desk/knowledge/indexing.ts';
import { createAssistant } from '../dialog/assistant.ts';
import { goLive, loadGroundwork, packRoots } from '../dialog/understanding.ts';
import { warmUp } from '../dialog/warm-up.ts';
import { portOf } from '../executor/http/addresses.ts';
import { openOutside } from '../executor/outside.ts';
import { startJobs } from '../jobs/jobs.ts';
import { seedArchive } from '../learning/seed-archive.ts';
import { indexLearning } from '../learning/store.ts';
import { type Clock, systemClock } from '../platform/clock.ts';
import { endAbandonedTransactions } from '../platform/database/abandoned-transactions.ts';
import { watchPresence } from '../platform/database/presence.ts';
import { openDatabase } from '../platform/database.ts';
import { createLogger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import { isLoopbackName } from '../platform/sign-in-settings.ts';
import { openChat } from './chat.ts';
import { createHttpApp } from './http.ts';
import { answerNotReady, listen, stopListening } from './listen.ts';
import { followChanges } from './live/change-stream.ts';
import { feed } from './live/feed.ts';
import { openSockets } from './live/sockets.ts';
import type { Services } from './services.ts';
import { inviteFirstOperator } from './sign-in/invitations.ts';
import { openSignIn } from './sign-in/sign-in.ts';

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

export async function startDeskhand({
  settings,
  demo,
  clock = systemClock,
  onReload,
}: StartOptions): Promise<Deskhand> {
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
    const publicUrl = demo ? url : (settings.publicUrl ?? url);

    const { connection, close: closeDatabase } = await openDatabase({ settings, log, demo });
    opened.push(closeDatabase);
    const database = watchPresence(connection.getClient(), log);
    opened.push(database.close, endAbandonedTransactions(connection.getClient(), log));
    const db = connection.getClient().db(connection.name);
    const groundwork = await loadGroundwork(settings);
    opened.push(groundwork.close);
    const desk = await openDesk({ connection, clock, timeZone: settings.timeZone, encoder: groundwork.encoder });
    const understanding = await goLive(groundwork, { desk, log, trustsNewSkills: demo });
    opened.push(understanding.close);
    const { catalog } = understanding;
    if (onReload) opened.push(await watchSkills(catalog, packRoots(settings), onReload));
    await indexLearning(desk);
    if (demo) await seedDemo(desk).then(() => seedArchive(desk));
    prepareArticles(desk).catch((err) => log.error({ err }, 'Could not prepare the article search'));
    const firstOperatorLink = await inviteFirstOperator(desk, publicUrl);

    const signIn = await openSignIn({ desk, settings, publicUrl, demo });
    const outside = openOutside({ desk, log, settings: { ...settings, port: portOf(new URL(url)), publicUrl } });
    opened.push(outside.close);
    outside.warm(understanding.registry.skills);
    const assistant = await createAssistant({ desk, understanding, log, outside });
    opened.push(() => assistant.close());
    const chat = openChat(assistant, settings.chatRateLimit);
    const services: Services = {
      desk,
      database,
      settings,
      understanding,
      outside,
      catalog,
      assistant,
      chat,
      signIn,
      callers: signIn.callers,
      publicUrl,
      demo,
      log,
    };

    const sockets = openSockets(services);
    if (settings.metricsToken) {
      const { openMetrics } = await import('../operations/metrics/metrics.ts');
      services.metrics = openMetrics(desk, {
        sockets: sockets.count,
        turnsInProgress: chat.countInProgress,
        readCache: outside.cache.stats,
      });
    }
    const changes = await followChanges(db, feed(services, sockets), log);
    opened.push(changes.close);
    assistant.deliverNotices();
    opened.push(startJobs(services));

    server.off('request', answerNotReady).on('request', createHttpApp(services));
    sockets.attach(server);
    opened.push(async () => {
      await chat.close();
      // The last acknowledgements are written by now.
      await nextTick();
      sockets.close();
      await stopListening(server);
    });

    void warmUp(understanding, desk.timeZone);
    return { url, desk, firstOperatorLink, warnings: assistant.warnings(), close: closeAll };
  } catch (error) {
    await closeAll();
    throw error;
  }
}
