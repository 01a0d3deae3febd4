import type { Job, JobContext } from './scheduler.ts';

export const deliveryJobs = (_: JobContext): Job[] => [];
