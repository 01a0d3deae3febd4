import type { Response } from 'express';

import type { TicketSummary } from '../protocol/tickets.ts';
import { sendCsv } from './csv.ts';

const columns = [
  ...['key', 'title', 'kind', 'category', 'status', 'priority'],
  ...['requester.name', 'requester.email', 'assignee.name', 'assignee.email', 'team'],
  ...['createdAt', 'updatedAt', 'dueAt', 'solvedAt', 'overdue'],
];

export const sendTicketsCsv = (tickets: AsyncIterable<TicketSummary>, response: Response) =>
  sendCsv(response, 'tickets.csv', columns, tickets);
