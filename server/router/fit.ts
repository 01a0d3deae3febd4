// Labelled examples to a classifier. The same examples give the same one, whatever was trained before.
import { type Classifier, sparsePart } from './classifier.ts';
import { vectorScale } from './example-cache.ts';
import { type Matrix, zeros } from './matrix.ts';
import { costsOf, overruled, standingsOf, topicDirection } from './small-labels.ts';
import { forget, type LabelledRow, startTraining, study, weightsOf } from './svm.ts';
import type { WordGroups } from './terms.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

export interface Label {
  name: string;
  /** Each example's terms. */
  terms: Int32Array[];
}

/** What both stages learn from the examples' words. */
export interface Material {
  labels: { name: string; count: number }[];
  groups: WordGroups;
  vocabulary: Vocabulary;
  rows: LabelledRow[];
}

/** A label with fewer examples than this needs every one of its terms. */
const fewExamples = 60;

export function prepare(labels: Label[], groups: WordGroups): Material {
  const examples = labels.flatMap(({ terms }, label) =>
    terms.map((own) => ({ label, terms: own, needsAll: terms.length < fewExamples })),
  );
  const vocabulary = vocabularyOf(examples);
  const rows = examples.map(({ label, terms }, at) => {
    const { positions, values } = sparsePart(vocabulary, terms);
    return { label, index: labels.length + at, positions, values, seed: sumOf(terms) };
  });
  return { labels: labels.map(({ name, terms }) => ({ name, count: terms.length })), groups, vocabulary, rows };
}

/** `vectors` holds the encoder's vector of each row, times `vectorScale`, or none at all. */
export function fit({ labels, groups, vocabulary, rows }: Material, vectors: Int8Array[]): Classifier {
  const dense = zeros(labels.length + rows.length + 1, vectors[0]?.length ?? 0);
  for (const [at, { index }] of rows.entries()) dense.row(index).set(vectors[at] ?? []);
  // The fewer the examples, the more the encoder knows that they do not.
  const vectorLength = labels.every(({ count }) => count < 2 * fewExamples) ? 1.2 : 0.6;
  const centre = centreAndScale(dense, rows, vectorLength).map((value) => value / vectorScale);

  const standings = standingsOf(labels);
  for (const { label, index } of rows) {
    const standing = standings[label];
    if (standing?.scarcity && centre.length > 0) standing.topics.push(topicDirection(dense.row(index)));
  }

  const training = startTraining(rows, dense, vocabulary.rarities.length, standings.map(costsOf));
  study(training);
  forget(training, overruled(training.lessons, standings));
  study(training);
  return { labels: standings, groups, vocabulary, centre, vectorLength, weights: weightsOf(training) };
}

/** Moves the rows so that their mean is zero, and gives each the same length. The mean is left in the last row. */
function centreAndScale(dense: Matrix, rows: LabelledRow[], length: number): Float32Array {
  const mean = dense.values.length / dense.stride - 1;
  for (const { index } of rows) dense.addScaled(mean, index, 1 / rows.length);
  for (const { index } of rows) {
    dense.addScaled(index, mean, -1);
    dense.addScaled(index, index, length / Math.sqrt(dense.dot(index, index) || 1) - 1);
  }
  return dense.row(mean);
}

function sumOf(terms: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < terms.length; at++) sum = (sum + (terms[at] ?? 0)) | 0;
  return sum;
}
