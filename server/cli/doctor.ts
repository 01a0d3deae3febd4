import { Command } from 'commander';

import type { Diagnosis } from '../operations/doctor/doctor.ts';

export const doctorCommand = new Command('doctor')
  .description('check settings, database, models, mail, sign-in and skills; exits 1 if there is a problem')
  .option('--json', 'print the findings as JSON')
  .action(async ({ json }: { json?: boolean }) => {
    const { diagnose } = await import('../operations/doctor/doctor.ts');
    const findings: Diagnosis[] = [];
    for await (const finding of diagnose(process.env)) {
      findings.push(finding);
      if (!json) console.log(describe(finding));
    }
    const problems = findings.filter(({ status }) => status === 'problem').length;
    if (json) console.log(JSON.stringify({ ok: problems === 0, findings }, null, 2));
    else console.log(problems === 0 ? '\nNo problems.' : `\nProblems: ${problems}.`);
    if (problems > 0) process.exitCode = 1;
  });

function describe(finding: Diagnosis) {
  const start = finding.status.padEnd(9) + finding.area.padEnd(16);
  return start + finding.message + ('advice' in finding ? `\n${' '.repeat(start.length)}→ ${finding.advice}` : '');
}
