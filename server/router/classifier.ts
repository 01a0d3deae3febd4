// Labelled texts to a model, and a text to a margin for each label. It knows nothing of skills.
import { readWords, type Word } from '../language/clauses.ts';
import { type Costs, type Row, type Svm, scoreAll, sumOfSquares, trainSvm } from './svm.ts';
import { indexWordGroups, type Terms, termsOf, type WordGroups } from './terms.ts';

/** The value of the constant from which each label learns its bias. */
const biasValue = 0.3;
/** An unknown term counts for this share of the rarest known one. */
const unknownShare = 0.7;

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
  vocabulary: Map<number, number>;
  /** By place. The first is that of unknown terms. */
  rarities: Float32Array;
  /** The mean of the examples' vectors; empty without an encoder. */
  centre: Float32Array;
  /** The length of the encoder's part of a row, beside the terms' part of length 1. */
  vectorLength: number;
}

/** Plain data, so that it can cross threads and be cached. */
export interface Classifier extends Space {
  labels: { name: string; allowance: number }[];
  groups: WordGroups;
  svm: Svm;
}

/** A term of one text. Place 0 means that it is not in the vocabulary. */
interface PlacedTerm {
  place: number;
  strength: number;
}

interface CountedTerm extends PlacedTerm {
  count: number;
  isKept: boolean;
}

/** A term that was seen once is mostly noise, but a label with fewer examples than this needs every one. */
const fewExamples = 60;

export function trainClassifier({ examples, wordGroups }: Course): Classifier {
  const groups = indexWordGroups(wordGroups);
  const sizes = new Map<string, number>();
  for (const { label } of examples) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  const sizeOf = (label: string) => sizes.get(label) ?? 1;
  const usualSize = [...sizes.values()].sort((a, b) => a - b)[Math.floor(sizes.size / 2)] ?? 1;

  const census = new Map<number, CountedTerm>();
  const read = examples.map((example) => {
    const terms = termsOf(readWords(example.text), groups);
    return { ...example, terms: countTerms(census, terms, sizeOf(example.label) < fewExamples) };
  });
  const space = {
    ...vocabularyOf(census, examples.length),
    centre: meanOf(examples.flatMap(({ vector }) => vector ?? [])),
    // The fewer the examples, the more the encoder knows that they do not.
    vectorLength: usualSize < fewExamples ? 1.2 : 0.6,
  };

  const names = [...sizes.keys()];
  const standings = names.map((name) => standingOf(sizeOf(name) / usualSize));
  const labels = names.map((name, at) => ({ name, allowance: standings[at]?.allowance ?? 0 }));
  const rows = read.map(({ terms, vector, label }) => ({
    ...rowOf(space, terms, vector),
    label: names.indexOf(label),
  }));
  return { ...space, labels, groups, svm: trainSvm(rows, space.centre.length + space.rarities.length, standings) };
}

/**
 * Lets a label with few examples hold its own: it pays more for a miss and less for a false claim. It has also seen
 * too few wordings to score new ones highly, so its margin gets an allowance. `size` is 1 for a label of the usual size.
 */
function standingOf(size: number): Costs & { allowance: number } {
  const plenty = Math.min(1, 2 * size);
  return { miss: 3 / size ** 0.8, claim: 2 * plenty ** 1.5, allowance: -0.18 * Math.log(plenty) };
}

export interface Margin {
  label: string;
  /** About 1 for a text like the label's examples, and -1 for a text like the others. */
  margin: number;
}

export function classify(classifier: Classifier, words: Word[], vector?: Float32Array): Margin[] {
  const { groups, vocabulary, svm, labels } = classifier;
  const terms: PlacedTerm[] = [];
  termsOf(words, groups).forEach((strength, hash) => {
    terms.push({ place: vocabulary.get(hash) ?? 0, strength });
  });
  const scores = scoreAll(svm, rowOf(classifier, terms, vector));
  return labels.map(({ name, allowance }, at) => ({ label: name, margin: (scores[at] ?? 0) + allowance }));
}

/** Examples share one record for each term, so that placing it in the vocabulary later places it in all of them. */
function countTerms(census: Map<number, CountedTerm>, terms: Terms, keepAll: boolean): CountedTerm[] {
  const counted: CountedTerm[] = [];
  terms.forEach((strength, hash) => {
    const term = census.get(hash) ?? { place: 0, strength, count: 0, isKept: false };
    if (++term.count === 1) census.set(hash, term);
    term.isKept ||= keepAll || term.count > 1;
    counted.push(term);
  });
  return counted;
}

function vocabularyOf(census: Map<number, CountedTerm>, exampleCount: number): Pick<Space, 'vocabulary' | 'rarities'> {
  const rarity = (count: number) => 1 + Math.log((exampleCount + 1) / (count + 1));
  const vocabulary = new Map<number, number>();
  const rarities = [unknownShare * rarity(1)];
  for (const [hash, term] of census) {
    if (!term.isKept) continue;
    term.place = rarities.length;
    vocabulary.set(hash, term.place);
    rarities.push(rarity(term.count));
  }
  return { vocabulary, rarities: new Float32Array(rarities) };
}

function rowOf({ rarities, centre, vectorLength }: Space, terms: PlacedTerm[], vector?: Float32Array): Row {
  const [positions, values] = [[centre.length], [0]];
  // Unknown terms count toward the length, so that a text of mostly strange words scores low for every label.
  let squaredLength = 0;
  for (const { place, strength } of terms) {
    const value = strength * (rarities[place] ?? 0);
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

function meanOf(vectors: Float32Array[]): Float32Array {
  return new Float32Array(vectors[0]?.length ?? 0).map(
    (_, at) => vectors.reduce((sum, vector) => sum + (vector[at] ?? 0), 0) / vectors.length,
  );
}
