import type { Localized, Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';

/** A version runs in shadow, or serves this many people in a hundred. */
export const stages = ['shadow', 5, 50, 100] as const;
export type Stage = (typeof stages)[number];
export type TrialStage = Exclude<Stage, 100>;

export type VersionSource = 'files' | 'console' | 'learning';

/** `withdrawn` was rolled back or rejected. `past` is any other version that is not in use. */
export type VersionState = 'stable' | 'trial' | 'waiting' | 'withdrawn' | 'past';

export interface SkillVersion {
  /** The card's own number, followed by `+` and the start of the hash if other content had it first. */
  version: string;
  hash: string;
  state: VersionState;
  source: VersionSource;
  by: PersonRef;
  at: Timestamp;
  note?: string;
}

export interface SkillProblem {
  file: string;
  line: number;
  field: string;
  message: string;
}

export interface SkillSummary {
  name: string;
  title: Localized;
  owner?: string;
  /** `unreleased` has no version for everyone yet. `unavailable` has one, which this server cannot load. */
  state: 'live' | 'off' | 'unreleased' | 'unavailable';
  /** What everyone gets who is not in the trial. */
  stable?: string;
  trial?: { version: string; stage: TrialStage; since: Timestamp };
  waiting?: { version: string; widenings: Localized[] };
}

export interface SkillList {
  skills: SkillSummary[];
  /** Of the server that answered. */
  problems: SkillProblem[];
}

/** Requests, however many messages each took. One that is still going on counts only as a call. */
export interface VersionFigures {
  version: string;
  calls: number;
  succeeded: number;
  failed: number;
  refused: number;
  /** Cancelled, or left unanswered. */
  abandoned: number;
  /** The mean time that a successful request's last turn spent in the skill. */
  milliseconds: number | null;
}

export interface ShadowFigures {
  /** Messages for which either version of the skill was chosen. */
  messages: number;
  agreed: number;
  /** It took a message that went elsewhere. */
  gained: number;
  lost: number;
  failed: number;
  /** The latest turns in which it would have done something else, or failed. */
  differences: { traceId: string; at: Timestamp; how: 'gained' | 'lost' | 'failed' | 'changed' }[];
}

export interface SkillDetail extends SkillSummary {
  description?: string;
  /** All that the skill may do, as sentences. */
  permissions: Localized[];
  /** Newest first. */
  versions: SkillVersion[];
  /** What a rollback would leave in use. Absent when there is nothing to roll back. */
  rollback?: { from: string; to?: string };
  figures: { since: Timestamp; versions: VersionFigures[]; shadow?: ShadowFigures };
}

export interface FileDiff {
  path: string;
  /** Each line starts with `+`, `-` or a space. */
  hunks: { line: number; lines: string[] }[];
}
