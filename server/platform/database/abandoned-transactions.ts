// A killed server leaves its transactions open, and by default MongoDB holds their documents for over a minute.
// On a replica set any user may list and end its own sessions, so this needs no privilege and no setting.
import { type Binary, type MongoClient, MongoServerError } from 'mongodb';

import type { Logger } from '../log.ts';

const secondsBetweenLooks = 1;
/** Nothing thinks inside a transaction. If its server was only slow, it runs the transaction again. */
const silentSeconds = 3;

export const cannotEndTransactions = {
  cause: 'This database user cannot list its transactions, so a server that dies can hold someone up for a minute.',
  advice: 'Give it the role clusterMonitor, or set the MongoDB parameter transactionLifetimeLimitSeconds to 5.',
};

interface WaitingTransaction {
  lsid: { id: Binary };
  transaction: { parameters: { txnNumber: number }; timeActiveMicros: number };
}

/** Deskhand's open transactions that are waiting for their next statement. */
export const listWaitingTransactions = (client: MongoClient) =>
  client
    .db('admin')
    .aggregate<WaitingTransaction>([
      { $currentOp: { idleSessions: true } },
      { $match: { type: 'idleSession', appName: client.options.appName, transaction: { $exists: true } } },
    ])
    .toArray();

/** It changes with each statement, so a long transaction that is going well is left alone. */
const progressOf = ({ lsid, transaction }: WaitingTransaction) =>
  [lsid.id.toString('hex'), transaction.parameters.txnNumber, transaction.timeActiveMicros].join();

/** Every server does this, since the one that died may have held any lease. Gives the function that stops it. */
export function endAbandonedTransactions(client: MongoClient, log: Logger): () => void {
  let firstSeen = new Map<string, number>();
  let isLooking = false;

  async function look() {
    const waiting = await listWaitingTransactions(client);
    const now = performance.now();
    const since = (each: WaitingTransaction) => firstSeen.get(progressOf(each)) ?? now;
    const abandoned = waiting.filter((each) => now - since(each) >= silentSeconds * 1000);
    firstSeen = new Map(waiting.map((each) => [progressOf(each), since(each)]));
    if (abandoned.length === 0) return;
    await client.db('admin').command({ killSessions: abandoned.map(({ lsid }) => ({ id: lsid.id })) });
    log.warn({ count: abandoned.length }, 'Ended transactions whose server fell silent');
  }

  function onError(err: unknown) {
    const isForbidden = err instanceof MongoServerError && err.codeName === 'Unauthorized';
    if (!isForbidden) return log.debug({ err }, 'Could not look for abandoned transactions');
    log.warn(`${cannotEndTransactions.cause} ${cannotEndTransactions.advice}`);
    clearInterval(timer);
  }

  const timer = setInterval(async () => {
    if (isLooking) return;
    isLooking = true;
    await look().catch(onError);
    isLooking = false;
  }, secondsBetweenLooks * 1000);
  return () => clearInterval(timer);
}
