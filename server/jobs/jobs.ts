import { deliveryJobs } from './delivery-jobs.ts';
import { handoffJobs } from './handoff-jobs.ts';
import { outageJobs } from './outage-jobs.ts';
import { type JobContext, schedule } from './scheduler.ts';
import { ticketJobs } from './ticket-jobs.ts';

export const startJobs = (context: JobContext) =>
  schedule(
    context,
    [ticketJobs, deliveryJobs, outageJobs, handoffJobs].flatMap((jobs) => jobs(context)),
  );
