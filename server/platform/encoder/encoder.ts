import { join, resolve } from 'node:path';

import { Piscina } from 'piscina';

import { digest, readCached, writeCached } from '../cache.ts';
import { packagePath } from '../paths.ts';
import { model } from './model.ts';

export { installEncoder } from './install.ts';

/** Turns a text into numbers: the mean token of three of the model's layers, each of length 1, end to end. */
export interface Encoder {
  /** Changes whenever the same text would get another vector. */
  id: string;
  /** For a live message. It gives nothing when too many are already waiting. */
  encode(text: string): Promise<Float32Array | undefined>;
  /** For background work, which yields to live messages. Vectors are kept in `cacheDir` as they are made. */
  encodeAll(texts: string[], options?: BackgroundOptions): Promise<Map<string, Float32Array>>;
  /** How many texts are in its queue. */
  waiting?(): number;
  close(): Promise<void>;
}

interface BackgroundOptions {
  cacheDir?: string;
  signal?: AbortSignal;
}

const maxWaiting = 32;

/** Runs the encoder that `installEncoder` put in the folder, in a thread of its own. It loads on first use. */
export function openEncoder(folder: string): Encoder {
  // The native library reads the process's own environment, which only the main thread can change.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const id = digest(JSON.stringify(model));
  const thread = new Piscina<string, Float32Array>({
    filename: packagePath('dist/server/platform/encoder/worker.js'),
    workerData: resolve(folder),
    minThreads: 1,
    maxThreads: 1,
  });

  async function encodeAll(texts: string[], { cacheDir, signal }: BackgroundOptions = {}) {
    const vectors = new Map<string, Float32Array>();
    for (const [name, shard] of shardsOf(texts)) {
      const file = cacheDir && join(cacheDir, 'vectors', id, name);
      const known = (await readCached<Map<string, Float32Array>>(file)) ?? new Map<string, Float32Array>();
      const sizeBefore = known.size;
      for (const { text, key } of shard) {
        signal?.throwIfAborted();
        // Only one text is in the queue at a time, so a live message waits for one at most.
        const vector = known.get(key) ?? (await thread.run(text));
        known.set(key, vector);
        vectors.set(text, vector);
      }
      if (known.size > sizeBefore) await writeCached(file, known);
    }
    return vectors;
  }

  return {
    id,
    encode: async (text) => (thread.queueSize < maxWaiting ? thread.run(text) : undefined),
    encodeAll,
    waiting: () => thread.queueSize,
    close: () => thread.close(),
  };
}

/** Small files let a first start that was cut short go on from where it stopped. */
function shardsOf(texts: string[]) {
  const shards = new Map<string, { text: string; key: string }[]>();
  for (const text of texts) {
    const key = digest(text);
    const shard = shards.get(key.slice(0, 2)) ?? [];
    shards.set(key.slice(0, 2), shard);
    shard.push({ text, key });
  }
  return shards;
}
