import { type Course, trainClassifier } from './classifier.ts';

export default (course: Course) => trainClassifier(course);
