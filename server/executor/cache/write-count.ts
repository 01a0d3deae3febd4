// Whether anything has been written, by any server, since an answer was kept.
//
// A change stream that pushes tells a server too late: the person's next message can arrive first. So this one is
// asked. A write is acknowledged only once a majority has it, and from then on the stream has it too, so draining the
// stream before each cached read counts every write that anyone can know of. Writers pay nothing.
import type { mongo } from 'mongoose';
import type { Desk } from '../../desk/desk.ts';
import { shared } from '../../platform/batched.ts';
import { claimsCollection } from '../http/claims.ts';

/** Each rises with every write: to the desk's own data, and to other systems. */
export interface Counts {
  desk: number;
  outside: number;
}

/** After this long, or this many writes, starting afresh is quicker than catching up. */
const idleMilliseconds = 5 * 60_000;
const mostChanges = 2_000;

export class WriteCount {
  readonly #desk: Desk;
  readonly #counts: Counts = { desk: 0, outside: 0 };
  #stream?: mongo.ChangeStream;
  #askedAt = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** Undefined when it cannot be known, and then nothing may be cached. */
  read(): Promise<Counts | undefined> {
    return WriteCount.#read(this);
  }

  /** Callers share a trip, but never one that left before they asked. */
  static readonly #read = shared((count: WriteCount) => {
    const counts = count.#last.then(() => count.#drain()).catch(() => count.#forget());
    count.#last = counts;
    return counts;
  });

  async close(): Promise<void> {
    await this.#last;
    await this.#forget();
  }

  async #drain(): Promise<Counts | undefined> {
    if (performance.now() - this.#askedAt > idleMilliseconds) await this.#forget();
    this.#askedAt = performance.now();
    this.#stream ??= await this.#open();
    for (let seen = 0; this.#stream && seen < mostChanges; seen++) {
      // What is left over from an earlier trip says nothing of now, so only an empty answer ends this one.
      const change = await this.#stream.tryNext();
      if (!change) return { ...this.#counts };
      const isClaim = 'ns' in change && 'coll' in change.ns && change.ns.coll === claimsCollection;
      this.#counts[isClaim ? 'outside' : 'desk'] += 1;
    }
    return this.#forget();
  }

  async #open(): Promise<mongo.ChangeStream | undefined> {
    const { connection, models } = this.#desk;
    const database = connection.getClient().db(connection.name);
    // A write that is still under way can take a place before the newest one, but not before this point.
    const startAtOperationTime = (await database.command({ hello: 1 })).lastWrite?.majorityOpTime?.ts;
    // A sharded cluster has no such point, and its stream lags.
    if (!startAtOperationTime) return undefined;
    const { audit: _, presence: __, ...readByTools } = models;
    const collections = [...Object.values(readByTools).map(({ collection }) => collection.name), claimsCollection];
    const pipeline = [{ $match: { 'ns.coll': { $in: collections } } }, { $project: { ns: 1, operationType: 1 } }];
    return database.watch(pipeline, { startAtOperationTime, maxAwaitTimeMS: 1, batchSize: mostChanges });
  }

  /** Whatever was missed counts as a write. */
  async #forget(): Promise<undefined> {
    const stream = this.#stream;
    this.#stream = undefined;
    this.#counts.desk += 1;
    this.#counts.outside += 1;
    await stream?.close().catch(() => undefined);
  }
}
