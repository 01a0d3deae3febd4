import Type, { type Static, type TObject, type TProperties, type TSchema } from 'typebox';
import type { Actor, Change } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import type { Ask } from '../platform/llm.ts';
import type { ConversationOutcome } from '../protocol/chat.ts';
import type { Line } from '../protocol/handoffs.ts';
import type { Person } from '../protocol/people.ts';

export interface ToolContext {
  desk: Desk;
  actor: Actor;
  /** The latest lines of the conversation that the call came from. */
  transcript(): Promise<Line[]>;
  /** The language model, if there is one, and the calling skill's category, which chooses among models. */
  ask?: Ask;
  category?: string;
  /** Names the call, and is the same when its turn is taken again. */
  callId?: string;
  /** Aborted when the run's time is up. */
  signal?: AbortSignal;
}

/** A handler must agree. `holdsAll` is false when the rest of the call takes effect meanwhile. */
export interface PendingApproval {
  id: string;
  ticket: string;
  holdsAll: boolean;
}

export interface ToolOutcome {
  result: unknown;
  /** A tool never writes by itself: the turn commits this together with its own record. */
  change?: Change;
  approval?: PendingApproval;
  /** What this call makes of the conversation, for reports. */
  counts?: ConversationOutcome;
  /** The result came from the cache. */
  cached?: true;
}

/** A typed call that cards may make, as the person asking. */
export interface Tool<Args = Record<string, unknown>> {
  description: string;
  effect: 'read' | 'write' | 'send';
  /** A card that calls this tool must show a confirmation first. */
  confirm?: true;
  input: TObject;
  output: TSchema;
  /** Lets the confirmation say so beforehand. The desk enforces it either way. */
  needsApproval?(person: Person, args: Args): boolean;
  run(context: ToolContext, args: Args): Promise<ToolOutcome>;
}

/** Ties a tool's code to its input schema, which the executor checks before every call. */
export function tool<Input extends TProperties>(
  definition: Omit<Tool<Static<TObject<Input>>>, 'input'> & { input: Input },
): Tool {
  return { ...definition, input: Type.Object(definition.input, { additionalProperties: false }) } as Tool;
}

export function reader<Input extends TProperties>({
  read,
  ...definition
}: Pick<Tool, 'description' | 'output'> & {
  input: Input;
  read(desk: Desk, actor: Actor, args: Static<TObject<Input>>): Promise<unknown>;
}): Tool {
  return tool({
    ...definition,
    effect: 'read',
    run: async ({ desk, actor }, args) => ({ result: await read(desk, actor, args) }),
  });
}
