// What is kept of a run. Turns stored by older releases lack the optional fields.

import { Refusal } from '../platform/errors.ts';
import type { Language, Role } from '../protocol/basics.ts';
import type { Slots, SlotValue } from '../protocol/chat.ts';
import { OverBudget } from './failure.ts';

export interface StepTrace {
  phase: 'precondition' | 'lookup' | 'step' | 'repair';
  id?: string;
  /** For a step of a called skill, the ids of the steps that led to it: `status`, or `chase/status`. */
  within?: string;
  /** A tool's name, or `skill.NAME` for a call of a skill, or `agent` for a choice by the language model. */
  tool: string;
  args: Record<string, unknown>;
  /** What let it through. `fields` is absent when the card sees the whole result. */
  permission?: { effect: 'read' | 'write' | 'send'; fields?: string[] };
  /** The result as the card saw it, while the run lasts. It is stored in `saved`, as JSON text. */
  result?: unknown;
  saved?: string;
  /** Its arguments or its result were too large to keep. */
  clipped?: true;
  cached?: true;
  attempts: number;
  milliseconds: number;
  /** `invalid` is a result that did not fit its schema, or arguments that did not. */
  outcome: 'ok' | 'refused' | 'failed' | 'invalid' | 'overrun';
  /** The verdict of the step's own `check`. */
  check?: 'passed' | 'failed';
  error?: string;
}

/** Where a run stopped when its budget ran out. The same cause always has the same fingerprint. */
export interface Overrun {
  limit: 'seconds' | 'calls';
  skill: string;
  step: string;
  fingerprint: string;
}

export interface RunTrace {
  /** The task's id, which is the same in every turn that worked on it. */
  id: string;
  skill: string;
  version: string;
  slots: Record<string, { value: SlotValue; source: string; confidence: number; label?: string }>;
  steps: StepTrace[];
  /** `waiting` is for an answer or a confirmation, and `held` for a handler's approval. */
  status?: 'ok' | 'waiting' | 'held' | 'refused' | 'failed' | 'overrun' | 'cancelled';
  /** The slots still to be asked for. */
  unanswered?: string[];
  /** The values that the confirmation showed, if the person edited them. */
  proposed?: Slots;
  /** Who it ran as. */
  as?: { role: Role; language: Language };
  /** The same for the same inputs, sensitive ones apart. */
  inputHash?: string;
  /** How the inputs and the view's data fared against their schemas, as far as the run got. */
  validation?: { input?: 'passed' | 'failed'; output?: 'passed' | 'failed'; milliseconds: number };
  milliseconds?: number;
  overrun?: Overrun;
  error?: string;
}

export function statusOf(error: unknown): 'refused' | 'overrun' | 'failed' {
  if (error instanceof Refusal) return 'refused';
  return error instanceof OverBudget ? 'overrun' : 'failed';
}

export const rounded = (milliseconds: number) => Math.round(milliseconds * 100) / 100;
export const millisecondsSince = (started: number) => rounded(performance.now() - started);
