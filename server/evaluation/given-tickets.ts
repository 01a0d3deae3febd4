// The tickets that exist before a conversation starts. They are made by the desk's own rules, so they have a history.
import Type, { type Static } from 'typebox';
import { commit } from '../desk/commit.ts';
import type { Desk } from '../desk/desk.ts';
import { listStaff } from '../desk/people.ts';
import { isStaff } from '../desk/policy.ts';
import { toParty } from '../desk/records.ts';
import { firstNumber, reserveNumbers } from '../desk/tickets/create.ts';
import { type Command, decide } from '../desk/tickets/decide.ts';
import type { Outcome, Scene } from '../desk/tickets/outcome.ts';
import { raise } from '../desk/tickets/raise.ts';
import { numberOf } from '../desk/tickets/record.ts';
import { saveOutcome } from '../desk/tickets/store.ts';
import type { Person } from '../protocol/people.ts';
import { priorities } from '../protocol/tickets.ts';
import type { Cast } from './cast.ts';

export const PersonName = Type.String({ minLength: 1 });
export const TicketKey = Type.String({ pattern: '^IT-\\d{1,9}$' });

const GivenTicket = Type.Object(
  {
    title: Type.String({ minLength: 1 }),
    status: Type.Optional(Type.Enum(['new', 'in_progress', 'waiting', 'solved', 'cancelled'])),
    priority: Type.Optional(Type.Enum(priorities)),
    requester: Type.Optional(PersonName),
    assignee: Type.Optional(PersonName),
    comment: Type.Optional(Type.String({ minLength: 1 })),
    note: Type.Optional(Type.String({ minLength: 1 })),
    hours_old: Type.Optional(Type.Number({ minimum: 0 })),
  },
  { additionalProperties: false },
);
type GivenTicket = Static<typeof GivenTicket>;

export const GivenTickets = Type.Record(Type.String(), GivenTicket, { propertyNames: TicketKey });
export type GivenTickets = Static<typeof GivenTickets>;

const call = { action: 'given', values: {} };
const lastAction = { in_progress: 'start', waiting: 'wait', solved: 'solve', cancelled: 'cancel' } as const;

/** The next ticket to be filed takes the number after the highest given. */
export async function fileGivenTickets(desk: Desk, given: GivenTickets, speaker: Person, cast: Cast): Promise<void> {
  if (Object.keys(given).length === 0) return;
  const staff = await listStaff(desk);
  const usualRequester = isStaff(speaker) ? cast.someone('employee') : speaker;

  const outcomes = Object.entries(given).flatMap(([key, ticket]) => {
    const { title, priority, hours_old = 1 } = ticket;
    const now = new Date(desk.clock().getTime() - hours_old * 3_600_000);
    const sceneOf = (person: Person): Scene => ({
      actor: { person, origin: { channel: 'system' } },
      now,
      sla: desk.sla,
      staff,
    });
    const requester = ticket.requester ? cast.named(ticket.requester) : usualRequester;
    const handler = ticket.assignee ? cast.named(ticket.assignee) : cast.onDuty;
    const form = { kind: 'incident', title, description: title, assessedPriority: priority } as const;

    let last = raise(sceneOf(requester), { ...form, number: numberOf(key) ?? 0, teams: [] }, call);
    const life = [last];
    for (const command of commandsFor(ticket, handler)) {
      last = decide(sceneOf(handler), last.ticket, command, call);
      life.push(last);
    }
    return life;
  });

  const highest = Math.max(...outcomes.map(({ ticket }) => ticket._id));
  await commit(desk, [], async (session) => {
    await reserveNumbers(desk, Math.max(0, highest - firstNumber + 1), session);
    for (const outcome of outcomes) await saveOutcome(desk, asOldNews(outcome), session);
  });
}

function commandsFor({ status = 'in_progress', assignee, comment, note }: GivenTicket, handler: Person): Command[] {
  const commands: Command[] = [];
  if (assignee || status !== 'new') {
    commands.push({ action: 'reassign', to: { assignee: toParty(handler), team: handler.team } });
  }
  if (comment) commands.push({ action: 'comment', text: comment });
  if (note) commands.push({ action: 'note', text: note });
  if (status !== 'new') commands.push({ action: lastAction[status] });
  return commands;
}

const asOldNews = (outcome: Outcome): Outcome => ({
  ...outcome,
  notices: outcome.notices.map((notice) => ({ ...notice, state: 'sent', deliveredAt: notice.at })),
});
