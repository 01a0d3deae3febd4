import type { Define } from '../define-model.ts';

/** Saved together with an imported ticket, so that its row can never be imported again. */
export interface ImportedRecord {
  /** The row's key or, if it has none, a digest of what it says. */
  _id: string;
  ticket: number;
  title: string;
  createdAt: Date;
}

export const movingModels = (define: Define) => ({ imported: define<ImportedRecord>('imported_tickets', String) });
