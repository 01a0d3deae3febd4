import { Command } from 'commander';

export const exportLearnedCommand = new Command('export-learned')
  .description('write approved skills to skills/ and labelled cases to eval/, for a checkout to keep')
  .argument('[folder]', 'the checkout to write into', '.')
  .option('--demo', 'use the data of the demo')
  .option('--force', 'replace a skill whose files have edits that the desk has not seen')
  .action(async (folder: string, options: { demo?: boolean; force?: boolean }) => {
    const { writeLearned } = await import('./actions/export-learned.ts');
    await writeLearned(folder, options);
  });
