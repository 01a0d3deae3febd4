// Runs `PROGRAM ARGUMENTS…` until standard input says anything or closes. The system closes that pipe however Deskhand
// ends, so mongod cannot outlive even a `kill -9`.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';

const [program = '', ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'], windowsHide: true });
const stop = () => child.kill('SIGTERM');

child.on('exit', (code) => process.exit(code ?? 1));
child.on('error', (error) => {
  console.error(error.message);
  process.exit(1);
});
process.on('SIGTERM', stop);
process.stdin.on('data', stop).on('close', () => {
  stop();
  // Nobody else is left to delete a scratch database, which takes hundreds of megabytes.
  const scratch = process.env.DESKHAND_SCRATCH_FOLDER;
  if (scratch) process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
});
