import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { SetupError } from '../errors.ts';

export const loopback = '127.0.0.1';
export const replicaSetName = 'deskhand';

/** The files in an embedded database's folder. */
export const filesIn = (folder: string) => ({
  data: join(folder, 'db'),
  key: join(folder, 'mongod.key'),
  log: join(folder, 'mongod.log'),
  owner: join(folder, 'owner.json'),
});

export interface Launch {
  binary: string;
  folder: string;
  port: number;
  /** The folder is deleted if this process ends without stopping mongod. */
  isScratch: boolean;
}

export interface MongodProcess {
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts mongod, and waits until it accepts connections. */
export async function spawnMongod({ binary, folder, port, isScratch }: Launch): Promise<MongodProcess> {
  const keeperScript = fileURLToPath(new URL('./keeper.mjs', import.meta.url));
  // Detached, so that Ctrl+C reaches Deskhand alone, which needs the database to finish its turns.
  const keeper = spawn(process.execPath, [keeperScript, binary, ...argumentsFor(folder, port)], {
    stdio: ['pipe', 'ignore', 'pipe'],
    env: { ...process.env, DESKHAND_SCRATCH_FOLDER: isScratch ? folder : '' },
    detached: true,
    windowsHide: true,
  });
  let complaint = '';
  keeper.stderr.on('data', (chunk) => {
    complaint += chunk;
  });
  const exited = once(keeper, 'exit');

  while (!(await isListening(port))) {
    if (keeper.exitCode !== null || keeper.signalCode !== null) {
      const advice = complaint.trim() || `The end of ${filesIn(folder).log} says why.`;
      throw new SetupError(`MongoDB did not start (exit code ${keeper.exitCode}). ${advice}`);
    }
    await sleep(25);
  }
  return {
    exited,
    async stop() {
      // A keeper that has gone cannot be written to, and needs no telling.
      keeper.stdin.on('error', () => {}).write('stop');
      await exited;
    },
  };
}

function argumentsFor(folder: string, port: number) {
  const files = filesIn(folder);
  const parameters = [
    // A server that is killed in a transaction would otherwise hold its documents for over a minute.
    'transactionLifetimeLimitSeconds=5',
    'enableLocalhostAuthBypass=false',
    'shutdownTimeoutMillisForSignaledShutdown=0',
    'diagnosticDataCollectionEnabled=false',
  ];
  return [
    ...['--dbpath', files.data, '--keyFile', files.key],
    ...['--logpath', files.log, '--logappend', '--quiet'],
    ...['--bind_ip', loopback, '--port', String(port)],
    ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
    ...['--replSet', replicaSetName, '--oplogSize', '256', '--wiredTigerCacheSizeGB', '0.5'],
    ...parameters.flatMap((parameter) => ['--setParameter', parameter]),
  ];
}

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, loopback);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
