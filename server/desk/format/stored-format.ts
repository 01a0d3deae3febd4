import type { Db } from 'mongodb';

import { SetupError } from '../../platform/errors.ts';
import { collections } from '../models.ts';
import { type Migration, migrations } from './migrations.ts';

export const formatAfter = (steps: Migration[]) => steps.length + 1;

/** The format that this release writes. */
export const dataFormat = formatAfter(migrations);

/** This collection exists from a restore's first change to its last. */
export const restoreMarker = 'unfinished_restore';

export const formatRecords = (db: Db) => db.collection<{ _id: string; format: number }>(collections.settings);

/** Undefined for a database that holds no desk yet. Refuses data that cannot be opened, and only reads. */
export async function readFormat(db: Db, newest = dataFormat): Promise<number | undefined> {
  const [stored, unfinished] = await Promise.all([
    formatRecords(db).findOne({ _id: 'desk' }, { projection: { format: 1 } }),
    db.collection(restoreMarker).findOne(),
  ]);
  if (unfinished) {
    throw new SetupError('A restore of this desk has not finished. Wait for it, or run `deskhand restore` again.');
  }
  if (stored && stored.format > newest) {
    throw new SetupError(
      `This desk's data is in format ${stored.format}, and this release reads format ${newest}. Upgrade Deskhand.`,
    );
  }
  return stored?.format;
}
