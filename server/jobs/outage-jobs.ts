import type { Job, JobContext } from './scheduler.ts';

export const outageJobs = (_: JobContext): Job[] => [];
