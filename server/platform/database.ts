import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { Db } from 'mongodb';
import mongoose, { type Connection } from 'mongoose';

import { attachEmbedded, type DatabaseServer, startEmbedded } from './database/embedded.ts';
import { SetupError } from './errors.ts';
import { createLogger, type Logger } from './log.ts';
import type { Settings } from './settings.ts';

export interface Database {
  connection: Connection;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  settings: Pick<Settings, 'dataDir' | 'mongodbUri'>;
  log: Logger;
  /** The sample company has a folder of its own, or with `MONGODB_URI` a database of its own. */
  demo?: boolean;
  /** For commands: share the embedded server of a running Deskhand, where a second server must be refused. */
  attach?: boolean;
  /** Work that blocks the thread. The embedded server starts meanwhile, but a connection could run out of time. */
  connectAfter?: Promise<unknown>;
}

export async function openDatabase({ settings, log, demo = false, attach = false, connectAfter }: DatabaseOptions) {
  const { mongodbUri } = settings;
  const isFree = Promise.allSettled([connectAfter]);
  if (mongodbUri) return isFree.then(() => openExternal(mongodbUri, demo));
  const folder = join(settings.dataDir, demo ? 'demo' : 'desk');
  const running = attach ? await attachEmbedded(folder) : undefined;
  const [server] = await Promise.all([running ?? startEmbedded(folder, log), isFree]);
  return openOn(server);
}

/** An empty database on a mongod of its own, whatever the settings say. Closing deletes it. */
export const openScratchDatabase = async () => openOn(await startScratchServer());

export async function startScratchServer(): Promise<DatabaseServer> {
  const folder = await mkdtemp(join(tmpdir(), 'deskhand-'));
  const server = await startEmbedded(folder, createLogger('error'), { isScratch: true });
  return {
    uri: server.uri,
    async stop() {
      await server.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Every wait has a deadline, and a write is acknowledged only once a majority has journalled it. */
export const connectTo = (uri: string, dbName: string, socketTimeoutMS = 30_000): Promise<Connection> =>
  mongoose
    .createConnection(uri, {
      dbName,
      appName: 'deskhand',
      serverSelectionTimeoutMS: 5_000,
      // A primary that has frozen or been cut off counts as gone after the sum of these two.
      connectTimeoutMS: 5_000,
      heartbeatFrequencyMS: 2_000,
      waitQueueTimeoutMS: 10_000,
      socketTimeoutMS,
      maxPoolSize: 50,
      readPreference: 'primary',
      writeConcern: { w: 'majority', journal: true, wtimeoutMS: 10_000 },
    })
    .asPromise()
    .then((connection) => {
      connection.set('uri', uri);
      return connection;
    });

/** Runs work such as rewriting a large collection on a connection of its own, which waits for any answer. */
export async function withoutDeadline<Result>(connection: Connection, work: (db: Db) => Promise<Result>) {
  const patient = await connectTo(connection.get('uri'), connection.name, 0);
  return work(patient.getClient().db(patient.name)).finally(() => patient.destroy());
}

const defaultName = 'deskhand';

async function openOn(server: DatabaseServer): Promise<Database> {
  try {
    const connection = await connectTo(server.uri, defaultName);
    return { connection, close: () => connection.destroy().finally(server.stop) };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

async function openExternal(uri: string, demo: boolean): Promise<Database> {
  const name = /^[^/]+\/\/[^/]+\/([^?]+)/.exec(uri)?.[1] ?? defaultName;
  const connection = await connectTo(uri, demo ? `${name}-demo` : name).catch((error: Error) => {
    throw new SetupError(`The database in MONGODB_URI cannot be reached: ${error.message}`);
  });
  const hello = await connection.getClient().db('admin').command({ hello: 1 });
  const isShardRouter = hello.msg === 'isdbgrid';
  if (!hello.setName && !isShardRouter) {
    await connection.destroy();
    throw new SetupError(
      'MONGODB_URI must name a replica set, because Deskhand uses transactions and change streams. ' +
        'One node is enough: start mongod with --replSet rs0, and run rs.initiate() once.',
    );
  }
  return { connection, close: () => connection.destroy() };
}
