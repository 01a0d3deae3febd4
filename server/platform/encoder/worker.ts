import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { Tokenizer } from '@huggingface/tokenizers';
import { workerData } from 'piscina';

import { model } from './model.ts';

/** The little that we use of onnxruntime-node, which is installed beside the model and so has no types here. */
interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => object;
  InferenceSession: {
    create(
      path: string,
      options: object,
    ): Promise<{ run(inputs: Record<string, object>): Promise<{ last_hidden_state: { data: Float32Array } }> }>;
  };
}

const maxTokens = 96;

const folder: string = workerData;
const readJson = async (path: string) => JSON.parse(await readFile(join(folder, path), 'utf8'));
const { weights, tokenizer: vocabulary, tokenizerConfig } = model.files;
const tokenizer = new Tokenizer(await readJson(vocabulary.path), await readJson(tokenizerConfig.path));
const runtime: Runtime = createRequire(join(folder, 'package.json'))(model.runtime.name);
const session = await runtime.InferenceSession.create(join(folder, weights.path), { intraOpNumThreads: 1 });

/** One text at a time: in a batch, quantisation would let one person's message change another's vector. */
export default async function encode(text: string): Promise<Float32Array> {
  const ids = tokenizer.encode(text).ids;
  ids.splice(maxTokens - 1, ids.length - maxTokens);
  const tensor = (values: number[]) => new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
  const output = await session.run({
    input_ids: tensor(ids),
    attention_mask: tensor(ids.map(() => 1)),
    token_type_ids: tensor(ids.map(() => 0)),
  });
  const tokens = output.last_hidden_state.data;
  const sum = new Float32Array(tokens.length / ids.length);
  tokens.forEach((value, at) => {
    sum[at % sum.length] = (sum[at % sum.length] ?? 0) + value;
  });
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
