// A thread for one course. It reads the examples once, and then trains a classifier for each task.
import { workerData } from 'piscina';

import { readWords } from '../language/clauses.ts';
import type { Course } from './course.ts';
import { recall, type Shelf } from './example-cache.ts';
import { fit, type Label, prepare } from './fit.ts';
import { indexWordGroups, termsOf } from './terms.ts';

export interface WorkerOptions {
  course: Course;
  termShelf: Shelf;
}

const material = await readExamples(workerData);

export default (vectors: Int8Array[]) => fit(material, vectors);

async function readExamples({ course, termShelf }: WorkerOptions) {
  const groups = indexWordGroups(course.wordGroups);
  const readAll = (texts: string[]) => texts.map((text) => termsOf(readWords(text), groups));
  const labels: Label[] = [];
  for (const label of course.labels) labels.push({ name: label.name, terms: await recall(termShelf, label, readAll) });
  return prepare(labels, groups);
}
