import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { collections } from '../../server/desk/models.ts';
import { openDatabase } from '../../server/platform/database.ts';
import { createLogger } from '../../server/platform/log.ts';
import { packagePath } from '../../server/platform/paths.ts';

export const cliPath = packagePath('dist/server/cli/main.js');

/** Offline and unthrottled, whatever `.env` says. */
export const benchEnv = {
  ...process.env,
  PORT: '0',
  MONGODB_URI: '',
  OPENAI_MODEL: '',
  SMTP_URL: '',
  CHAT_RATE_LIMIT: '1000000',
  LOG_LEVEL: 'info',
};

const logIn = (dataDir: string) => join(dataDir, 'server.log');

/** The built demo server, as a process of its own with its embedded database and its log in `dataDir`. */
export async function startServer(dataDir: string, env: NodeJS.ProcessEnv = {}) {
  const log = openSync(logIn(dataDir), 'a');
  const child = spawn(process.execPath, [cliPath, 'start', '--demo'], {
    env: { ...benchEnv, ...env, DATA_DIR: dataDir },
    stdio: ['ignore', 'pipe', log],
  });
  closeSync(log);
  process.once('exit', () => child.kill());
  for await (const line of child.stdout ? createInterface(child.stdout) : []) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    return {
      url,
      pid: child.pid,
      residentMiB: async () =>
        Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${child.pid}`])).stdout) / 1024,
      async stop() {
        child.kill();
        await once(child, 'exit');
      },
    };
  }
  throw new Error(`The server stopped before it was ready.\n${readFileSync(logIn(dataDir), 'utf8')}`);
}

/** Puts the router in the cache, so that it is not trained during a measurement. */
export const trainRouter = (env: NodeJS.ProcessEnv = {}) =>
  execFileSync(process.execPath, [cliPath, 'route', '-'], { env: { ...benchEnv, ...env }, input: '{"text":"hello"}' });

async function openBenchServer(dataDir: string, env: NodeJS.ProcessEnv) {
  const { stop, ...server } = await startServer(dataDir, env);
  const database = await openDatabase({ settings: { dataDir }, log: createLogger('error'), demo: true, attach: true });
  const db = database.connection.getClient().db(database.connection.name);
  const closers: (() => unknown)[] = [database.close, stop];
  return {
    ...server,
    db,
    readLog: () => readFileSync(logIn(dataDir), 'utf8'),
    async noticesDelivered() {
      while (await db.collection(collections.outbox).findOne({ state: 'queued' })) await sleep(20);
    },
    onStop: (close: () => unknown) => void closers.unshift(close),
    async close() {
      for (const close of closers) await close();
    },
  };
}

export type BenchServer = Awaited<ReturnType<typeof openBenchServer>>;

/** Runs `work` against a new demo desk, which is then deleted. */
export async function withServer(work: (server: BenchServer) => Promise<void>, env: NodeJS.ProcessEnv = {}) {
  trainRouter(env);
  const dataDir = mkdtempSync(join(tmpdir(), 'deskhand-bench-'));
  const server = await openBenchServer(dataDir, env);
  try {
    await work(server);
  } finally {
    await server.close();
    rmSync(dataDir, { recursive: true });
  }
}

/** Not `fetch`, which would take as much of the machine as the server does. */
export async function post<Answer>(url: string, body: object, token?: string): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const [response] = await once(request(url, { method: 'POST', headers }).end(JSON.stringify(body)), 'response');
  const answer = await text(response);
  if (response.statusCode >= 400) throw new Error(`${url}: ${answer}`);
  return JSON.parse(answer);
}

export const signIn = async (url: string, email: string) =>
  (await post<{ token: string }>(`${url}/api/demo/sign-in`, { email })).token;
