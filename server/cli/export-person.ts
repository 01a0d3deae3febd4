import { Command } from 'commander';

export interface ExportOptions {
  withNotes?: boolean;
  demo?: boolean;
}

export const exportPersonCommand = new Command('export-person')
  .description("save one person's data, files included, as a ZIP file")
  .argument('<email>')
  .argument('[file]', 'a new file (default: deskhand-NAME.zip)')
  .option('--with-notes', 'add the internal notes on their tickets')
  .option('--demo', 'read the demo instead')
  .action(async (email: string, file: string | undefined, options: ExportOptions) => {
    const { saveExport } = await import('./actions/export-person.ts');
    await saveExport(email, file, options);
  });
