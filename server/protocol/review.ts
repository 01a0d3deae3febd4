import type { Language, Localized, Timestamp } from './basics.ts';
import type { ChatEvent, Choice } from './chat.ts';
import type { ArchiveTag, Draft, NightReport } from './learning.ts';
import type { PersonRef } from './people.ts';
import type { FileDiff, SkillProblem, Stage } from './skills.ts';

export const reviewLimits = { fileCharacters: 100_000, moves: 30, reason: 500, inPage: 50 };

/** What an operator edits, by name: a skill's files, the examples to add to one, or an article's text. */
export type DraftFiles = Record<string, string>;

export interface Decision {
  by: PersonRef;
  at: Timestamp;
  reason?: string;
  /** What an approval made: a version of the skill, or an article. */
  version?: string;
  rollout?: Stage;
  slug?: string;
  /** How many labelled cases came of it. */
  cases?: number;
}

export type ReviewedDraft = Draft & {
  /** Changes whenever the text does. */
  revision: string;
  edited?: { by: PersonRef; at: Timestamp };
  decision?: Decision;
};

/** `GET /api/drafts` */
export interface DraftList {
  drafts: ReviewedDraft[];
  lastNight?: NightReport & { at: Timestamp };
}

/** `GET /api/drafts/ID`, and the answer to an edit or a verdict. */
export interface DraftDetail {
  draft: ReviewedDraft;
  files: DraftFiles;
}

export interface Verdict {
  verdict: 'approve' | 'reject';
  rollout?: Stage;
  reason?: string;
  /** The one that the operator read. */
  revision?: string;
  /** The ids of the "no skill" cases that are the draft's to take. Unless given, those on its topic. */
  claims?: string[];
}

export interface DraftFinding extends SkillProblem {
  severity: 'error' | 'warning';
}

/** `POST /api/drafts/ID/lint` */
export interface Inspection {
  findings: DraftFinding[];
  /** Against the skill that is in use. */
  diff: FileDiff[];
  /** What it may do that it could not before, as sentences. */
  permissions: Localized[];
  /** A version on trial, whose place an approval would take. */
  displaces?: string;
}

/** The cases that ship with Deskhand, those labelled on this desk, and the examples of skills that have neither. */
export const caseSets = ['shipped', 'labelled', 'examples'] as const;
export type CaseSet = (typeof caseSets)[number];

export type GatedFigure = 'routingAccuracy' | 'slotAccuracy' | 'forbiddenActions';

export interface GateFigure {
  set: CaseSet;
  figure: GatedFigure;
  cases: number;
  before: number;
  after: number;
  /** The release gate's mark, or `before` where that is already worse. */
  mark: number;
  passed: boolean;
}

/** The skills that a message starts, or that "did you mean…?" offers. */
export interface Destination {
  skills: string[];
  options?: string[];
}

export interface MovedCase {
  id: string;
  set: CaseSet;
  text: string;
  /** `stolen` went to the draft and should not have. `claimed` had no skill, and is now the draft's. */
  move: 'stolen' | 'broken' | 'claimed' | 'fixed';
  before: Destination;
  after: Destination;
  /** It expects no skill, so the operator may say that it is the draft's. */
  claimable: boolean;
}

/** `POST /api/drafts/ID/evaluation` */
export interface DraftEvaluation {
  passed: boolean;
  figures: GateFigure[];
  moved: MovedCase[];
  heldOut: { text: string; before: Destination; after: Destination; reached: boolean }[];
  /** Why one of the card's own test cases could not be run to its end. */
  failedRuns: string[];
}

export type TestMove = { text: string; choice?: Omit<Choice, 'label'> } | { answer: 'confirm' | 'cancel' };

/** `POST /api/drafts/ID/chat`: the whole conversation, each time. */
export interface TestChat {
  turns: { events: ChatEvent[] /** The calls that would have written or sent. */; held: string[] }[];
}

export interface LabelledCase {
  id: string;
  text: string;
  language: Language;
  /** Empty when no skill should run. */
  skills: string[];
  source: 'held_out' | 'claimed' | 'operator';
  by: PersonRef;
  at: Timestamp;
}

/** `GET /api/cases` */
export interface CaseList {
  cases: LabelledCase[];
  total: number;
}

export interface ArchivedRequest {
  /** That of the turn that began it. */
  id: string;
  text: string;
  tags: ArchiveTag[];
  at: Timestamp;
  routed?: string;
  /** The skill that the person picked, confirmed or reached on their next try. */
  meant?: string;
  draft?: string;
  /** The skills of its labelled case, if it has one. */
  labelled?: string[];
}

/** `GET /api/archive` */
export interface ArchivePage {
  requests: ArchivedRequest[];
  total: number;
}
