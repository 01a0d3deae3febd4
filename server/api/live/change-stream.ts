import { setTimeout as sleep } from 'node:timers/promises';

import {
  type ChangeStreamDocument,
  type ChangeStreamOptions,
  type Db,
  type Document,
  MongoServerError,
  Timestamp,
} from 'mongodb';

import type { Logger } from '../../platform/log.ts';

export interface Watcher {
  pipeline: Document[];
  /** Reads what is kept in memory. Called when every later change is sure to arrive: at the start, and after a gap. */
  catchUp?(): Promise<void>;
  /** Called for one change at a time, in the order of their commits. */
  onChange(change: ChangeStreamDocument): Promise<void>;
  /** Some changes will never arrive, so whatever was derived from earlier ones must be fetched again. */
  onGap(): void;
}

const historyLost = [280, 286];

/** Follows the database from this moment on, and picks up where it left off after any error. */
export async function followChanges(db: Db, watcher: Watcher, log: Logger) {
  const stopping = new AbortController();
  const { signal } = stopping;
  let position: ChangeStreamOptions | undefined = await startingPosition();

  async function startingPosition() {
    const present = await presentPosition(db);
    await watcher.catchUp?.();
    return present;
  }

  async function readUntilError() {
    if (!position) {
      position = await startingPosition();
      watcher.onGap();
    }
    if (signal.aborted) return;
    const stream = db.watch(watcher.pipeline, { ...position, fullDocument: 'updateLookup' });
    const close = () => stream.close().catch((err) => log.debug({ err }, 'The change stream did not close'));
    signal.addEventListener('abort', close);
    try {
      for await (const change of stream) {
        await watcher.onChange(change).catch((err) => {
          log.error({ err }, 'A change could not be passed on');
          watcher.onGap();
          // If this fails too, the stream resumes before this change.
          return watcher.catchUp?.();
        });
        position = { startAfter: change._id };
      }
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  async function follow() {
    while (!signal.aborted) {
      await readUntilError().catch(async (err) => {
        if (signal.aborted) return;
        log.warn({ err }, 'The change stream broke; resuming');
        if (err instanceof MongoServerError && historyLost.includes(Number(err.code))) position = undefined;
        await sleep(500);
      });
    }
  }

  const following = follow();
  return {
    async close() {
      stopping.abort();
      await following;
    },
  };
}

/** Just after the latest write. A stream opens lazily, so without this it would miss what happens meanwhile. */
async function presentPosition(db: Db): Promise<ChangeStreamOptions> {
  const { lastWrite, operationTime } = await db.command({ hello: 1 });
  // A mongod that has just restarted gives only the first of these, and a shard router only the second.
  const latest: Timestamp = lastWrite?.opTime.ts ?? operationTime;
  return { startAtOperationTime: new Timestamp({ t: latest.t, i: latest.i + 1 }) };
}
