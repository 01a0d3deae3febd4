import Type from 'typebox';
import type { Actor, Change } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import { needsApproval } from '../desk/policy.ts';
import * as commands from '../desk/tickets/commands.ts';
import { createTicket } from '../desk/tickets/create.ts';
import type { TicketResult } from '../desk/tickets/store.ts';
import { ticketKinds } from '../protocol/tickets.ts';
import { Key, Priority, Text, Ticket } from './shapes.ts';
import { type ToolContext, type ToolOutcome, tool } from './tool.ts';

const key = Key;
const files = Type.Array(Text);
const confirmedWrite = { effect: 'write', confirm: true, output: Ticket } as const;
const confirmedSend = { ...confirmedWrite, effect: 'send' } as const;

function outcomeOf(change: Change<TicketResult>, holdsAll = true): ToolOutcome {
  const { ticket, approval } = change.result;
  return { result: ticket, change, approval: approval ? { id: approval, ticket: ticket.key, holdsAll } : undefined };
}

const through =
  <Args>(command: (desk: Desk, actor: Actor, args: Args) => Promise<Change<TicketResult>>) =>
  async ({ desk, actor }: ToolContext, args: Args) =>
    outcomeOf(await command(desk, actor, args));

export const ticketWrites = {
  'tickets.create': tool({
    ...confirmedWrite,
    description:
      "Files a ticket, for `team` if there is one of that name. Access and recovery wait for approval, as does an employee's unassessed `urgent`.",
    input: {
      kind: Type.Enum(ticketKinds),
      description: Text,
      title: Type.Optional(Text),
      category: Type.Optional(Text),
      team: Type.Optional(Text),
      priority: Type.Optional(Priority),
      assessed_priority: Type.Optional(Priority),
      for_person: Type.Optional(Text),
      details: Type.Optional(Type.Record(Type.String(), Type.Union([Type.String(), Type.Number(), Type.Boolean()]))),
      files: Type.Optional(files),
    },
    needsApproval: (person, { kind, priority, assessed_priority }) =>
      needsApproval(person, { action: 'create', kind, priority, assessedPriority: assessed_priority }),
    async run({ desk, actor }, { title, assessed_priority, for_person, ...form }) {
      const change = await createTicket(desk, actor, {
        ...form,
        title: title ?? form.description.trim().replace(/\n.*/s, ''),
        assessedPriority: assessed_priority,
        forPerson: for_person,
      });
      return { ...outcomeOf(change, change.result.ticket.waitingOn === 'approval'), counts: 'ticket_filed' };
    },
  }),
  'tickets.comment': tool({
    description: 'Adds a comment, or an internal note.',
    effect: 'write',
    input: { key, text: Text, internal: Type.Optional(Type.Boolean()) },
    output: Ticket,
    run: through(commands.addComment),
  }),
  'tickets.attach': tool({
    description: 'Attaches files that the person has uploaded.',
    effect: 'write',
    input: { key, files },
    output: Ticket,
    run: through(commands.attachFiles),
  }),
  'tickets.reassign': tool({
    ...confirmedWrite,
    description: "Moves a ticket to a handler or a team. An employee's move waits for approval.",
    input: { key, assignee: Text },
    needsApproval: (person) => needsApproval(person, { action: 'reassign' }),
    run: through(commands.reassignTicket),
  }),
  'tickets.prioritize': tool({
    ...confirmedWrite,
    description: "Sets the priority. An employee's raise to `urgent` waits for approval.",
    input: { key, priority: Priority, reason: Type.Optional(Text) },
    needsApproval: (person, { priority }) => needsApproval(person, { action: 'prioritize', priority }),
    run: through(commands.setPriority),
  }),
  'tickets.solve': tool({
    ...confirmedWrite,
    description: 'Marks a ticket solved.',
    input: { key, resolution: Type.Optional(Text) },
    run: through(commands.solveTicket),
  }),
  'tickets.reopen': tool({
    ...confirmedWrite,
    description: 'Reopens a solved ticket.',
    input: { key, reason: Text },
    run: through(commands.reopenTicket),
  }),
  'tickets.cancel': tool({
    ...confirmedWrite,
    description: 'Cancels a ticket, and withdraws any approval that it waits for.',
    input: { key, reason: Type.Optional(Text) },
    run: through(commands.cancelTicket),
  }),
  'tickets.remind': tool({
    ...confirmedSend,
    description: 'Reminds whoever has the ticket.',
    input: { key },
    run: through(commands.remindAssignee),
  }),
  'tickets.notify': tool({
    ...confirmedSend,
    description: "Sends a handler's message to the requester.",
    input: { key, message: Text },
    run: through(commands.notifyRequester),
  }),
};
