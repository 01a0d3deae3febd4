// A trained linear model.
import { dot } from '../platform/vectors.ts';
import type { Matrix } from './matrix.ts';

/** A point to classify: a dense vector, which may be empty, and a sparse one. */
export interface Row {
  dense: Float32Array;
  positions: Int32Array;
  values: Float32Array;
}

/** Only the sparse weights that matter, so that size and speed hardly depend on the number of classes. */
export interface Weights {
  /** One vector for each class. */
  dense: Float32Array[];
  /** Position p has the entries from `starts[p]` up to `starts[p + 1]`. */
  starts: Int32Array;
  /** A weight in the upper 16 bits, in steps of `precision`, and its class in the lower 16. */
  entries: Int32Array;
}

/** Every class starts by turning every row down, which is right for nearly all of them. */
export const baseScore = -1.6;
const precision = 1 / 1024;
const leastWeight = 0.008;

/** The sparse matrix has a row for each of `size` positions, and a column for each class. */
export function pack(dense: Float32Array[], { values, stride }: Matrix, size: number): Weights {
  const starts = new Int32Array(size + 1);
  const entries = new Int32Array(values.length);
  let count = 0;
  for (let position = 0; position < size; position++) {
    for (let label = 0; label < dense.length; label++) {
      const weight = values[position * stride + label] ?? 0;
      if (Math.abs(weight) >= leastWeight) entries[count++] = (Math.round(weight / precision) << 16) | label;
    }
    starts[position + 1] = count;
  }
  return { dense, starts, entries: entries.slice(0, count) };
}

export function scoresOf({ dense, starts, entries }: Weights, row: Row): number[] {
  const scores = dense.map((weights) => baseScore + dot(weights, row.dense));
  row.positions.forEach((position, at) => {
    const value = (row.values[at] ?? 0) * precision;
    for (let index = starts[position] ?? 0; index < (starts[position + 1] ?? 0); index++) {
      const entry = entries[index] ?? 0;
      const label = entry & 0xffff;
      scores[label] = (scores[label] ?? 0) + (entry >> 16) * value;
    }
  });
  return scores;
}

export function withLength(vector: Float32Array, length: number): Float32Array {
  const scale = length / Math.sqrt(dot(vector, vector) || 1);
  return vector.map((value) => value * scale);
}
