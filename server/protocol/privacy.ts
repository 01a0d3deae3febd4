import type { Timestamp } from './basics.ts';

export const retainedKinds = ['conversations', 'traces', 'handoffs', 'archive'] as const;
export type RetainedKind = (typeof retainedKinds)[number];

/** In days. Null keeps them for good. */
export type Retention = Record<RetainedKind, number | null>;

/** A day's figures are counted from its turns for some days after it. */
export const retentionDays = { minimum: 7, maximum: 3_650 };

/** A new desk's. */
export const defaultRetention: Retention = { conversations: 365, traces: 30, handoffs: 365, archive: 90 };

export interface Erasure {
  /** The id that the person had. */
  id: string;
  /** The operator's name. */
  by: string;
  at: Timestamp;
  doneAt: Timestamp | null;
}

/** `GET /api/privacy` */
export interface Privacy {
  retention: Retention;
  /** The latest, newest first. */
  erasures: Erasure[];
}
