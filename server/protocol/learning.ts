import type { Language, Localized, Timestamp } from './basics.ts';
import type { ChatEvent } from './chat.ts';
import type { ArticleDraft } from './knowledge.ts';

/** What went wrong with a request. */
export const failureTags = [
  'no_skill',
  'run_failed',
  'unhappy',
  'corrected',
  'cancelled',
  'gave_up',
  'no_article',
] as const;

/** What the person taught: a skill `picked` by its button, a guess `confirmed`, or a slot's value `reworded`. */
export const lessonTags = ['picked', 'confirmed', 'reworded'] as const;

export type ArchiveTag = (typeof failureTags)[number] | (typeof lessonTags)[number];

const draftKinds = ['skill', 'examples', 'article'] as const;
export type DraftKind = (typeof draftKinds)[number];
export type DraftStatus = 'open' | 'approved' | 'rejected';

/** A message behind a draft, with secrets and personal details masked. */
export interface Evidence {
  text: string;
  language: Language;
  tags: ArchiveTag[];
  /** The skill that the assistant took it for. */
  routed?: string;
  at: Timestamp;
  /** Kept out of the draft's examples, so that it can measure them. */
  heldOut: boolean;
}

/** Words that people used for a value of a slot. */
export interface SlotWords {
  slot: string;
  value: string;
  words: string[];
}

/** What a draft adds to a skill. It is applied to the version that is current at the time. */
export interface Additions {
  examples: Record<Language, string[]>;
  vocabulary: SlotWords[];
}

/** `skill` is the new skill, the one that gains examples, or the one that found no article. */
export type DraftContent = { skill: string; title: Localized } & (
  | { kind: 'skill' /** By path in the skill's folder. */; files: Record<string, string>; team?: string }
  | { kind: 'examples'; additions: Additions }
  | { kind: 'article' /** Its bodies are outlines, for an operator to fill in. */; article: ArticleDraft }
);

export type Draft = DraftContent & {
  id: string;
  status: DraftStatus;
  createdAt: Timestamp;
  writtenBy: 'rules' | 'model';
  /** How many people asked, and how often. `evidence` may hold fewer. */
  people: number;
  requests: number;
  evidence: Evidence[];
  /** The texts of `evidence`. */
  messages: string[];
  /** The `skill.yaml` of a new skill. */
  card?: string;
};

/** `POST /api/drafts/run` */
export interface NightReport {
  /** Archived requests that no draft had yet taken up. */
  considered: number;
  /** Of those, the ones that led to nothing: noise, repeats, too few people, or a draft that was rejected. */
  setAside: number;
  /** The ids of new drafts, and of open ones that gained evidence. */
  drafted: string[];
  extended: string[];
}

/** `POST /api/chat/ratings`. `seq` is that of the assistant's event, and null takes a rating back. */
export interface Rating {
  seq: number;
  thumb: 'up' | 'down' | null;
}

/** Answers can be rated. A question, a dialog or a request that the person dropped cannot. */
export const isRateable = (event: ChatEvent) =>
  event.type === 'reply' || event.type === 'clarification' || (event.type === 'result' && event.status !== 'cancelled');
