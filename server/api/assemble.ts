// Wires a server together. Nothing else knows all the parts.
import type { Server } from 'node:http';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Connection } from 'mongoose';

import { watchSkills } from '../catalog/watch.ts';
import { seedDemo } from '../demo/seed.ts';
import { openDesk } from '../desk/desk.ts';
import { prepareArticles } from '../desk/knowledge/indexing.ts';
import { createAssistant } from '../dialog/assistant.ts';
import { goLive, loadGroundwork, packRoots } from '../dialog/understanding.ts';
import { warmUp } from '../dialog/warm-up.ts';
import { portOf } from '../executor/http/addresses.ts';
import { openOutside } from '../executor/outside.ts';
import { startJobs } from '../jobs/jobs.ts';
import { seedArchive } from '../learning/seed-archive.ts';
import { indexLearning } from '../learning/store.ts';
import { systemClock } from '../platform/clock.ts';
import { endAbandonedTransactions } from '../platform/database/abandoned-transactions.ts';
import { watchPresence } from '../platform/database/presence.ts';
import type { Logger } from '../platform/log.ts';
import type { StartOptions } from './app.ts';
import { openChat } from './chat.ts';
import { createHttpApp } from './http.ts';
import { answerNotReady, stopListening } from './listen.ts';
import { followChanges } from './live/change-stream.ts';
import { feed } from './live/feed.ts';
import { openSockets } from './live/sockets.ts';
import type { Services } from './services.ts';
import { inviteFirstOperator } from './sign-in/invitations.ts';
import { openSignIn } from './sign-in/sign-in.ts';

interface Foundation {
  /** It is listening already, and says that it is not ready. */
  server: Server;
  url: string;
  connection: Connection;
  log: Logger;
  /** What is added here is called at the end, last first. */
  opened: (() => unknown)[];
}

export async function assemble(options: StartOptions, { server, url, connection, log, opened }: Foundation) {
  const { settings, demo, clock = systemClock, onReload } = options;
  const publicUrl = demo ? url : (settings.publicUrl ?? url);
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
  return { desk, firstOperatorLink, warnings: assistant.warnings() };
}
