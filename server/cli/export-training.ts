import { Command } from 'commander';

export const exportTrainingCommand = new Command('export-training')
  .description("write the five busiest skills' requests, masked, in OpenAI's format for fine-tuning")
  .argument('<file>', 'a new file, such as training.jsonl')
  .option('--demo', 'use the data of the demo')
  .action(async (file: string, options: { demo?: boolean }) => {
    const { printTraining } = await import('./actions/export-training.ts');
    await printTraining(file, options);
  });
