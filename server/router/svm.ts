/** A point to classify: a dense vector, which may be empty, and after it a sparse one. */
export interface Row {
  dense: Float32Array;
  positions: Int32Array;
  values: Float32Array;
}

export interface LabelledRow extends Row {
  label: number;
}

/** What a class pays for missing one of its own rows, and for claiming one of the others. */
export interface Costs {
  miss: number;
  claim: number;
}

export interface Svm {
  classes: number;
  /** The weight of position p for class c is at `p * classes + c`. */
  weights: Float32Array;
}

interface Lesson {
  row: LabelledRow;
  squaredLength: number;
  /** How hard the row pulls on each class whose margin it is inside: its dual variables. */
  pulls: Map<number, number>;
}

/** Every class starts by turning every row down, which is right for nearly all of them. */
const baseScore = -1.6;
const passes = 7;
/** Scoring a row for every class is the dear part, so the passes in between work on the classes already found. */
const passesBetweenSearches = 3;
const mostNewClasses = 6;

/**
 * Trains a linear SVM for each class against the rest, with the squared hinge loss, by dual coordinate descent. A class
 * scores about 1 on its own rows and -1 on the others. The same rows give the same weights.
 */
export function trainSvm(rows: LabelledRow[], size: number, costs: Costs[]): Svm {
  const classes = costs.length;
  const svm = { classes, weights: new Float32Array(size * classes) };
  const lessons = rows.map(
    (row): Lesson => ({ row, squaredLength: sumOfSquares(row.dense) + sumOfSquares(row.values), pulls: new Map() }),
  );
  const shuffled = seededShuffle();
  for (let pass = 0; pass < passes; pass++) {
    for (const lesson of shuffled(lessons)) {
      if (pass % passesBetweenSearches === 0) findMistakenClasses(svm, lesson);
      learn(svm, lesson, costs);
    }
  }
  return svm;
}

export function scoreAll({ classes, weights }: Svm, { dense, positions, values }: Row): number[] {
  const scores = new Float64Array(classes).fill(baseScore);
  const add = (position: number, value: number) => {
    const offset = position * classes;
    for (let at = 0; at < classes; at++) scores[at] = (scores[at] ?? 0) + (weights[offset + at] ?? 0) * value;
  };
  for (let at = 0; at < dense.length; at++) add(at, dense[at] ?? 0);
  for (let at = 0; at < positions.length; at++) add(positions[at] ?? 0, values[at] ?? 0);
  return [...scores];
}

export const sumOfSquares = (values: Float32Array) => values.reduce((sum, value) => sum + value * value, 0);

function findMistakenClasses(svm: Svm, { row, pulls }: Lesson) {
  const mistaken = scoreAll(svm, row)
    .map((value, label) => ({ label, shortfall: label === row.label ? 1 - value : 1 + value }))
    .filter(({ label, shortfall }) => shortfall > 0 && !pulls.has(label))
    .sort((a, b) => b.shortfall - a.shortfall);
  for (const { label } of mistaken.slice(0, mostNewClasses)) pulls.set(label, 0);
}

function learn(svm: Svm, { row, squaredLength, pulls }: Lesson, costs: Costs[]) {
  for (const [label, before] of pulls) {
    const sign = label === row.label ? 1 : -1;
    const slack = 1 / (2 * (costs[label]?.[sign > 0 ? 'miss' : 'claim'] ?? 1));
    const gradient = sign * score(svm, row, label) - 1 + slack * before;
    const pull = Math.max(0, before - gradient / (squaredLength + slack));
    if (pull !== before) move(svm, row, label, sign * (pull - before));
    if (pull > 0) pulls.set(label, pull);
    else pulls.delete(label);
  }
}

function score({ classes, weights }: Svm, { dense, positions, values }: Row, label: number): number {
  let sum = baseScore;
  for (let at = 0; at < dense.length; at++) sum += (weights[at * classes + label] ?? 0) * (dense[at] ?? 0);
  for (let at = 0; at < positions.length; at++) {
    sum += (weights[(positions[at] ?? 0) * classes + label] ?? 0) * (values[at] ?? 0);
  }
  return sum;
}

function move({ classes, weights }: Svm, { dense, positions, values }: Row, label: number, step: number) {
  const add = (index: number, value: number) => {
    weights[index] = (weights[index] ?? 0) + step * value;
  };
  for (let at = 0; at < dense.length; at++) add(at * classes + label, dense[at] ?? 0);
  for (let at = 0; at < positions.length; at++) add((positions[at] ?? 0) * classes + label, values[at] ?? 0);
}

function seededShuffle() {
  let seed = 1;
  const next = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed;
  };
  return <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, place: next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
}
