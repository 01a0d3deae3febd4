import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

import { writeFile } from 'atomically';
import getPort from 'get-port';
import pRetry from 'p-retry';

import { SetupError } from '../errors.ts';
import type { Logger } from '../log.ts';
import { findMongod } from './binary.ts';
import { filesIn, isListening, type Launch, loopback, type MongodProcess, spawnMongod } from './mongod.ts';
import { type Access, askToShutDown, prepareReplicaSet, uriFor } from './replica-set.ts';

export interface DatabaseServer {
  uri: string;
  stop(): Promise<void>;
}

/** Who last ran the folder's mongod. `pid` is absent after an orderly stop. */
interface Owner {
  port: number;
  pid?: number;
  since?: number;
}

/** Runs a mongod on the files in `folder` until it is stopped or this process ends, and restarts it if it dies. */
export async function startEmbedded(folder: string, log: Logger, { isScratch = false } = {}): Promise<DatabaseServer> {
  const binary = findMongod();
  const key = await prepareFolder(folder);
  const access = { key, port: await claim(folder, key) };
  const start = () => launch({ binary, folder, isScratch, ...access });
  const release = () => writeOwner(folder, { port: access.port });
  const stopping = new AbortController();

  async function supervise(first: MongodProcess) {
    let mongod = first;
    stopping.signal.addEventListener('abort', () => mongod.stop());
    for (await mongod.exited; !stopping.signal.aborted; await mongod.exited) {
      log.error('MongoDB stopped unexpectedly; starting it again');
      try {
        mongod = await start();
        if (stopping.signal.aborted) await mongod.stop();
      } catch (err) {
        log.error({ err }, 'MongoDB did not start');
        await sleep(1_000);
      }
    }
  }

  try {
    // The mongod of a Deskhand that was just killed needs a moment to let go of the files.
    const supervised = supervise(await pRetry(start, { retries: 5, minTimeout: 250 }));
    return {
      uri: uriFor(access),
      async stop() {
        stopping.abort();
        await supervised;
        await release();
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}

/** The mongod that a running Deskhand keeps on `folder`, if there is one. */
export async function attachEmbedded(folder: string): Promise<DatabaseServer | undefined> {
  const owner = await readOwner(folder);
  if (!owner || !(await isActive(owner))) return undefined;
  return { uri: uriFor({ port: owner.port, key: await prepareFolder(folder) }), stop: async () => {} };
}

async function launch(plan: Launch & Access) {
  const mongod = await spawnMongod(plan);
  try {
    await prepareReplicaSet(plan);
    return mongod;
  } catch (error) {
    await mongod.stop();
    throw error;
  }
}

/** Gives the contents of the key file, from which the database's password is derived too. */
async function prepareFolder(folder: string) {
  const files = filesIn(folder);
  try {
    await mkdir(files.data, { recursive: true, mode: 0o700 });
    if (!existsSync(files.key)) await writeFile(files.key, randomBytes(48).toString('hex'), { mode: 0o600 });
    // mongod refuses a key that others can read, as it may be after a copy.
    await chmod(files.key, 0o600);
    return await readFile(files.key, 'utf8');
  } catch (cause) {
    throw new SetupError(`Deskhand cannot keep its data in ${folder}. Check DATA_DIR. (${cause})`);
  }
}

/** Records this process as the owner, and gives the port to use. mongod's own file lock is the last line of defence. */
async function claim(folder: string, key: string) {
  const previous = await readOwner(folder);
  if (previous && (await isActive(previous))) {
    throw new SetupError(
      `Deskhand is already running on ${folder} (process ${previous.pid}). Stop it, or set another DATA_DIR.`,
    );
  }
  const wasLeftRunning = previous?.pid !== undefined && (await isListening(previous.port));
  if (wasLeftRunning) await askToShutDown({ port: previous.port, key });

  const port = await getPort({ host: loopback, port: previous?.port });
  await writeOwner(folder, { port, pid: process.pid, since: Date.now() });
  return port;
}

/** Process ids are used again after a restart, so a live one counts only while its mongod is starting or listening. */
async function isActive({ pid, port, since = 0 }: Owner) {
  if (pid === undefined || !isAlive(pid)) return false;
  const isStarting = pid !== process.pid && Date.now() - since < 10_000;
  return isStarting || isListening(port);
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

async function readOwner(folder: string): Promise<Owner | undefined> {
  const path = filesIn(folder).owner;
  return existsSync(path) ? JSON.parse(await readFile(path, 'utf8')) : undefined;
}

const writeOwner = (folder: string, owner: Owner) => writeFile(filesIn(folder).owner, JSON.stringify(owner));
