import Type from 'typebox';
import { getNotifications } from '../desk/delivery/notifications.ts';
import { ticketActions } from '../desk/policy.ts';
import { getReport } from '../desk/reports/short-report.ts';
import { clip } from '../desk/text.ts';
import { listTickets } from '../desk/tickets/list.ts';
import { getHistory, getSla, getTicket, requireAction } from '../desk/tickets/queries.ts';
import { findSimilar } from '../desk/tickets/similar.ts';
import { ticketScopes, ticketViews } from '../protocol/tickets.ts';
import * as shapes from './shapes.ts';
import { reader } from './tool.ts';

const key = shapes.Key;
const ticketsInChat = 10;
const linesInChat = 50;

export const ticketReads = {
  'tickets.get': reader({
    description: 'One ticket as it stands.',
    input: { key },
    output: shapes.Ticket,
    read: (desk, actor, args) => getTicket(desk, actor, args.key),
  }),
  'tickets.require': reader({
    description: 'The ticket, if the person may take the action on it now. Otherwise it refuses, and says why.',
    input: { key, action: Type.Enum(ticketActions) },
    output: shapes.Ticket,
    read: (desk, actor, args) => requireAction(desk, actor, args.key, args.action),
  }),
  'tickets.history': reader({
    description: `The latest ${linesInChat} things that happened on a ticket, oldest first, with long texts cut short.`,
    input: { key },
    output: shapes.History,
    read: async (desk, actor, args) =>
      (await getHistory(desk, actor, args.key))
        .slice(-linesInChat)
        .map((entry) => ({ ...entry, text: entry.text && clip(entry.text, 1_000) })),
  }),
  'tickets.sla': reader({
    description: "A ticket's deadline and the working time left.",
    input: { key },
    output: shapes.Sla,
    read: (desk, actor, args) => getSla(desk, actor, args.key),
  }),
  'tickets.list': reader({
    description: `The ${ticketsInChat} newest tickets that match, and how many do.`,
    input: {
      scope: Type.Optional(Type.Enum(ticketScopes)),
      status: Type.Optional(Type.Enum(['open', 'solved', 'any'])),
      view: Type.Optional(Type.Enum(ticketViews)),
      assignee: Type.Optional(shapes.Text),
      team: Type.Optional(shapes.Text),
      priority: Type.Optional(shapes.Priority),
      period: Type.Optional(shapes.Period),
      query: Type.Optional(shapes.Text),
    },
    output: shapes.TicketList,
    read: (desk, actor, args) => listTickets(desk, actor, { ...args, limit: ticketsInChat }),
  }),
  'tickets.similar': reader({
    description: "The person's likely duplicate of a fault: `open`, and `solved` lately. Either may be null.",
    input: { text: shapes.Text },
    output: Type.Object({
      open: Type.Union([shapes.Ticket, Type.Null()]),
      solved: Type.Union([shapes.Ticket, Type.Null()]),
    }),
    read: findSimilar,
  }),
  'tickets.report': reader({
    description: 'Figures for a period.',
    input: { period: shapes.Period },
    output: shapes.Report,
    read: getReport,
  }),
  'notifications.list': reader({
    description: `The latest ${linesInChat} notifications about a ticket, each with its true state.`,
    input: { key },
    output: shapes.Notifications,
    read: async (desk, actor, args) => (await getNotifications(desk, actor, args.key)).slice(-linesInChat),
  }),
};
