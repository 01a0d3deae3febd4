import { existsSync, readFileSync } from 'node:fs';

/** A signal sent to npm alone does not always reach its script, which would leave a server that nobody holds. */
export function endWithNpm() {
  const atStart = lineage();
  const watch = setInterval(() => {
    if (lineage() === atStart) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

/** The processes above this one, up to npm. Debian's `sh` stays in between, where other shells make way. */
function lineage() {
  const status = `/proc/${process.ppid}/stat`;
  const shellsParent = existsSync(status) && /^\d+ \(sh\) \S (\d+)/.exec(readFileSync(status, 'utf8'))?.[1];
  return `${process.ppid} ${shellsParent}`;
}
