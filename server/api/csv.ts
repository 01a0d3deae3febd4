import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

import { stringify } from 'csv-stringify';
import type { Response } from 'express';

/** Made for spreadsheets: the byte-order mark tells them that it is UTF-8, and no cell can run as a formula. */
const csvOf = (columns: string[]) =>
  stringify({
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { boolean: String },
  });

export async function sendCsv(
  response: Response,
  fileName: string,
  columns: string[],
  rows: Iterable<object> | AsyncIterable<object>,
): Promise<undefined> {
  await pipeline(rows, csvOf(columns), response.attachment(fileName));
}

export const toCsv = async (columns: string[], rows: object[]) =>
  String(await buffer(Readable.from(rows).pipe(csvOf(columns))));
