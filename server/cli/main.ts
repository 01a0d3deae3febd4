#!/usr/bin/env node
// Commands import their heavy modules when they run, so that --help is instant.
import { readFileSync } from 'node:fs';

import { Command } from 'commander';

import { nearMisses, readEnvFile } from '../platform/env-file.ts';
import { Refusal, SetupError } from '../platform/errors.ts';
import { packagePath } from '../platform/paths.ts';
import { backupCommand } from './backup.ts';
import { doctorCommand } from './doctor.ts';
import { evalCommand } from './eval.ts';
import { exportLearnedCommand } from './export-learned.ts';
import { exportPersonCommand } from './export-person.ts';
import { exportTrainingCommand } from './export-training.ts';
import { importCommand } from './import.ts';
import { importArticlesCommand } from './import-articles.ts';
import { inviteCommand } from './invite.ts';
import { learnCommand } from './learn.ts';
import { packCommand } from './pack.ts';
import { restoreCommand } from './restore.ts';
import { routeCommand } from './route.ts';
import { skillCommand } from './skill.ts';
import { startCommand } from './start.ts';

const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

const program = new Command('deskhand')
  .description(description)
  .version(version)
  .addHelpText('after', '\nSettings come from the environment and from .env: see docs/running.md.')
  .hook('preAction', () => {
    const variables = readEnvFile('.env');
    for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
    for (const name of nearMisses(Object.keys(variables))) {
      console.error(`Warning: ${name} in .env is not a setting, so it does nothing. docs/running.md lists them.`);
    }
  });
const commands = [
  startCommand,
  doctorCommand,
  inviteCommand,
  importCommand,
  importArticlesCommand,
  exportPersonCommand,
  backupCommand,
  restoreCommand,
  skillCommand,
  packCommand,
  learnCommand,
  exportTrainingCommand,
  exportLearnedCommand,
  routeCommand,
  evalCommand,
];
for (const command of commands) program.addCommand(command);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError || error instanceof Refusal ? error.message : error);
  process.exit(1);
}
