import { Command } from 'commander';

export interface RestoreFlags {
  check?: boolean;
  replace?: boolean;
  whileRunning?: boolean;
  demo?: boolean;
}

export const restoreCommand = new Command('restore')
  .description('bring a desk back from a backup')
  .argument('<file>')
  .option('--check', 'only check that the file is whole')
  .option('--replace', 'delete the data that the desk has now')
  .option('--while-running', 'go on although servers are running; restart them afterwards')
  .option('--demo', 'restore into the demo, where anyone can sign in as anyone')
  .action(async (file: string, flags: RestoreFlags) => {
    const { printRestore } = await import('./actions/backup.ts');
    await printRestore(file, flags);
  });
