import { countDays } from '../learning/health/days.ts';
import { isNightDue } from '../learning/night-lease.ts';
import type { Job, JobContext } from './scheduler.ts';

export function learningJobs(context: JobContext): Job[] {
  async function learn(stopping?: AbortSignal) {
    if (!(await isNightDue(context.desk))) return;
    const { runNightIfDue } = await import('../learning/night.ts');
    await runNightIfDue(context, stopping).catch((error) => {
      if (!stopping?.aborted) throw error;
    });
  }
  const count = (stopping?: AbortSignal) => countDays(context.desk, context.understanding.registry, stopping);
  return [
    // It asks all day whether the night is due, which makes up for one that was missed or cut short.
    { name: 'learn', schedule: '*/10 * * * *', run: learn },
    { name: 'count-requests', schedule: '17 * * * *', run: count },
  ];
}
