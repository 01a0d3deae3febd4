import { pipeline } from 'node:stream/promises';

import { stringify } from 'csv-stringify';
import type { Response } from 'express';

import type { TicketSummary } from '../protocol/tickets.ts';

const columns = [
  ...['key', 'title', 'kind', 'category', 'status', 'priority'],
  ...['requester.name', 'requester.email', 'assignee.name', 'assignee.email', 'team'],
  ...['createdAt', 'updatedAt', 'dueAt', 'solvedAt', 'overdue'],
];

/** Made for spreadsheets: the byte-order mark tells them that it is UTF-8, and no cell can run as a formula. */
export async function sendTicketsCsv(tickets: AsyncIterable<TicketSummary>, response: Response): Promise<undefined> {
  const csv = stringify({
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { boolean: String },
  });
  await pipeline(tickets, csv, response.attachment('tickets.csv'));
}
