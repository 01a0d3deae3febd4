import type { Job, JobContext } from './scheduler.ts';

export const rolloutJobs = (_: JobContext): Job[] => [];
