// LEARNING_SEEDS=1,2,3 chooses the seeds, and LEARNING_SIZES=1000,10000 the sizes of the archive.
import { loadGroundwork } from '../../server/dialog/understanding.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { timeNight } from './learning/growth.ts';
import { simulate } from './learning/simulation.ts';
import { quantile, table } from './measure.ts';
import { benchEnv } from './server.ts';

const numbersIn = (list: string) => list.split(',').filter(Boolean).map(Number);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export async function benchLearning(): Promise<void> {
  const { LEARNING_SEEDS = '1,2,3', LEARNING_SIZES = '1000,10000' } = process.env;
  const groundwork = await loadGroundwork({ encoderDir: readSettings(benchEnv).encoderDir });
  try {
    const row = table('Hidden', 'Seed', 'Found', 'Skill drafts', 'Purity', 'Unseen reached', 'Points lost', 'Which');
    for (const seed of numbersIn(LEARNING_SEEDS)) {
      for (const family of ['services', 'built-in'] as const) {
        const { hidden, found, drafts, purity, reached, lost } = await simulate(groundwork, family, seed);
        const points = (100 * lost).toFixed(2);
        row(
          family,
          `${seed}`,
          `${found} of 5`,
          `${drafts}`,
          percent(purity),
          percent(reached),
          points,
          hidden.join(', '),
        );
      }
    }

    console.log();
    const growthRow = table(
      'Archived',
      'Night, s',
      'Times the first',
      'CPU, s',
      'Times the first',
      'Chat p50, ms',
      'Chat p95, ms',
      'Slowest, ms',
    );
    let first: { milliseconds: number; cpuSeconds: number } | undefined;
    for (const size of numbersIn(LEARNING_SIZES)) {
      const { milliseconds, cpuSeconds, waits } = await timeNight(groundwork, size);
      first ??= { milliseconds, cpuSeconds };
      growthRow(
        size,
        milliseconds / 1000,
        milliseconds / first.milliseconds,
        cpuSeconds,
        cpuSeconds / first.cpuSeconds,
        quantile(waits, 0.5),
        quantile(waits, 0.95),
        Math.max(...waits),
      );
    }
  } finally {
    await groundwork.close();
  }
}
