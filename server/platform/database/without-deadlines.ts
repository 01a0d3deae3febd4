import type { Db } from 'mongodb';

/** The same database, for work such as building an index, which on a large desk outlasts the connection's deadline. */
export const withoutDeadlines = (db: Db): Db => db.client.db(db.databaseName, { timeoutMS: 0 });
