import { createReadStream } from 'node:fs';
import { appendFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Tokenizer } from '@huggingface/tokenizers';
import { workerData } from 'piscina';

import { model } from './model.ts';

/** The little that we use of onnxruntime-node, which is installed beside the model and so has no types here. */
interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => object;
  InferenceSession: { create(file: string, options: object): Promise<Session> };
}

interface Session {
  run(inputs: Record<string, object>): Promise<Record<string, { data: Float32Array }>>;
}

const folder: string = workerData;
let loading: ReturnType<typeof load> | undefined;

/** One text at a time: in a batch, quantisation would let one person's message change another's vector. */
export default async function encode(text: string): Promise<Float32Array> {
  loading ??= load();
  const { tokenizer, runtime, session } = await loading;
  const { ids } = tokenizer.encode(text);
  ids.splice(model.maxTokens - 1, ids.length - model.maxTokens);
  const tensor = (values: number[]) => new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
  const outputs = await session.run({
    input_ids: tensor(ids),
    attention_mask: tensor(ids.map(() => 1)),
    token_type_ids: tensor(ids.map(() => 0)),
  });
  const layers = [...model.innerLayers, model.lastLayer];
  const vector = new Float32Array(layers.length * model.width);
  layers.forEach((layer, at) => {
    vector.set(meanDirection(outputs[layer]?.data ?? []), at * model.width);
  });
  return vector;
}

async function load() {
  const { files } = model;
  const readJson = async (path: string) => JSON.parse(await readFile(join(folder, path), 'utf8'));
  const tokenizer = new Tokenizer(await readJson(files.tokenizer.path), await readJson(files.tokenizerConfig.path));
  const runtime: Runtime = createRequire(join(folder, 'package.json'))(model.runtime.name);
  return { tokenizer, runtime, session: await openSession(runtime) };
}

/** Opens a copy of the model that also puts out its inner layers. A copy in memory would stay resident. */
async function openSession(runtime: Runtime): Promise<Session> {
  const scratch = await mkdtemp(join(tmpdir(), 'deskhand-encoder-'));
  try {
    const copy = join(scratch, 'model.onnx');
    await writeFile(copy, createReadStream(join(folder, model.files.weights.path)));
    await appendFile(copy, Buffer.concat(model.innerLayers.map(asOutput)));
    return await runtime.InferenceSession.create(copy, { intraOpNumThreads: 1 });
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Protobuf merges what is appended to a message. This says `graph { output { name } }`, for a name under 120 bytes. */
function asOutput(name: string): Buffer {
  const field = (number: number, body: Buffer) => Buffer.concat([Buffer.of((number << 3) | 2, body.length), body]);
  return field(7, field(12, field(1, Buffer.from(name))));
}

function meanDirection(tokens: ArrayLike<number>): Float32Array {
  const sum = new Float32Array(model.width);
  for (let at = 0; at < tokens.length; at++) sum[at % model.width] = (sum[at % model.width] ?? 0) + (tokens[at] ?? 0);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
