// Labelled texts to a model, and a text to a margin for each label. It knows nothing of skills.
import { readWords, type Word } from '../language/clauses.ts';
import { type Row, type Svm, scoreAll, sumOfSquares, trainSvm } from './svm.ts';
import { indexWordGroups, type Terms, termsOf, type WordGroups } from './terms.ts';

/** How much it costs to miss an example of a label of the usual size. */
const missCost = 3;
/** The length of the encoder's part of a row. The terms' part has length 1. */
const vectorLength = 0.55;
/** The value of the constant from which each label learns its bias. */
const biasValue = 0.3;
/** An unknown term counts for this share of the rarest known one. */
const unknownShare = 0.7;
/** From 0, where every example counts the same, to 1, where every label does. */
const evenness = 0.8;
/** Added to a label's margin for each factor of e by which it has fewer examples than is usual. */
const scarcityAllowance = 0.1;
/** A label gets its allowance below this share of the usual number of examples. */
const smallShare = 0.5;

export interface Example {
  text: string;
  label: string;
  /** The encoder's vector. Either every example has one, or none has. */
  vector?: Float32Array;
}

export interface Course {
  examples: Example[];
  wordGroups?: Record<string, string[]>;
}

/** How terms and a vector become a row. */
interface Space {
  /** Each term's place among the sparse positions. Place 0 is a constant, from which each label learns its bias. */
  vocabulary: Map<string, number>;
  rarities: Float32Array;
  /** The mean of the examples' vectors; empty without an encoder. */
  centre: Float32Array;
  unknownRarity: number;
}

/** Plain data, so that it can cross threads and be cached. */
export interface Classifier extends Space {
  labels: { name: string; allowance: number }[];
  groups: WordGroups;
  svm: Svm;
}

/** A term that was seen once is mostly noise, but a label with fewer examples than this needs every one. */
const fewExamples = 60;

export function trainClassifier({ examples, wordGroups }: Course): Classifier {
  const groups = indexWordGroups(wordGroups);
  const sizes = tally([examples.map(({ label }) => label)]);
  const sizeOf = (label: string) => sizes.get(label) ?? 1;
  const usualSize = [...sizes.values()].sort((a, b) => a - b)[Math.floor(sizes.size / 2)] ?? 1;
  const read = examples.map((example) => ({ ...example, terms: termsOf(readWords(example.text), groups) }));

  const counts = tally(read.map(({ terms }) => terms.keys()));
  const scarce = tally(read.filter(({ label }) => sizeOf(label) < fewExamples).map(({ terms }) => terms.keys()));
  const kept = [...counts].filter(([term, count]) => count > 1 || scarce.has(term));
  const rarity = (count: number) => 1 + Math.log((examples.length + 1) / (count + 1));
  const space: Space = {
    vocabulary: new Map(kept.map(([term], at) => [term, at + 1])),
    rarities: Float32Array.from([0, ...kept.map(([, count]) => rarity(count))]),
    unknownRarity: unknownShare * rarity(1),
    centre: meanOf(examples.flatMap(({ vector }) => vector ?? [])),
  };

  // A label with few examples holds its own: each of them counts for more, and its margin gets an allowance.
  const names = [...sizes.keys()];
  const labels = names.map((name) => ({
    name,
    allowance: scarcityAllowance * Math.max(0, Math.log((smallShare * usualSize) / sizeOf(name))),
  }));
  const rows = read.map(({ terms, vector, label }) => ({
    ...rowOf(space, terms, vector),
    label: names.indexOf(label),
    cost: missCost * (usualSize / sizeOf(label)) ** evenness,
  }));
  return { ...space, labels, groups, svm: trainSvm(rows, space.centre.length + space.rarities.length, names.length) };
}

export interface Margin {
  label: string;
  /** About 1 for a text like the label's examples, and -1 for a text like the others. */
  margin: number;
}

export function classify(classifier: Classifier, words: Word[], vector?: Float32Array): Margin[] {
  const scores = scoreAll(classifier.svm, rowOf(classifier, termsOf(words, classifier.groups), vector));
  return classifier.labels.map(({ name, allowance }, at) => ({ label: name, margin: (scores[at] ?? 0) + allowance }));
}

function rowOf({ vocabulary, rarities, unknownRarity, centre }: Space, terms: Terms, vector?: Float32Array): Row {
  const [positions, values] = [[centre.length], [0]];
  // Unknown terms count toward the length, so that a text of mostly strange words scores low for every label.
  let squaredLength = 0;
  for (const [term, strength] of terms) {
    const place = vocabulary.get(term);
    const value = strength * (place ? (rarities[place] ?? 0) : unknownRarity);
    squaredLength += value * value;
    if (!place) continue;
    positions.push(centre.length + place);
    values.push(value);
  }
  const length = Math.sqrt(squaredLength) || 1;
  const offset = centre.map((mean, at) => (vector?.[at] ?? mean) - mean);
  const scale = vectorLength / (Math.sqrt(sumOfSquares(offset)) || 1);
  return {
    dense: offset.map((value) => value * scale),
    positions: new Int32Array(positions),
    values: new Float32Array(values.map((value, at) => (at === 0 ? biasValue : value / length))),
  };
}

function tally(lists: Iterable<string>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const list of lists) for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function meanOf(vectors: Float32Array[]): Float32Array {
  return new Float32Array(vectors[0]?.length ?? 0).map(
    (_, at) => vectors.reduce((sum, vector) => sum + (vector[at] ?? 0), 0) / vectors.length,
  );
}
