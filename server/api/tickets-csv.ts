import type { Response } from 'express';

import type { ExportedTicket } from '../desk/tickets/list.ts';
import { sendCsv } from './csv.ts';

const columns = [
  ...['key', 'title', 'kind', 'category', 'status', 'priority'],
  ...['requester.name', 'requester.email', 'assignee.name', 'assignee.email', 'team'],
  ...['createdAt', 'updatedAt', 'dueAt', 'solvedAt', 'overdue', 'formerKeys', 'description'],
];

export const sendTicketsCsv = (tickets: AsyncIterable<ExportedTicket>, response: Response) =>
  sendCsv(response, 'tickets.csv', columns, tickets);
