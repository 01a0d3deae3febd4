import type { Party } from '../desk/records.ts';
import type { Language, Role } from '../protocol/basics.ts';
import type { ArchiveTag, DraftContent, DraftStatus, Evidence, NightReport } from '../protocol/learning.ts';
import type { Candidate } from '../router/types.ts';

/** One request that went wrong or taught something, from the words that asked for it to its end. */
export interface ArchiveRecord {
  /** That of the turn that began it. */
  _id: string;
  person: string;
  role: Role;
  at: Date;
  language: Language;
  /** With secrets and personal details masked. */
  text: string;
  tags: ArchiveTag[];
  /** The skill that the assistant took it for. */
  routed?: string;
  /** The skills that the router thought likeliest. */
  candidates?: Candidate[];
  /** The skill that the person picked or confirmed. */
  label?: string;
  /** The skill that served the person's next try. */
  meant?: string;
  /** The ticket that came of it. */
  ticket?: string;
  /** Values that the person had to choose or correct, because the text was not understood to name them. */
  rewordings?: { skill: string; slot: string; value: string }[];
  /** The draft that has taken it up. */
  draft?: string;
  /** A night has considered it. */
  seen?: true;
}

/** `request` is the id in the archive. */
export type EvidenceRecord = Omit<Evidence, 'at'> & Pick<ArchiveRecord, 'person' | 'role' | 'at'> & { request: string };

export type DraftRecord = DraftContent & {
  _id: string;
  status: DraftStatus;
  createdAt: Date;
  writtenBy: 'rules' | 'model';
  people: number;
  requests: number;
  /** A rejected draft keeps it, which is how the night knows not to draft the same again. */
  evidence: EvidenceRecord[];
  edited?: { by: Party; at: Date };
  decision?: { by: Party; at: Date; reason?: string };
};

export interface RatingRecord {
  /** The person and `seq`. */
  _id: string;
  person: string;
  /** That of the rated event. */
  seq: number;
  /** Null once it is taken back. */
  thumb: 'up' | 'down' | null;
  /** The skill that gave the answer. */
  skill?: string;
  /** The id of the turn's trace. */
  trace: string;
  at: Date;
  /** The archive has yet to take it in. */
  isNew?: true;
}

/** How far a person's conversation is archived for good. */
export interface MarkRecord {
  /** The person. */
  _id: string;
  end: number;
}

export interface NightRecord {
  _id: 'night';
  /** When the last night that finished began or, before the first, when the desk first asked. */
  doneAt: Date;
  report?: NightReport;
  /** The run in progress, and when it counts as dead unless it says otherwise. */
  holder?: string;
  until?: Date;
}
