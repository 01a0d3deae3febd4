import { model } from '../../platform/encoder/model.ts';

/** The part of an encoder's vector that tells what a text is about, whatever its language. */
export const topicOf = (vector: Float32Array) => vector.slice(-model.width);

/** The cosine of two topics: near 1 for the same subject, and near 0 for unrelated ones. */
export function closeness(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}
