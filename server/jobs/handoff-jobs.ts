import { settleLapses } from '../desk/handoffs/lapses.ts';
import type { Job, JobContext } from './scheduler.ts';

export const handoffJobs = ({ desk }: JobContext): Job[] => [
  { name: 'settle hand-offs', schedule: '*/5 * * * * *', run: () => settleLapses(desk) },
];
