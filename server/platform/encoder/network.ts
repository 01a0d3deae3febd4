// Runs the model without its table of word vectors. That is 92 of its 113 MiB, and a text needs a few rows of it.
import { createReadStream, openSync, readSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { model } from './model.ts';

/** The little that we use of onnxruntime-node, which is installed beside the model and so has no types here. */
interface Runtime {
  Tensor: new (type: 'int64' | 'uint8', data: BigInt64Array | Uint8Array, shape: number[]) => object;
  InferenceSession: { create(file: string, options: object): Promise<Session> };
}

interface Session {
  run(inputs: Record<string, object>): Promise<Layers>;
}

/** Each token's vector, end to end, by the name of the layer. */
type Layers = Record<string, { data: Float32Array }>;

/** Byte offsets in the weights file, which its hash pins: the graph's field, and within it the table's. */
const graph = { start: 24, body: 29, end: 118_453_833 };
const table = { name: 'embeddings.word_embeddings.weight_quantized', start: 636_709, rows: 636_773, end: 96_650_981 };

/** Gives the function from token ids to the layers' outputs. */
export async function loadNetwork(folder: string): Promise<(ids: number[]) => Promise<Layers>> {
  const path = join(folder, model.files.weights.path);
  const runtime: Runtime = createRequire(join(folder, 'package.json'))(model.runtime.name);
  const session = await openSession(runtime, path);
  const file = openSync(path, 'r');

  return (ids) => {
    const rows = new Uint8Array(ids.length * model.width);
    for (const [at, id] of ids.entries()) {
      readSync(file, rows, at * model.width, model.width, table.rows + id * model.width);
    }
    const eachToken = (value: (at: number) => number) =>
      new runtime.Tensor(
        'int64',
        BigInt64Array.from(ids, (_, at) => BigInt(value(at))),
        [1, ids.length],
      );
    return session.run({
      [table.name]: new runtime.Tensor('uint8', rows, [ids.length, model.width]),
      input_ids: eachToken((at) => at),
      attention_mask: eachToken(() => 1),
      token_type_ids: eachToken(() => 0),
    });
  };
}

/** Opens a copy that takes the table as an input and also puts out its inner layers. One in memory would stay resident. */
async function openSession(runtime: Runtime, path: string): Promise<Session> {
  const scratch = await mkdtemp(join(tmpdir(), 'deskhand-encoder-'));
  const copy = join(scratch, 'model.onnx');
  const copyBytes = (start: number, end: number) => writeTo(copy, createReadStream(path, { start, end: end - 1 }));
  try {
    await copyBytes(0, graph.start);
    await writeTo(copy, fieldHead(onnx.graph, graph.end - graph.body - (table.end - table.start)));
    await copyBytes(graph.body, table.start);
    await copyBytes(table.end, model.files.weights.bytes);
    // Protobuf merges what is appended to a message.
    await writeTo(copy, field(onnx.graph, byteInput(table.name), ...model.innerLayers.map(output)));
    return await runtime.InferenceSession.create(copy, { intraOpNumThreads: 1 });
  } finally {
    await rm(scratch, { recursive: true });
  }
}

const writeTo = (file: string, data: Buffer | AsyncIterable<Buffer>) => writeFile(file, data, { flag: 'a' });

/** Field numbers of the ONNX format. */
const onnx = { graph: 7, input: 11, output: 12, name: 1, type: 2, tensorType: 1 };
const elementsAreBytes = Buffer.of(8, 2);

const named = (name: string) => field(onnx.name, Buffer.from(name));
const output = (name: string) => field(onnx.output, named(name));
const byteInput = (name: string) =>
  field(onnx.input, named(name), field(onnx.type, field(onnx.tensorType, elementsAreBytes)));

function field(number: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([fieldHead(number, body.length), body]);
}

const fieldHead = (number: number, length: number) => Buffer.of((number << 3) | 2, ...varint(length));
const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
