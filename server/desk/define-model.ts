import { type Connection, type IndexDefinition, type IndexOptions, Schema } from 'mongoose';

export type Index = [fields: IndexDefinition, options?: IndexOptions];

export const only = (filter: object): IndexOptions => ({ partialFilterExpression: filter });

/** Records are plain typed data, read and written lean, so a schema need only give the id's type and the indexes. */
export const definer =
  (connection: Connection) =>
  <Stored>(collection: string, id: unknown, ...indexes: Index[]) => {
    const schema = new Schema({ _id: { type: id } }, { strict: false, minimize: false, versionKey: false });
    for (const [fields, options] of indexes) schema.index(fields, options);
    return connection.model<Stored>(`desk.${collection}`, schema, collection, { overwriteModels: true });
  };

export type Define = ReturnType<typeof definer>;
