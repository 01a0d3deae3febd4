import { rollBackBadCanaries } from '../catalog/canaries.ts';
import type { Job, JobContext } from './scheduler.ts';

export const rolloutJobs = ({ desk, catalog }: JobContext): Job[] => [
  { name: 'canaries', schedule: '*/30 * * * * *', run: () => rollBackBadCanaries(desk, catalog) },
];
