// Threads that run skills' code. None exists until some skill has code.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import { packagePath } from '../../platform/paths.ts';
import { type Job, outOfTime, sandboxLimits, type Verdict } from './job.ts';

const threadCount = 2;

interface Thread {
  worker: Worker;
  ready: Promise<unknown>;
  retirement?: NodeJS.Timeout;
}

export class SandboxPool {
  readonly #idle: Thread[] = [];
  readonly #workers = new Set<Worker>();
  readonly #seats = pLimit(threadCount);
  /** A skill has one thread at a time, so that however often it hangs, the others have one left. */
  readonly #lanes = new Map<string, LimitFunction>();
  readonly #idleMilliseconds?: number;
  #isClosed = false;

  /** With `idleMilliseconds`, threads end by themselves and the pool need not be closed. */
  constructor({ idleMilliseconds }: { idleMilliseconds?: number } = {}) {
    this.#idleMilliseconds = idleMilliseconds;
  }

  get threads(): number {
    return this.#workers.size;
  }

  warm(): void {
    if (this.threads === 0 && !this.#isClosed) this.#rest(this.#start());
  }

  run(skill: string, job: Job, signal?: AbortSignal): Promise<Verdict> {
    const lane = this.#lanes.get(skill) ?? pLimit(1);
    this.#lanes.set(skill, lane);
    return lane(() => this.#seats(() => this.#runNow(job, signal)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#workers].map((worker) => this.#end(worker)));
  }

  async #runNow(job: Job, signal?: AbortSignal): Promise<Verdict> {
    if (signal?.aborted) return { kind: 'failed', code: 'time', message: 'waited too long for a thread' };
    if (this.#isClosed) throw new Error('The sandbox has been closed.');
    const thread = this.#idle.pop() ?? this.#start();
    clearTimeout(thread.retirement);
    thread.worker.ref();
    const verdict = await thread.ready.then(() => verdictOf(thread.worker, job)).catch(crashed);
    if (verdict.kind !== 'failed' || verdict.code === 'threw') {
      this.#rest(thread);
    } else {
      // After a limit, nothing in the thread's memory can be trusted.
      void this.#end(thread.worker);
      this.warm();
    }
    return verdict;
  }

  #start(): Thread {
    const file = packagePath('dist/server/executor/sandbox/worker.js');
    const worker = new Worker(file, { env: {}, execArgv: [], resourceLimits: { maxOldGenerationSizeMb: 128 } });
    this.#workers.add(worker.on('error', () => this.#end(worker)));
    const ready = once(worker, 'message');
    // A thread that cannot start fails the job that waits for it, and there may be none.
    ready.catch(() => undefined);
    return { worker, ready };
  }

  #rest(thread: Thread): void {
    thread.worker.unref();
    this.#idle.push(thread);
    if (this.#idleMilliseconds === undefined) return;
    thread.retirement = setTimeout(() => this.#end(thread.worker), this.#idleMilliseconds).unref();
  }

  #end(worker: Worker): Promise<unknown> {
    const index = this.#idle.findIndex((thread) => thread.worker === worker);
    if (index >= 0) this.#idle.splice(index, 1);
    this.#workers.delete(worker);
    return worker.terminate();
  }
}

async function verdictOf(worker: Worker, job: Job): Promise<Verdict> {
  const lastResort = new AbortController();
  // An answer that arrived while the server was busy is read before the thread is given up.
  const timer = setTimeout(() => setImmediate(() => lastResort.abort()), sandboxLimits.lastResortMilliseconds);
  try {
    worker.postMessage(job);
    const [verdict] = await once(worker, 'message', { signal: lastResort.signal });
    return verdict;
  } catch (error) {
    if (lastResort.signal.aborted) return outOfTime;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

const crashed = (error: unknown): Verdict => ({
  kind: 'failed',
  code: 'crashed',
  message: `crashed its sandbox: ${String(error).slice(0, 200)}`,
});
