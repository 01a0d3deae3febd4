import { Command } from 'commander';

export const routeCommand = new Command('route')
  .description('print what chat would do with each case, as one JSON line each')
  .argument('<file>', 'cases, one JSON object a line; - for standard input')
  .action(async (file: string) => {
    const [{ readSettings }, { readCases }, { previewCase, trainedUnderstanding }] = await Promise.all([
      import('../platform/settings.ts'),
      import('../evaluation/cases/read.ts'),
      import('../evaluation/cases/preview.ts'),
    ]);
    const settings = readSettings(process.env);
    const cases = await readCases(file);
    const understanding = await trainedUnderstanding(settings);
    try {
      for (const warning of understanding.warnings) console.error(warning);
      for (const each of cases) {
        const { skills, slots, stage, asked, options } = await previewCase(understanding, each);
        console.log(JSON.stringify({ id: each.id, skills, slots, stage, asked, options }));
      }
    } finally {
      await understanding.close();
    }
  });
