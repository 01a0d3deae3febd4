import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';

import { Piscina } from 'piscina';

import { digest, readCached, writeCached } from '../cache.ts';
import { packagePath } from '../paths.ts';
import { model } from './model.ts';
import type { WorkerOptions } from './worker.ts';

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
  /** Also loads the model on other cores, which is worth it for hundreds of new texts. */
  usesSpareCores?: boolean;
}

/** About two and a half seconds of work. */
const maxWaiting = 256;
const mostSpareThreads = 3;

/** Runs the encoder that `installEncoder` put in the folder, in a thread of its own. It loads on first use. */
export function openEncoder(folder: string): Encoder {
  // The native library reads the process's own environment, which only the main thread can change.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const id = digest(JSON.stringify(model));
  const spareCount = Math.min(mostSpareThreads, availableParallelism() - 1);
  const main = threads({ folder: resolve(folder), isSpare: false }, { minThreads: 1, maxThreads: 1 });
  const spare = threads({ folder: resolve(folder), isSpare: true }, { minThreads: 0, maxThreads: spareCount || 1 });

  // However many jobs there are, one text of theirs is in the main queue, so a live message waits for one at most.
  let lastInLine: Promise<unknown> = Promise.resolve();
  function encodeInTurn(text: string): Promise<Float32Array> {
    const encoded = lastInLine.then(() => main.run(text));
    lastInLine = encoded.catch(() => undefined);
    return encoded;
  }

  async function encodeAll(texts: string[], { cacheDir, signal, usesSpareCores }: BackgroundOptions = {}) {
    const vectors = new Map<string, Float32Array>();
    const shards = shardsOf(texts).entries();

    async function workThrough(encode: (text: string) => Promise<Float32Array>) {
      for (const [name, shard] of shards) {
        const file = cacheDir && join(cacheDir, 'vectors', id, name);
        const known = (await readCached<Map<string, Float32Array>>(file)) ?? new Map<string, Float32Array>();
        const sizeBefore = known.size;
        for (const { text, key } of shard) {
          signal?.throwIfAborted();
          const vector = known.get(key) ?? (await encode(text));
          known.set(key, vector);
          vectors.set(text, vector);
        }
        if (known.size > sizeBefore) await writeCached(file, known);
      }
    }

    const helpers = Array.from({ length: usesSpareCores ? spareCount : 0 }, () => spare.run.bind(spare));
    await Promise.all([encodeInTurn, ...helpers].map(workThrough));
    return vectors;
  }

  return {
    id,
    encode: async (text) => (main.queueSize < maxWaiting ? main.run(text) : undefined),
    encodeAll,
    waiting: () => main.queueSize,
    async close() {
      await Promise.all([main.close(), spare.close()]);
    },
  };
}

const threads = (workerData: WorkerOptions, count: { minThreads: number; maxThreads: number }) =>
  new Piscina<string, Float32Array>({
    filename: packagePath('dist/server/platform/encoder/worker.js'),
    workerData,
    ...count,
    idleTimeout: 2_000,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });

/** Small files let a job that was cut short go on from where it stopped. */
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
