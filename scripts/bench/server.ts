import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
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
  LOG_LEVEL: 'warn',
};

/** The built demo server, as a process of its own with its embedded database in `dataDir`. */
export async function startServer(dataDir: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [cliPath, 'start', '--demo'], {
    env: { ...benchEnv, ...env, DATA_DIR: dataDir },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    return {
      url,
      residentMiB: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
      async stop() {
        child.kill();
        await once(child, 'exit');
      },
    };
  }
  throw new Error('The server stopped before it was ready.');
}

export async function post<Answer>(url: string, body: object, token?: string): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export const signIn = async (url: string, email: string) =>
  (await post<{ token: string }>(`${url}/api/demo/sign-in`, { email })).token;
