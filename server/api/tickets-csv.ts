import type { Response } from 'express';
import type { ExportedTicket } from '../desk/tickets/list.ts';
import { type PersonRef, realAddress } from '../protocol/people.ts';
import { sendCsv } from './csv.ts';

const columns = [
  ...['key', 'title', 'kind', 'category', 'status', 'priority'],
  ...['requester.name', 'requester.email', 'assignee.name', 'assignee.email', 'team'],
  ...['createdAt', 'updatedAt', 'dueAt', 'solvedAt', 'overdue', 'formerKeys', 'description'],
];

const withRealAddress = (person: PersonRef | null) => person && { ...person, email: realAddress(person) };

async function* rowsOf(tickets: AsyncIterable<ExportedTicket>) {
  for await (const ticket of tickets) {
    yield { ...ticket, requester: withRealAddress(ticket.requester), assignee: withRealAddress(ticket.assignee) };
  }
}

export const sendTicketsCsv = (tickets: AsyncIterable<ExportedTicket>, response: Response) =>
  sendCsv(response, 'tickets.csv', columns, rowsOf(tickets));
