import { resolve } from 'node:path';

import { Command, Option } from 'commander';

interface EvalOptions {
  cases?: string;
  json?: boolean;
  report: string;
  updateBaseline?: boolean;
}

export const evalCommand = new Command('eval')
  .description('score labelled cases, golden cases and conversations; exit 1 below the release gate')
  .option('--cases <file>', 'score only these cases; - for standard input')
  .option('--json', 'print the result as JSON')
  .option('--report <file>', 'where to write the HTML report', 'eval-report.html')
  .addOption(new Option('--update-baseline', 'keep this result as the one to compare with').conflicts('cases'))
  .action(async ({ cases, json, report, updateBaseline }: EvalOptions) => {
    const [{ readSettings }, { evaluate }, { saveBaseline }, { asText }, { saveHtml }] = await Promise.all([
      import('../platform/settings.ts'),
      import('../evaluation/evaluate.ts'),
      import('../evaluation/baseline.ts'),
      import('../evaluation/report/text.ts'),
      import('../evaluation/report/html.ts'),
    ]);
    const [{ people }, { seedDemo }] = await Promise.all([import('../demo/company.ts'), import('../demo/seed.ts')]);
    const evaluation = await evaluate(readSettings(process.env), { people, seed: seedDemo }, cases);
    console.log(json ? JSON.stringify(evaluation, null, 2) : asText(evaluation));
    if (updateBaseline) await saveBaseline(evaluation);
    await saveHtml(evaluation, report);
    console.error(`The report, with its confusion matrix, is in ${resolve(report)}`);
    if (!evaluation.passed) process.exitCode = 1;
  });
