import type { Desk } from '../desk/desk.ts';
import type { ArchiveRecord, DraftRecord, RatingRecord } from './records.ts';

export const learningCollections = { archive: 'archive', drafts: 'drafts', ratings: 'ratings' } as const;

export function learningStore({ connection }: Desk) {
  const database = connection.getClient().db(connection.name);
  const options = { ignoreUndefined: true };
  return {
    archive: database.collection<ArchiveRecord>(learningCollections.archive, options),
    drafts: database.collection<DraftRecord>(learningCollections.drafts, options),
    ratings: database.collection<RatingRecord>(learningCollections.ratings, options),
  };
}
