import { fold } from '../language/fold.ts';
import { applyWeights, type Sparse, trainWeights } from './svm.ts';

export interface Classifier {
  labels: string[];
  vocabulary: Map<string, number>;
  rarity: number[];
  weights: Float32Array;
}

function termsOf(text: string): Set<string> {
  const words =
    fold(text.slice(0, 600))
      .replace(/\d/g, '0')
      .match(/\p{Script=Han}|[a-z]+|0+|\?/gu) ?? [];
  const terms = new Set(['']);
  words.forEach((word, at) => {
    terms.add(word).add(`${words[at - 1] ?? '^'} ${word}`);
    for (let start = 0; start + 2 <= word.length; start++) terms.add(`#${`<${word}>`.slice(start, start + 4)}`);
  });
  return terms;
}

function vectorOf(terms: Set<string>, { vocabulary, rarity }: Pick<Classifier, 'vocabulary' | 'rarity'>): Sparse {
  const positions = Int32Array.from([...terms].flatMap((term) => vocabulary.get(term) ?? []));
  const values = Float32Array.from(positions, (position) => rarity[position] ?? 0);
  const length = Math.hypot(...values);
  return { positions, values: values.map((value) => value / length) };
}

export function trainClassifier(examples: { text: string; label: string }[]): Classifier {
  const labels = [...new Set(examples.map(({ label }) => label))];
  const terms = examples.map(({ text }) => termsOf(text));
  const counts = new Map<string, number>();
  for (const term of terms.flatMap((set) => [...set])) counts.set(term, (counts.get(term) ?? 0) + 1);
  const vocabulary = new Map([...counts.keys()].map((term, position) => [term, position]));
  const rarity = [...counts.values()].map((count) => 1 + Math.log(examples.length / count));
  const rows = terms.map((set) => vectorOf(set, { vocabulary, rarity }));
  const classes = examples.map(({ label }) => labels.indexOf(label));
  return { labels, vocabulary, rarity, weights: trainWeights(rows, classes, vocabulary.size, labels.length) };
}

/** Every label with its likelihood, best first. */
export function classify(classifier: Classifier, text: string): { label: string; score: number }[] {
  const margins = applyWeights(classifier.weights, classifier.labels.length, vectorOf(termsOf(text), classifier));
  const odds = margins.map((margin) => Math.exp(5 * margin));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return classifier.labels
    .map((label, at) => ({ label, score: (odds[at] ?? 0) / total }))
    .sort((a, b) => b.score - a.score);
}
