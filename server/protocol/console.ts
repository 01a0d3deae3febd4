// Traces and the audit log, as the console shows them.
import type { Localized, Role, Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';

/** One step of a search from the newest back. It may have few rows, or none, and still a `next`. */
export interface Found<Row> {
  rows: Row[];
  /** `cursor` asks for more. Everything after `at` has been searched. */
  next?: { cursor: string; at: Timestamp };
}

export const rowsInPage = 50;

export const traceOutcomes = ['succeeded', 'waiting', 'refused', 'failed', 'abandoned', 'unsure', 'no_skill'] as const;
export type TraceOutcome = (typeof traceOutcomes)[number];

export interface NamedSkill {
  name: string;
  title: Localized;
}

/** It has nothing that anyone wrote, since only opening a trace is audited. */
export interface TraceSummary {
  id: string;
  at: Timestamp;
  /** Absent once they have been erased. */
  person?: PersonRef;
  skills: NamedSkill[];
  /** That of each run, or else of the routing. None for a greeting and the like. */
  outcomes: TraceOutcome[];
  milliseconds?: number;
}

export interface ShownStep {
  phase: 'precondition' | 'lookup' | 'step' | 'repair';
  /** Its id, after those of the steps that called its skill. */
  name: string;
  tool: string;
  permission?: { effect: 'read' | 'write' | 'send'; fields?: string[] };
  outcome: 'ok' | 'refused' | 'failed' | 'invalid' | 'overrun';
  check?: 'passed' | 'failed';
  cached?: true;
  attempts: number;
  milliseconds: number;
  error?: string;
  /** Absent when they were too large to keep. */
  args?: object;
  result?: unknown;
}

export interface ShownRun extends NamedSkill {
  version: string;
  outcome?: TraceOutcome;
  slots: { name: string; label: Localized; value: string; source: string }[];
  unanswered: Localized[];
  validation?: { input?: 'passed' | 'failed'; output?: 'passed' | 'failed' };
  steps: ShownStep[];
  milliseconds?: number;
  error?: string;
}

export interface TraceDetail extends TraceSummary {
  /** The id of the turn that holds the message. */
  turn: string;
  /** Absent when the message was not routed. */
  routedTo?: string[];
  hasExpired: boolean;
  isReplayable: boolean;
  /** Absent once they have expired, and where a sensitive value may be among them. */
  words?: { message?: string; replies: string[] };
  why: Localized[];
  candidates: (NamedSkill & { score: number })[];
  modelCalls: { purpose: string; model: string; outcome: string; milliseconds: number; tokens: number }[];
  runs: ShownRun[];
}

export interface TraceReplay {
  runs: (ShownRun & { reply?: string; differences: string[] })[];
}

export const auditOutcomes = ['done', 'awaiting_approval', 'rejected', 'refused'] as const;

export const auditOutcomeLabels: Record<(typeof auditOutcomes)[number], Localized> = {
  done: { en: 'Done', zh: '已完成' },
  awaiting_approval: { en: 'Sent for approval', zh: '已提交审批' },
  rejected: { en: 'Rejected', zh: '已驳回' },
  refused: { en: 'Refused', zh: '被拒绝' },
};

export interface AuditEntry {
  id: string;
  at: Timestamp;
  actor: PersonRef & { role: Role };
  action: string;
  /** The action in plain words. */
  what: Localized;
  details: { label: Localized; value: string }[];
  ticket: string | null;
  outcome: (typeof auditOutcomes)[number];
  reason: string | null;
  approver: PersonRef | null;
  /** The words in chat that asked for it. */
  quote?: string;
  trace?: string;
}

export interface AuditActions {
  actions: { action: string; what: Localized }[];
}
