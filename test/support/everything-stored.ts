import { BSON } from 'mongodb';

/** The collections in which any record matches, files' bytes included. */
export async function collectionsWith({ connection }, pattern: RegExp) {
  const found: Record<string, string> = {};
  for (const { name } of await connection.listCollections()) {
    for await (const record of connection.collection(name).find()) {
      const text = Buffer.from(BSON.serialize(record)).toString();
      const at = text.search(pattern);
      if (at >= 0) found[name] ??= text.slice(Math.max(0, at - 100), at + 60).replace(/\p{C}+/gu, ' ');
    }
  }
  return found;
}
