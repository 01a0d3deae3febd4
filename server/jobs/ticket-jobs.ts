import type { Job, JobContext } from './scheduler.ts';

export const ticketJobs = (_: JobContext): Job[] => [];
