import { Command } from 'commander';

export const backupCommand = new Command('backup')
  .description('copy the desk, running or not, into one file')
  .argument('[path]', 'a new file, or a folder in which to make one named by the time', '.')
  .option('--demo', 'copy the demo instead')
  .action(async (path: string, { demo = false }: { demo?: boolean }) => {
    const { printBackup } = await import('./actions/backup.ts');
    await printBackup(path, demo);
  });
