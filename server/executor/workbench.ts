// All that a run is handed. It reaches nothing else.
import type { Precondition, Step } from '../registry/card-schema.ts';
import type { Planner } from '../registry/planner.ts';
import type { Registry } from '../registry/registry.ts';
import type { Skill } from '../registry/skill.ts';
import type { Tool, ToolContext, ToolOutcome } from '../tools/tool.ts';
import type { Secrecy } from './secrecy.ts';

/** One call of a tool, with its arguments checked. */
export interface Call {
  skill: Skill;
  step: Step | Precondition;
  name: string;
  tool: Tool;
  args: Record<string, unknown>;
  context: ToolContext;
}

/** Stands between a run and a tool. It may answer by itself, or `proceed`. */
export type Intercept = (call: Call, proceed: () => Promise<ToolOutcome>) => Promise<ToolOutcome>;

/** What reaches beyond the desk. */
export interface Outside {
  /** The card's own tools: `http.NAME` and `run.NAME`. */
  toolsOf(skill: Skill): Map<string, Tool>;
  /** The cache of reads. */
  around: Intercept;
  /** Its probes are failing. */
  isFailing(skill: Skill): boolean;
}

export interface Workbench {
  tools: Map<string, Tool>;
  /** Where called skills are found. */
  skills: Pick<Registry, 'find' | 'isOff'>;
  context(): ToolContext;
  secrecy: Secrecy;
  /** Absent without a language model. */
  planner?: Planner;
  /** Saved results are cut and redacted, so they are not held to their schemas again. */
  replaying?: true;
  outside?: Outside;
  /** Every call passes through it first, so that a trial or a replay can stand in for tools. */
  intercept?: Intercept;
  /** Called before each tool, so that it sees what earlier steps wrote. */
  settle(): Promise<void>;
  /** Takes a write, to be committed by the caller. */
  stage(outcome: ToolOutcome): void;
}
