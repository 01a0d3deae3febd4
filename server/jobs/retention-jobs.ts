import { carryOutErasures } from '../operations/privacy/erasure/carry-out.ts';
import { expireOldData } from '../operations/privacy/retention/expire.ts';
import type { Job, JobContext } from './scheduler.ts';

export const retentionJobs = ({ desk }: JobContext): Job[] => [
  { name: 'expire old data', schedule: '17 * * * *', run: (stopping) => expireOldData(desk, stopping) },
  {
    name: 'erase people',
    schedule: '*/10 * * * * *',
    run: (stopping) =>
      carryOutErasures(desk, stopping).catch((error) => {
        if (!stopping?.aborted) throw error;
      }),
  },
];
