import { constants, setPriority } from 'node:os';

import { workerData } from 'piscina';

import { model } from './model.ts';
import { loadNetwork } from './network.ts';
import { loadTokenizer } from './tokenizer.ts';

export interface WorkerOptions {
  folder: string;
  /** The thread gives way to all other work. */
  isSpare: boolean;
}

const { folder, isSpare }: WorkerOptions = workerData;
// Only Linux gives each thread a priority of its own.
if (isSpare && process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

let loading: ReturnType<typeof load> | undefined;
const load = async () => ({ tokenize: await loadTokenizer(folder), run: await loadNetwork(folder) });

/** One text at a time: in a batch, quantisation would let one person's message change another's vector. */
export default async function encode(text: string): Promise<Float32Array> {
  loading ??= load();
  const { tokenize, run } = await loading;
  const outputs = await run(tokenize(text));
  const layers = [...model.innerLayers, model.lastLayer];
  const vector = new Float32Array(layers.length * model.width);
  layers.forEach((layer, at) => {
    vector.set(meanDirection(outputs[layer]?.data ?? []), at * model.width);
  });
  return vector;
}

function meanDirection(tokens: ArrayLike<number>): Float32Array {
  const sum = new Float32Array(model.width);
  for (let at = 0; at < tokens.length; at++) sum[at % model.width] = (sum[at % model.width] ?? 0) + (tokens[at] ?? 0);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
