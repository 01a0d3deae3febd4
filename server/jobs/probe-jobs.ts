import type { Job, JobContext } from './scheduler.ts';

export const probeJobs = (_: JobContext): Job[] => [];
