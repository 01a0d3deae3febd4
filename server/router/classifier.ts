// A text to a margin for each label. It knows nothing of skills.
import type { Word } from '../language/clauses.ts';
import { handicapOf, liftedMargin, type Standing, topicDirection } from './small-labels.ts';
import { strengthOf, termsOf, type WordGroups } from './terms.ts';
import { placeOf, type Vocabulary } from './vocabulary.ts';
import { type Row, scoresOf, type Weights, withLength } from './weights.ts';

/** The value of the constant at position 0, from which each label learns its bias. */
const biasValue = 0.3;

/** Plain data, so that it can cross threads and be cached. */
export interface Classifier {
  labels: Standing[];
  groups: WordGroups;
  vocabulary: Vocabulary;
  /** The mean of the examples' vectors; empty without an encoder. */
  centre: Float32Array;
  /** The length of the encoder's part of a row, beside the terms' part of length 1. */
  vectorLength: number;
  weights: Weights;
}

export interface Margin {
  label: string;
  /** The label has far fewer examples than is usual. */
  isSmall: boolean;
  /** By how much it must beat a skill of the usual size that scores 0. */
  handicap: number;
  /** About 1 for a text like the label's examples, and -1 for a text like the others. */
  margin: number;
}

export function classify(classifier: Classifier, words: Word[], vector?: Float32Array): Margin[] {
  const { labels, groups, vocabulary, centre, vectorLength, weights } = classifier;
  const offset = centre.map((mean, at) => (vector?.[at] ?? mean) - mean);
  const dense = withLength(offset, vectorLength);
  const scores = scoresOf(weights, { ...sparsePart(vocabulary, termsOf(words, groups)), dense });
  const topic = vector && topicDirection(dense);
  return labels.map((label, at) => ({
    label: label.name,
    isSmall: label.scarcity > 0,
    handicap: handicapOf(label),
    margin: liftedMargin(label, scores[at] ?? 0, topic),
  }));
}

export function sparsePart(vocabulary: Vocabulary, terms: Int32Array): Omit<Row, 'dense'> {
  const positions = new Int32Array(terms.length + 1);
  const values = new Float32Array(terms.length + 1);
  let count = 1;
  // Unknown terms count toward the length, so that a text of mostly strange words scores low for every label.
  let squaredLength = 0;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] ?? 0;
    const place = placeOf(vocabulary, term);
    const value = strengthOf(term) * (vocabulary.rarities[place] ?? 0);
    squaredLength += value * value;
    if (!place) continue;
    positions[count] = place;
    values[count++] = value;
  }
  const length = Math.sqrt(squaredLength);
  for (let at = 1; at < count; at++) values[at] = (values[at] ?? 0) / length;
  values[0] = biasValue;
  return { positions: positions.subarray(0, count), values: values.subarray(0, count) };
}
