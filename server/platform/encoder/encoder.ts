import { resolve } from 'node:path';

import { Piscina } from 'piscina';

import { packagePath } from '../paths.ts';

export { installEncoder } from './install.ts';

export interface Encoder {
  /** A vector of length 1 for a live message, or nothing when too many messages are already waiting. */
  encode(text: string): Promise<Float32Array | undefined>;
  close(): Promise<void>;
}

const maxWaiting = 32;

/** Runs the encoder that `installEncoder` put in the folder, in a thread of its own. */
export function openEncoder(folder: string): Encoder {
  // The native library reads the process's own environment, which only the main thread can change.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const thread = new Piscina<string, Float32Array>({
    filename: packagePath('dist/server/platform/encoder/worker.js'),
    workerData: resolve(folder),
    minThreads: 1,
    maxThreads: 1,
  });
  return {
    encode: async (text) => (thread.queueSize < maxWaiting ? thread.run(text) : undefined),
    close: () => thread.close(),
  };
}
