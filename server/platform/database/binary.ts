import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import which from 'which';

import { SetupError } from '../errors.ts';
import { cacheDir } from '../paths.ts';

// Data files belong to a release series, so both sources must give the same one.
const series = '8.3';
const release = `${series}.16`;

const executable = process.platform === 'win32' ? 'mongod.exe' : 'mongod';
const condaPrefix = join(cacheDir, `mongodb-${series}-conda`);
const condaMongod = join(condaPrefix, process.platform === 'win32' ? 'Library/bin' : 'bin', executable);
const condaFinished = join(condaPrefix, 'finished');
const downloadDir = join(cacheDir, `mongodb-${series}`);
const downloadedMongod = join(downloadDir, executable);

export const installedMongod = () => which.sync('mongod', { nothrow: true }) ?? fetchedEarlier();

/** The mongod on PATH, else the one fetched earlier, else a new one from conda-forge or from MongoDB. */
export function findMongod(): string {
  const found = installedMongod() ?? installFromConda() ?? download();
  if (found) return found;
  throw new SetupError(
    [
      'Deskhand needs MongoDB and could not fetch it (the cause is above). Do one of these, then try again:',
      '  - Install MongoDB Community Server, and put mongod on PATH.',
      '  - Set MONGODB_URI to a replica set that you run.',
      '  - Behind a proxy, set HTTPS_PROXY.',
    ].join('\n'),
  );
}

function fetchedEarlier() {
  if (existsSync(condaFinished)) return condaMongod;
  return existsSync(downloadedMongod) ? downloadedMongod : undefined;
}

function installFromConda() {
  const micromamba = which.sync('micromamba', { nothrow: true });
  if (!micromamba) return undefined;
  console.error(`Installing MongoDB ${series} from conda-forge into ${condaPrefix}. This happens once.`);
  const source = ['--override-channels', '--channel', 'conda-forge', `mongodb=${series}`];
  if (!succeeds(micromamba, ['create', '--yes', '--prefix', condaPrefix, ...source])) return undefined;
  writeFileSync(condaFinished, '');
  return condaMongod;
}

function download() {
  console.error(`Downloading MongoDB ${release} into ${downloadDir}. This happens once.`);
  const script = fileURLToPath(new URL('./download.mjs', import.meta.url));
  return succeeds(process.execPath, [script, release, downloadDir, downloadedMongod]) ? downloadedMongod : undefined;
}

const succeeds = (program: string, args: string[]) =>
  spawnSync(program, args, { stdio: ['ignore', process.stderr.fd, process.stderr.fd] }).status === 0;
