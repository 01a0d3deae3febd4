// Everything that the run may break, all on loopback and all started here.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';

import getPort from 'get-port';

import { loopback } from '../../server/platform/database/mongod.ts';
import { startMailServer } from '../../test/support/receivers.ts';
import { cliPath } from '../bench/server.ts';
import { restartable, until } from './child.ts';
import { startReplicaSet } from './replica-set.ts';

export async function startCluster(folder: string) {
  const [database, mail, model] = await Promise.all([startReplicaSet(folder), startMailServer(), startModel()]);
  const settings = {
    MONGODB_URI: database.uri,
    SMTP_URL: mail.url,
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: 'unused',
    OPENAI_MODEL: 'scripted',
    OPENAI_DEADLINE_MS: '2000',
    ENCODER_DIR: 'off',
    CHAT_RATE_LIMIT: '1000000',
    LOG_LEVEL: 'warn',
  };
  const servers = await Promise.all(['a', 'b'].map((name) => startServer(join(folder, `server-${name}`), settings)));

  async function stop() {
    await Promise.all(servers.map((server) => server.end('SIGKILL')));
    await Promise.all([database.stop(), mail.stop(), model.stop()]);
  }
  return { database, mail, model, servers, stop };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

async function startServer(folder: string, settings: NodeJS.ProcessEnv) {
  const port = await getPort({ host: loopback });
  const url = `http://${loopback}:${port}`;
  const env = { ...process.env, ...settings, HOST: loopback, PORT: String(port), DATA_DIR: folder };
  const server = restartable(process.execPath, [cliPath, 'start', '--demo'], `${folder}.log`, env);

  async function ready() {
    await until(`the server of ${server.logFile}`, async () => {
      // One that starts while there is no primary says so and exits. This does what systemd would.
      if (!server.isRunning()) server.restart();
      return (await fetch(`${url}/healthz`)).ok;
    });
  }
  await ready();
  return { ...server, url, ready };
}

/** An OpenAI-compatible server that finds no skill for anything, or hangs. */
async function startModel() {
  const message = { role: 'assistant', content: JSON.stringify({ requests: [] }) };
  const server = createServer((_request, response) => {
    model.calls[model.hangs ? 'hung' : 'answered']++;
    if (model.hangs) return;
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices: [{ message }] }));
  });
  const port = await getPort({ host: loopback });
  await once(server.listen(port, loopback), 'listening');
  const model = {
    url: `http://${loopback}:${port}/v1`,
    hangs: false,
    calls: { answered: 0, hung: 0 },
    stop: () => server.close().closeAllConnections(),
  };
  return model;
}
