import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A program that the run starts, kills and starts again. Its output is added to `logFile`. */
export function restartable(program: string, args: string[], logFile: string, env?: NodeJS.ProcessEnv) {
  function launch() {
    const output = openSync(logFile, 'a');
    const child = spawn(program, args, { env, stdio: ['ignore', output, output] });
    closeSync(output);
    const kill = () => child.kill('SIGKILL');
    process.on('exit', kill);
    const exited = once(child, 'exit').finally(() => process.off('exit', kill));
    return { child, exited };
  }
  let running = launch();

  return {
    logFile,
    isRunning: () => running.child.exitCode === null && running.child.signalCode === null,
    signal: (signal: NodeJS.Signals) => running.child.kill(signal),
    /** Gives the exit code, which is null if the signal itself ended it. */
    async end(signal: NodeJS.Signals): Promise<number | null> {
      running.child.kill(signal);
      return (await running.exited)[0];
    },
    restart() {
      running = launch();
    },
  };
}

/** Asks until the answer is something. An error counts as "not yet". */
export async function until<Found>(what: string, look: () => Promise<Found | false | undefined>, seconds = 180) {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    const found = await look().catch(() => undefined);
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Waited ${seconds} seconds for ${what}.`);
}
