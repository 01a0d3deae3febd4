import { Command } from 'commander';

export const learnCommand = new Command('learn')
  .description('run the nightly job now: draft skills, examples and articles from requests that went wrong')
  .option('--demo', 'use the data of the demo')
  .action(async (options: { demo?: boolean }) => {
    const { printNight } = await import('./actions/learn.ts');
    await printNight(options);
  });
