// Runs `PROGRAM ARGUMENTS…` for as long as standard input stays open. The system closes that pipe however Deskhand
// ends, so mongod cannot outlive even a `kill -9`.
import { spawn } from 'node:child_process';

const [program = '', ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'inherit'], windowsHide: true });
const stop = () => child.kill('SIGTERM');

child.on('exit', (code) => process.exit(code ?? 1));
child.on('error', (error) => {
  console.error(error.message);
  process.exit(1);
});
process.on('SIGTERM', stop);
process.stdin.on('close', stop).resume();
