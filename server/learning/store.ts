import type { Desk } from '../desk/desk.ts';
import type { ArchiveRecord, DraftRecord, MarkRecord, NightRecord, RatingRecord } from './records.ts';

export const learningCollections = {
  archive: 'archive',
  marks: 'archive_marks',
  drafts: 'drafts',
  ratings: 'ratings',
  nights: 'nights',
} as const;

export function learningStore({ connection }: Desk) {
  const database = connection.getClient().db(connection.name);
  const options = { ignoreUndefined: true };
  return {
    archive: database.collection<ArchiveRecord>(learningCollections.archive, options),
    marks: database.collection<MarkRecord>(learningCollections.marks, options),
    drafts: database.collection<DraftRecord>(learningCollections.drafts, options),
    ratings: database.collection<RatingRecord>(learningCollections.ratings, options),
    nights: database.collection<NightRecord>(learningCollections.nights, options),
  };
}

export async function indexLearning(desk: Desk): Promise<void> {
  const { archive, drafts, ratings } = learningStore(desk);
  await Promise.all([
    archive.createIndexes([{ key: { draft: 1, at: -1 } }, { key: { person: 1 } }]),
    drafts.createIndex({ status: 1, createdAt: -1 }),
    ratings.createIndexes([{ key: { person: 1, seq: 1 } }, { key: { isNew: 1 }, sparse: true }]),
  ]);
}
