import type { Job, JobContext } from './scheduler.ts';

export const retentionJobs = (_: JobContext): Job[] => [];
