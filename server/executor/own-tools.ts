// A card's own calls, `http.NAME` and `run.NAME`, as ordinary tools.
import { oncePer } from '../platform/once-per.ts';
import type { Localized } from '../protocol/basics.ts';
import type { HttpCall, OutsideCard } from '../registry/outside-schema.ts';
import { functionSignature, functionsIn, httpSignature } from '../registry/own-calls.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { told } from './http/claims.ts';
import type { Reply } from './http/send.ts';
import { callFunction, type SkillFunction } from './sandbox/call-function.ts';
import type { SandboxPool } from './sandbox/pool.ts';

export type OutsideSkill = OutsideCard & { title: Localized };

/** Gives the function that makes one declared call, or that stands in for it. */
export type HttpCaller = (
  skill: OutsideSkill,
  name: string,
  call: HttpCall,
) => (context: ToolContext, args: Record<string, unknown>) => Promise<Reply>;

/** Gives each skill's tools, built on first use. */
export const ownTools = (caller: HttpCaller, pool: SandboxPool) =>
  oncePer((skill: OutsideSkill) => build(skill, caller, pool));

function build(skill: OutsideSkill, caller: HttpCaller, pool: SandboxPool): Map<string, Tool> {
  const tools = new Map<string, Tool>();
  const reads = new Map<string, Tool>();
  for (const [name, call] of Object.entries(skill.http ?? {})) {
    const tool = httpTool(call, caller(skill, `http.${name}`, call));
    tools.set(`http.${name}`, tool);
    if (tool.effect === 'read') reads.set(name, tool);
  }
  const { code = '' } = skill;
  for (const name of functionsIn(code)) {
    tools.set(`run.${name}`, {
      ...functionSignature,
      async run(context, args) {
        const target = { skill: skill.name, code, name, reads: boundTo(context, reads), signal: context.signal };
        return { result: await callFunction(pool, target, plain(args)) };
      },
    });
  }
  return tools;
}

const boundTo = (context: ToolContext, reads: Map<string, Tool>): SkillFunction['reads'] =>
  new Map(
    [...reads].map(([name, { input, run }]) => [
      name,
      { input, make: async (args) => (await run(context, args)).result },
    ]),
  );

function httpTool(call: HttpCall, make: ReturnType<HttpCaller>): Tool {
  const signature = httpSignature(call);
  return {
    ...signature,
    async run(context, args) {
      const result = await make(context, plain(args));
      return signature.effect === 'read' ? { result } : { result, change: told(context.desk, context.callId) };
    },
  };
}

/** Integers inside a CEL list or map are BigInts, which JSON lacks. */
export const jsonOf = (value: unknown) =>
  JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? Number(item) : item));

const plain = (args: Record<string, unknown>): Record<string, unknown> => JSON.parse(jsonOf(args));
