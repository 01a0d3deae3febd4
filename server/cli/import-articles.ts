import { Command } from 'commander';

export const importArticlesCommand = new Command('import-articles')
  .description('add or update articles from Markdown, HTML or CSV files')
  .argument('<paths...>', 'files or folders')
  .option('--overwrite', 'also replace texts that were edited on the desk')
  .action(async (paths: string[], options: { overwrite?: boolean }) => {
    const { printArticleImport } = await import('./actions/import-articles.ts');
    await printArticleImport(paths, options);
  });
