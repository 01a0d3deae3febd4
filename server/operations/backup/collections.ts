import type { Db } from 'mongodb';

/** A restore fills collections named with this, and puts them in place only when all are ready. */
export const stagingPrefix = 'restoring.';

/** Apart from the desk's own leases, which a restore replaces. */
export const restoreLease = { collection: 'restore_lease', name: 'restore' };

export const belongsToDesk = (name: string) =>
  !name.startsWith('system.') && !name.startsWith(stagingPrefix) && name !== restoreLease.collection;

export const allCollections = (db: Db) => db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray();

export const deskCollections = async (db: Db) => (await allCollections(db)).filter(({ name }) => belongsToDesk(name));
