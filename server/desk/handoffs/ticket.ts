// The ticket that a hand-off can become.
import { limits } from '../../protocol/basics.ts';
import type { Actor, Change } from '../change.ts';
import type { Desk } from '../desk.ts';
import { clip } from '../text.ts';
import { createTicket, type NewTicket } from '../tickets/create.ts';
import type { TicketResult } from '../tickets/store.ts';
import type { HandoffRecord } from './records.ts';
import { ticketPreamble, ticketTitle } from './sentences.ts';

const lineCharacters = 4_000;

/** The conversation goes beside the ticket, not in its description, which followers can read. */
export function ticketFrom(
  desk: Desk,
  actor: Actor,
  { transcript, person }: HandoffRecord,
  form: NewTicket,
): Promise<Change<TicketResult>> {
  const conversation = transcript.map((line) => ({ ...line, text: clip(line.text, lineCharacters) }));
  const files = transcript.flatMap(({ files = [] }) => files.map(({ id }) => id)).slice(-limits.filesInMessage);
  return createTicket(
    desk,
    { ...actor, origin: { ...actor.origin, conversation } },
    { ...form, files, typist: person },
  );
}

/** Filed in the person's own name, when nobody could talk to them. */
export function ticketInstead(desk: Desk, person: Actor, handoff: HandoffRecord): Promise<Change<TicketResult>> {
  const { reason, language } = handoff;
  return ticketFrom(desk, person, handoff, {
    kind: 'request',
    title: reason?.split('\n')[0] ?? ticketTitle[language],
    description: clip([ticketPreamble[language], reason ?? ''].join('\n\n'), limits.messageCharacters / 2),
  });
}
