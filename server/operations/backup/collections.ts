import type { Db } from 'mongodb';

/** A restore fills collections named with this, and puts them in place only when all are ready. */
export const stagingPrefix = 'restoring.';

export const belongsToDesk = (name: string) => !name.startsWith('system.') && !name.startsWith(stagingPrefix);

export const allCollections = (db: Db) => db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray();

export const deskCollections = async (db: Db) => (await allCollections(db)).filter(({ name }) => belongsToDesk(name));
