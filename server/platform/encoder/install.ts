import { exec } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';

import { SingleBar } from 'cli-progress';

import { cacheDir } from '../paths.ts';
import { type ModelFile, model } from './model.ts';

export interface InstallOptions {
  /** Where the encoder is kept. Files that are already there, laid out as on the hub, are not fetched. */
  folder?: string;
  /** The model hub or a mirror of it; `HF_ENDPOINT` by default. */
  endpoint?: string;
}

export type Installation = { folder: string; reason?: undefined } | { folder?: undefined; reason: string };

const stallMilliseconds = 30_000;

/** Fetches whatever is missing. It never throws, since Deskhand also runs without an encoder. */
export async function installEncoder(options: InstallOptions = {}): Promise<Installation> {
  const { folder = join(cacheDir, 'encoder'), endpoint = process.env.HF_ENDPOINT || 'https://huggingface.co' } =
    options;
  try {
    for (const file of Object.values(model.files)) {
      const target = join(folder, file.path);
      if (statSync(target, { throwIfNoEntry: false })?.size === file.bytes) continue;
      const url = `${endpoint.replace(/\/$/, '')}/${model.name}/resolve/main/${file.path}`;
      await download(url, target, file).catch((error: Error) => {
        throw new Error(`Could not fetch ${url}: ${error.message}. Set HF_ENDPOINT, or put the file at ${target}.`);
      });
    }
    await installRuntime(folder);
    return { folder };
  } catch (error) {
    return { reason: error instanceof Error ? error.message : String(error) };
  }
}

async function download(url: string, target: string, file: ModelFile) {
  const draft = `${target}.${randomUUID()}`;
  const hash = createHash('sha256');
  const bar = new SingleBar({ format: `Fetching the encoder's ${file.path} {bar} {percentage}%`, noTTYOutput: true });
  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(new Error('the server stopped answering')), stallMilliseconds);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    await mkdir(dirname(target), { recursive: true });
    bar.start(file.bytes, 0);
    await pipeline(
      response.body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        for await (const chunk of chunks) {
          watchdog.refresh();
          hash.update(chunk);
          bar.increment(chunk.length);
          yield chunk;
        }
      },
      createWriteStream(draft),
    );
    if (hash.digest('hex') !== file.sha256) throw new Error('its SHA-256 is not the expected one');
    await rename(draft, target);
  } finally {
    clearTimeout(watchdog);
    bar.stop();
    await rm(draft, { force: true });
  }
}

/** The runtime is no dependency of ours, because its install script fetches GPU libraries and can abort an install. */
async function installRuntime(folder: string) {
  const { name, version } = model.runtime;
  // npm writes this file last, so an install that was cut short is done again.
  if (!existsSync(join(folder, 'node_modules', '.package-lock.json'))) {
    process.stderr.write(`Installing ${name} ${version}…\n`);
    if (!existsSync(join(folder, 'package.json'))) await writeFile(join(folder, 'package.json'), '{}');
    await promisify(exec)(`npm install --prefix . --ignore-scripts --no-audit --save-exact ${name}@${version}`, {
      cwd: folder,
    });
  }
  if (!existsSync(join(folder, 'node_modules', name, 'bin', 'napi-v6', process.platform, process.arch))) {
    throw new Error(`${name} has no build for ${process.platform} on ${process.arch}.`);
  }
}
