import type { Job, JobContext } from './scheduler.ts';

export const handoffJobs = (_: JobContext): Job[] => [];
