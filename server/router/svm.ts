// Trains a linear SVM for each class against the rest, with the squared hinge loss, by dual coordinate descent.

import { dot } from '../platform/vectors.ts';
import { type Matrix, zeros } from './matrix.ts';
import { baseScore, pack, type Row, type Weights } from './weights.ts';

export interface LabelledRow extends Omit<Row, 'dense'> {
  /** Where its dense part is in the training's `dense` matrix. */
  index: number;
  label: number;
  /** Sets the row's turn in each pass, so that adding other rows leaves the order of the old ones alone. */
  seed: number;
}

/** What a class pays for missing one of its own rows, and for claiming one of the others. */
export interface Costs {
  miss: number;
  claim: number;
}

export interface Lesson {
  row: LabelledRow;
  squaredLength: number;
  /** How hard the row pulls on each class whose margin it is inside: its dual variables. */
  pulls: Map<number, number>;
  /** Each class's score for the row, as last worked out. */
  scores: number[];
}

export interface Training {
  /** Begins with a row of weights for each class. The dense parts of the rows to learn come after them. */
  dense: Matrix;
  /** A row of weights for each of `size` positions, with a column for each class, and a last row for sums. */
  sparse: Matrix;
  size: number;
  costs: Costs[];
  lessons: Lesson[];
  passes: number;
}

const mostNewClasses = 6;

export function startTraining(rows: LabelledRow[], dense: Matrix, size: number, costs: Costs[]): Training {
  const lessons = rows.map((row) => ({
    row,
    squaredLength: dense.dot(row.index, row.index) + dot(row.values, row.values),
    pulls: new Map(),
    scores: costs.map(() => baseScore),
  }));
  return { dense, sparse: zeros(size + 1, costs.length), size, costs, lessons, passes: 0 };
}

export function weightsOf({ dense, sparse, size, costs }: Training): Weights {
  const ofEachClass = costs.map((_, label) => dense.row(label).slice());
  return pack(ofEachClass, sparse, size);
}

/**
 * Goes through the lessons twice. Scoring a row for every class is the dear part, so the second pass works on the
 * classes already found. A class comes to score about 1 on its own rows and -1 on the others.
 */
export function study(training: Training): void {
  for (const lesson of nextPass(training)) {
    scoreAll(training, lesson);
    findMistakenClasses(lesson);
    learn(training, lesson);
  }
  for (const lesson of nextPass(training)) {
    for (const label of lesson.pulls.keys()) lesson.scores[label] = score(training, lesson.row, label);
    learn(training, lesson);
  }
}

/** Takes lessons out, with all that they taught. */
export function forget(training: Training, unwanted: Set<Lesson>): void {
  for (const { row, pulls } of unwanted) {
    for (const [label, pull] of pulls) move(training, row, label, -signOf(row, label) * pull);
  }
  training.lessons = training.lessons.filter((lesson) => !unwanted.has(lesson));
}

const signOf = (row: LabelledRow, label: number) => (label === row.label ? 1 : -1);

function nextPass(training: Training): Lesson[] {
  const stir = Math.imul(2 * ++training.passes + 1, 0x9e3779b1);
  return training.lessons.sort((a, b) => Math.imul(a.row.seed, stir) - Math.imul(b.row.seed, stir));
}

function findMistakenClasses({ row, pulls, scores }: Lesson) {
  const shortfall = (label: number) => 1 - signOf(row, label) * (scores[label] ?? 0);
  const mistaken: number[] = [];
  for (let label = 0; label < scores.length; label++) {
    if (shortfall(label) > 0 && !pulls.has(label)) mistaken.push(label);
  }
  mistaken.sort((a, b) => shortfall(b) - shortfall(a));
  for (const label of mistaken.slice(0, mostNewClasses)) pulls.set(label, 0);
}

function learn(training: Training, { row, squaredLength, pulls, scores }: Lesson) {
  pulls.forEach((before, label) => {
    const sign = signOf(row, label);
    const { miss = 1, claim = 1 } = training.costs[label] ?? {};
    const slack = 1 / (2 * (sign > 0 ? miss : claim));
    const gradient = sign * (scores[label] ?? 0) - 1 + slack * before;
    const pull = Math.max(0, before - gradient / (squaredLength + slack));
    if (pull !== before) move(training, row, label, sign * (pull - before));
    if (pull > 0) pulls.set(label, pull);
    else pulls.delete(label);
  });
}

function scoreAll({ dense, sparse, size: sumsIndex }: Training, { row, scores }: Lesson) {
  const { index, positions, values } = row;
  const sums = sparse.row(sumsIndex).fill(baseScore);
  for (let at = 0; at < positions.length; at++) sparse.addScaled(sumsIndex, positions[at] ?? 0, values[at] ?? 0);
  for (let label = 0; label < scores.length; label++) scores[label] = (sums[label] ?? 0) + dense.dot(label, index);
}

function score({ dense, sparse }: Training, { index, positions, values }: LabelledRow, label: number): number {
  const { values: weights, stride } = sparse;
  let sum = baseScore + dense.dot(label, index);
  for (let at = 0; at < positions.length; at++) {
    sum += (weights[(positions[at] ?? 0) * stride + label] ?? 0) * (values[at] ?? 0);
  }
  return sum;
}

function move({ dense, sparse }: Training, { index, positions, values }: LabelledRow, label: number, step: number) {
  const { values: weights, stride } = sparse;
  dense.addScaled(label, index, step);
  for (let at = 0; at < positions.length; at++) {
    const place = (positions[at] ?? 0) * stride + label;
    weights[place] = (weights[place] ?? 0) + step * (values[at] ?? 0);
  }
}
