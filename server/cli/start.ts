import { Command } from 'commander';

import type { Deskhand } from '../api/app.ts';

export const startCommand = new Command('start')
  .description('run the desk')
  .option('--demo', 'with a sample company and one-click sign-in, on this machine only')
  .option('--watch', 'reload skills as their files are saved, as the demo always does')
  .action(async ({ demo = false, watch = demo }: { demo?: boolean; watch?: boolean }) => {
    const { readSettings } = await import('../platform/settings.ts');
    const settings = readSettings(process.env);
    console.error('Starting Deskhand…');
    const { startDeskhand } = await import('../api/app.ts');
    const deskhand = await startDeskhand({ settings, demo, onReload: watch ? console.error : undefined });

    stopOnSignal(deskhand);
    for (const warning of deskhand.warnings) console.error(`Warning: ${warning}`);
    console.log(`\nDeskhand is running at ${deskhand.url}`);
    if (demo) console.log('This is the demo: open that address on this machine, and pick someone to sign in as.');
    else if (settings.publicUrl) console.log(`People reach it at ${settings.publicUrl}`);
    if (deskhand.firstOperatorLink) {
      console.log(`\nThis link works once, and makes you the first operator:\n${deskhand.firstOperatorLink}`);
    }
  });

const secondsToStop = 30;

function stopOnSignal(deskhand: Deskhand) {
  let isStopping = false;
  async function stop() {
    // One Ctrl+C arrives twice under npm: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    console.error('Stopping…');
    setTimeout(() => process.exit(1), secondsToStop * 1000);
    await deskhand.close();
    process.exit();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}
