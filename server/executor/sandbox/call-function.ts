import { describeFaults, faultsIn } from '../../platform/schema.ts';
import type { Tool } from '../../tools/tool.ts';
import { Permanent } from '../errors-outside.ts';
import { parseForeign } from '../foreign-json.ts';
import { type Job, sandboxLimits } from './job.ts';
import type { SandboxPool } from './pool.ts';

export interface SkillFunction {
  skill: string;
  code: string;
  name: string;
  /** The card's HTTP calls that only read, by their bare names. */
  reads: Map<string, { input: Tool['input']; make(args: Record<string, unknown>): Promise<unknown> }>;
  signal?: AbortSignal;
}

/** No thread waits for the network: a function that needs a reply is run again, from the start, once it has come. */
export async function callFunction(
  pool: SandboxPool,
  { skill, code, name, reads, signal }: SkillFunction,
  args: Record<string, unknown>,
): Promise<unknown> {
  const job: Job = { code, name, args: JSON.stringify(args), calls: [...reads.keys()], replies: new Map() };

  async function answer(request: string) {
    const [call, given] = JSON.parse(request);
    const tool = reads.get(call);
    if (!tool) throw new Permanent('threw', `run.js may not call http.${call}`);
    const faults = faultsIn(tool.input, given);
    if (faults.length > 0) throw new Permanent('threw', `bad arguments for http.${call}: ${describeFaults(faults)}`);
    job.replies.set(request, JSON.stringify(await tool.make(given)));
  }

  for (;;) {
    const verdict = await pool.run(skill, job, signal);
    if (verdict.kind === 'returned') return parseForeign(verdict.json);
    if (verdict.kind === 'failed') throw new Permanent(verdict.code, verdict.message);
    if (job.replies.size + verdict.requests.length > sandboxLimits.httpCalls) {
      throw new Permanent('threw', `made more than ${sandboxLimits.httpCalls} HTTP calls`);
    }
    await Promise.all(verdict.requests.map(answer));
  }
}
