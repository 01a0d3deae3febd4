import type { Db } from 'mongodb';

/**
 * Brings stored data from one format to the next. It runs before any index is built, and again from its start after a
 * crash, so select only what still needs changing. Use the raw collections: the desk's code expects the newest format.
 */
export interface Migration {
  /** Finishes the sentence "Upgrading the data: …". */
  about: string;
  run(db: Db): Promise<unknown>;
}

/** The first leads from format 1 to format 2. Only ever add to the end. A new optional field or index needs none. */
export const migrations: Migration[] = [];
