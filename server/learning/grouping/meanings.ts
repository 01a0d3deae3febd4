// The encoder's vectors say what a message is about. Grouping needs what it asks for, so the directions in which the
// examples of one skill differ from each other (the device, the tone, the language) are made to count for less.
import { closeness } from '../../desk/knowledge/meaning.ts';
import type { Language } from '../../protocol/basics.ts';

export interface Encoded {
  language: Language;
  vector: Float32Array;
}

/** Keeps directions in which the examples hardly vary from being blown up. In units of the mean variance. */
const caution = 2;

/** Learns from labelled examples, and gives a text's meaning, of length 1. */
export function learnMeanings(examples: (Encoded & { label: string })[]): (text: Encoded) => Float32Array {
  const width = examples[0]?.vector.length ?? 0;
  const meanOf = (some: Encoded[]) => {
    const mean = new Float32Array(width);
    for (const { vector } of some) addTo(mean, vector, 1 / some.length);
    return mean;
  };
  const centreOf = (language: Language) => {
    const own = examples.filter((example) => example.language === language);
    return meanOf(own.length > 0 ? own : examples);
  };
  const centres = { en: centreOf('en'), zh: centreOf('zh') };
  const labels = new Set(examples.map(({ label }) => label));
  const offsets = [...labels].flatMap((label) => {
    const own = examples.filter((example) => example.label === label);
    const mean = meanOf(own);
    return own.map(({ vector }) => addTo(vector.slice(), mean, -1));
  });
  const factor = factorOfSpread(offsets, width);

  return ({ language, vector }) => {
    const meaning = addTo(vector.slice(), centres[language], -1);
    factor.forEach((row, at) => {
      meaning[at] = ((meaning[at] ?? 0) - closeness(row.subarray(0, at), meaning)) / (row[at] ?? 1);
    });
    const length = Math.sqrt(closeness(meaning, meaning)) || 1;
    return meaning.map((value) => value / length);
  };
}

export function addTo(sum: Float32Array, vector: Float32Array, weight = 1): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] ?? 0) + weight * (vector[at] ?? 0);
  return sum;
}

/** The rows of the Cholesky factor of the offsets' scatter. Dividing by it evens their spread out. */
function factorOfSpread(offsets: Float32Array[], width: number): Float32Array[] {
  const columns = Array.from({ length: width }, (_, at) => Float32Array.from(offsets, (offset) => offset[at] ?? 0));
  const floor = (caution * columns.reduce((sum, column) => sum + closeness(column, column), 0)) / width || 1;
  const rows: Float32Array[] = [];
  for (const [at, column] of columns.entries()) {
    const row = new Float32Array(at + 1);
    rows.forEach((earlier, before) => {
      const scatter = closeness(column, columns[before] ?? column);
      row[before] = (scatter - closeness(earlier.subarray(0, before), row)) / (earlier[before] ?? 1);
    });
    row[at] = Math.sqrt(closeness(column, column) + floor - closeness(row, row));
    rows.push(row);
  }
  return rows;
}
