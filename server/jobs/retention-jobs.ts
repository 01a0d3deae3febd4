import { countDays } from '../learning/health/days.ts';
import { carryOutErasures } from '../operations/privacy/erasure/carry-out.ts';
import { expireOldData } from '../operations/privacy/retention/expire.ts';
import type { Job, JobContext } from './scheduler.ts';

export const retentionJobs = ({ desk, understanding }: JobContext): Job[] => [
  {
    name: 'expire old data',
    schedule: '41 * * * *',
    async run(stopping) {
      // Skill health is counted from turns, so that comes first.
      await countDays(desk, understanding.registry, stopping);
      await expireOldData(desk, stopping);
    },
  },
  {
    name: 'erase people',
    schedule: '*/10 * * * * *',
    run: (stopping) =>
      carryOutErasures(desk, stopping).catch((error) => {
        if (!stopping?.aborted) throw error;
      }),
  },
];
