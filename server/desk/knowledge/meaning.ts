import { model } from '../../platform/encoder/model.ts';
import { dot } from '../../platform/vectors.ts';

/** The part of an encoder's vector that tells what a text is about, whatever its language. */
export const topicOf = (vector: Float32Array) => vector.slice(-model.width);

/** The cosine of two topics, or of two gists: near 1 for the same subject, and near 0 for unrelated ones. */
export const closeness = dot;

/** The topic, and with a third of the weight the layer before it, which still knows the words. Of length 1. */
export const gistOf = (vector: Float32Array) =>
  vector.slice(-2 * model.width).map((value, at) => value * Math.sqrt(at < model.width ? 1 / 3 : 2 / 3));

/** The direction that the vectors have in common. */
export function centreOf(vectors: Float32Array[]): Float32Array {
  const sum = vectors.reduce((total, vector) => total.map((value, at) => value + (vector[at] ?? 0)));
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
