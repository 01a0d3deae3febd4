import type { Job, JobContext } from './scheduler.ts';

export const learningJobs = (_: JobContext): Job[] => [];
