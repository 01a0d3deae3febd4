import { onTestFinished } from 'vitest';
import { deliveryJobs } from '../../server/jobs/delivery-jobs.ts';
import { createLogger } from '../../server/platform/log.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { openTestDesk } from './desk.ts';
import { startMailServer } from './receivers.ts';

export const publicUrl = 'https://help.example.com';

/** A desk with a mail server, for one test. Its jobs run only when the test says. */
export async function openMailingDesk() {
  const [bench, smtp] = await Promise.all([openTestDesk(), startMailServer()]);
  const { desk } = bench;
  onTestFinished(async () => {
    await Promise.all([desk.connection.close(), smtp.stop()]);
  });
  return {
    ...bench,
    smtp,
    wait: (seconds: number) => bench.setTime(new Date(desk.clock().getTime() + seconds * 1_000).toISOString()),
    /** Starts a server's jobs, and gives the function that runs each of them once. */
    startServer(env: Record<string, string> = { SMTP_URL: smtp.url }) {
      const jobs = deliveryJobs({ desk, settings: readSettings(env), publicUrl, log: createLogger('error') });
      return async () => {
        for (const job of jobs) await job.run();
      };
    },
  };
}
