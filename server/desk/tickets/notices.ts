// Who hears of a ticket's events, and in what words.
import type { Localized } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import { outboxRow } from '../delivery/outbox.ts';
import type { NoticeRecord } from '../delivery/records.ts';
import { mayDecide } from '../policy.ts';
import { type Party, toRef } from '../records.ts';
import { clip } from '../text.ts';
import { type EventRecord, keyOf, type Ticket } from './record.ts';
import { describeEvents } from './sentences.ts';

/** One notice for each person who should hear of any of these events of one command. Its actor hears nothing. */
export function noticesOf(ticket: Ticket, events: EventRecord[], staff: Person[]): NoticeRecord[] {
  const news = new Map<string, { recipient: Party; at: Date; heard: Set<EventRecord> }>();
  for (const event of events) {
    for (const recipient of audienceOf(event, ticket, staff)) {
      if (recipient.id === event.actor.id) continue;
      const entry = news.get(recipient.id) ?? { recipient, at: event.at, heard: new Set() };
      entry.heard.add(event);
      news.set(recipient.id, entry);
    }
  }
  return [...news.values()].map(({ recipient, at, heard }) => {
    const told = [...heard];
    const summary = describeEvents(told, staff.find(({ id }) => id === recipient.id)?.timeZone);
    const message = told.find((event) => event.type === 'messaged');
    const resumes = told.flatMap((event) => runReleasedBy(event, recipient) ?? [])[0];
    return outboxRow(recipient, at, wording(ticket, told, summary, recipient), {
      summary,
      ticket: ticket._id,
      internal: told.some((event) => event.internal),
      from: message ? toRef(message.actor) : null,
      ...(resumes && { resumes }),
    });
  });
}

function runReleasedBy(event: EventRecord, recipient: Party): string | undefined {
  if (event.type !== 'approved') return undefined;
  const { id, effect, askerId } = event.approval;
  return effect.type === 'admit' && effect.run && askerId === recipient.id ? id : undefined;
}

function audienceOf(event: EventRecord, ticket: Ticket, staff: Person[]): Party[] {
  const others = staff.filter(({ id }) => id !== event.actor.id);
  const assignee = staff.filter(({ id }) => id === ticket.assignee?.id);
  const readers = [ticket.requester, ...ticket.followers];
  // Nobody is asked to work on a ticket until it has been approved.
  const workers = ticket.waitingOn === 'approval' ? assignee : inCharge(ticket, staff);

  switch (event.type) {
    case 'noted':
      return assignee.filter(({ id }) => !ticket.readerIds.includes(id));
    case 'messaged':
      return [ticket.requester];
    case 'created':
    case 'reopened':
    case 'reassigned':
    case 'released':
      return [...readers, ...workers];
    case 'reminded': {
      const admission = ticket.pending.find(({ effect }) => effect.type === 'admit');
      return inCharge(ticket, admission ? others.filter((person) => mayDecide(person, admission)) : others);
    }
    case 'approval_requested':
      return inCharge(
        ticket,
        staff.filter((person) => mayDecide(person, event.approval)),
      );
    case 'approved':
    case 'rejected': {
      const asker = staff.filter(({ id }) => id === event.approval.askerId);
      return [...readers, ...asker, ...(event.type === 'approved' ? workers : [])];
    }
    case 'followed':
      return [ticket.requester, event.follower];
    case 'rated':
    case 'absorbed':
      return assignee;
    case 'survivor_changed':
      return readers;
    case 'warned':
      return inCharge(ticket, staff);
    case 'chased':
      return chaseAudience(event, ticket, staff);
    case 'edited':
    case 'unfollowed':
    case 'resumed':
    case 'withdrawn':
    case 'closed':
      return [];
    default:
      return [...readers, ...assignee];
  }
}

function chaseAudience({ approval, step }: EventRecord & { type: 'chased' }, ticket: Ticket, staff: Person[]): Party[] {
  const deciders = staff.filter((person) => mayDecide(person, approval));
  const operators = staff.filter(({ role }) => role === 'operator');
  if (step === 'reminder') return inCharge(ticket, deciders);
  if (step === 'stuck') return [...operators, ticket.requester, ...staff.filter(({ id }) => id === approval.askerId)];
  // An operator who may not decide can only chase others, so all who may are told too.
  return [
    ...operators,
    ...(operators.some((person) => deciders.includes(person)) ? inCharge(ticket, deciders) : deciders),
  ];
}

/** Of these handlers: the ticket's assignee, or else its team, or else all of them. */
function inCharge(ticket: Ticket, handlers: Person[]): Person[] {
  const assignee = handlers.filter(({ id }) => id === ticket.assignee?.id);
  const team = handlers.filter(({ team }) => team !== null && team === ticket.team);
  return [assignee, team].find((people) => people.length > 0) ?? handlers;
}

const ratingRequest = {
  en: '\nHow did we do? Open the ticket to rate the help.',
  zh: '\n对这次处理满意吗？请打开工单评分。',
};

function wording(ticket: Ticket, events: EventRecord[], summary: Localized, recipient: Party): Localized {
  const [key, title] = [keyOf(ticket._id), clip(ticket.title.replace(/\s+/g, ' '), 60)];
  const mayRate = recipient.id === ticket.requester.id && events.some(({ type }) => type === 'solved');
  const ask = mayRate ? ratingRequest : { en: '', zh: '' };
  const words = events.flatMap((event) => (event.text ? [`\n${event.text}`] : [])).join('');
  return {
    en: `${key} (${title}): ${summary.en}${words}${ask.en}`,
    zh: `${key}（${title}）：${summary.zh}${words}${ask.zh}`,
  };
}
