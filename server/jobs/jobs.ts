import { deliveryJobs } from './delivery-jobs.ts';
import { handoffJobs } from './handoff-jobs.ts';
import { learningJobs } from './learning-jobs.ts';
import { outageJobs } from './outage-jobs.ts';
import { probeJobs } from './probe-jobs.ts';
import { retentionJobs } from './retention-jobs.ts';
import { rolloutJobs } from './rollout-jobs.ts';
import { type JobContext, schedule } from './scheduler.ts';
import { ticketJobs } from './ticket-jobs.ts';

export const startJobs = (context: JobContext) =>
  schedule(
    context,
    [ticketJobs, deliveryJobs, outageJobs, handoffJobs, probeJobs, rolloutJobs, learningJobs, retentionJobs].flatMap(
      (jobs) => jobs(context),
    ),
  );
