// Events and tickets as scripts see them: flat, with people and files by name.

import { getTicketDetail } from '../../desk/tickets/queries.ts';
import { keyOf } from '../../desk/tickets/record.ts';
import type { ChatEvent, Choice } from '../../protocol/chat.ts';
import { type Chat, gistOf } from '../chat.ts';

export const buttonsOf = (event: ChatEvent): Choice[] => [
  ...('options' in event ? (event.options ?? []) : []),
  ...(event.type === 'confirmation' ? event.notes.flatMap(({ action }) => action ?? []) : []),
  ...(event.actions ?? []),
];

export function eventView(event: ChatEvent) {
  const [kind, subject] = gistOf(event);
  return { ...event, [kind]: subject, buttons: buttonsOf(event) };
}

/** As an operator sees it. */
export async function ticketView(chat: Chat, key: string) {
  const ticket = await getTicketDetail(chat.desk, chat.as(chat.cast.someone('operator')).actor, key);
  const texts = (internal: boolean) =>
    ticket.comments.filter((each) => each.internal === internal).map(({ text }) => text);
  return {
    ...ticket,
    requester: ticket.requester.name,
    forPerson: ticket.forPerson?.name,
    assignee: ticket.assignee?.name,
    comments: texts(false),
    notes: texts(true),
    files: ticket.files.map(({ name }) => name),
    history: ticket.history.map(({ type }) => type),
  };
}

export async function ticketVersions({ desk }: Chat): Promise<Map<string, number>> {
  const tickets = await desk.models.tickets.find({}, { version: 1 }).lean();
  return new Map(tickets.map(({ _id, version }) => [keyOf(_id), version]));
}
