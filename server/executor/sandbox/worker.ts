// A sandbox thread. Each job gets a new QuickJS runtime, so nothing of one person's call is left for the next.
import { parentPort } from 'node:worker_threads';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  RELEASE_SYNC,
  Scope,
} from 'quickjs-emscripten';
import { type Job, outOfTime, sandboxLimits, type Verdict } from './job.ts';

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => object };

const pagesInMegabyte = 16;
const stackBytes = 256 * 1_024;

// QuickJS's own memory limit misses large strings and buffers. The size of its memory does not. It starts at that
// size, since the bindings lose their place when it grows during a job, and untouched pages cost nothing.
const pages = sandboxLimits.megabytes * pagesInMegabyte;
const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory }));

/** Runs inside the sandbox. A request with no reply yet never settles: the job is run again once it has one. */
const harness = `async (replyTo, name, args, calls) => {
  const http = {};
  for (const call of JSON.parse(calls)) {
    http[call] = async (given = {}) => {
      const reply = replyTo(JSON.stringify([call, given]));
      return reply ? JSON.parse(reply) : new Promise(() => {});
    };
  }
  const skill = await import('run.js');
  return JSON.stringify(await skill[name](JSON.parse(args), { http })) ?? 'null';
}`;

const threw = (message: string): Verdict => ({ kind: 'failed', code: 'threw', message: message.slice(0, 300) });

function run(job: Job, scope: Scope): Verdict {
  const deadline = performance.now() + sandboxLimits.milliseconds;
  const isLate = () => performance.now() > deadline;
  const runtime = scope.manage(quickJs.newRuntime({ maxStackSizeBytes: stackBytes, interruptHandler: isLate }));
  runtime.setModuleLoader((name) => (name === 'run.js' ? job.code : { error: new Error(`cannot import ${name}`) }));
  const vm = scope.manage(runtime.newContext());

  const requests = new Set<string>();
  const replyTo = vm.newFunction('replyTo', (handle) => {
    const request = vm.getString(handle);
    const reply = job.replies.get(request);
    if (reply === undefined && requests.size <= sandboxLimits.httpCalls) requests.add(request);
    return reply === undefined ? vm.undefined : vm.newString(reply);
  });
  const texts = [job.name, job.args, JSON.stringify(job.calls)].map((text) => vm.newString(text));
  const given = [replyTo, ...texts].map((handle) => scope.manage(handle));
  const start = scope.manage(vm.unwrapResult(vm.evalCode(harness, 'harness.js')));
  const promise = scope.manage(vm.unwrapResult(vm.callFunction(start, vm.undefined, given)));
  scope.manage(runtime.executePendingJobs());

  const state = vm.getPromiseState(promise);
  if (state.type === 'pending') {
    if (isLate()) return outOfTime;
    return requests.size > 0 ? { kind: 'waiting', requests: [...requests] } : threw('awaits what can never happen');
  }
  const handle = scope.manage(state.type === 'fulfilled' ? state.value : state.error);
  if (state.type === 'rejected') return isLate() ? outOfTime : failureOf(vm, handle);
  const json = vm.getString(handle);
  const { resultCharacters } = sandboxLimits;
  return json.length > resultCharacters
    ? threw(`returned more than ${resultCharacters} characters`)
    : { kind: 'returned', json };
}

function failureOf(vm: QuickJSContext, handle: QuickJSHandle): Verdict {
  const error = vm.dump(handle);
  // With no memory left, there may be none for an error either.
  if (error === null || error === '' || error?.message === 'out of memory') {
    return { kind: 'failed', code: 'memory', message: `needed more than ${sandboxLimits.megabytes} MB` };
  }
  const place = /run\.js:\d+/.exec(String(error?.stack))?.[0];
  return threw(`${error?.message ?? error}${place ? ` (${place})` : ''}`);
}

// Anything thrown here ends the thread, and the pool starts another.
parentPort?.on('message', (job: Job) => parentPort?.postMessage(Scope.withScope((scope) => run(job, scope))));
parentPort?.postMessage('ready');
