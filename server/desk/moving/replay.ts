// Plays an old ticket through the desk's own rules, keeping the ticket and its events and none of the notifications.
import { limits } from '../../protocol/basics.ts';
import type { Person } from '../../protocol/people.ts';
import type { Team } from '../../protocol/settings.ts';
import { slaClocks } from '../../protocol/tickets.ts';
import { deskActor } from '../desk-actor.ts';
import { needsAdmission } from '../policy.ts';
import { type ApprovalRecord, toParty } from '../records.ts';
import { optionalText } from '../text.ts';
import { askApproval, outcomeOf, type Scene } from '../tickets/outcome.ts';
import { raise, readTitle } from '../tickets/raise.ts';
import { type EventRecord, type Happening, isOpen, type TicketRecord } from '../tickets/record.ts';
import { standInAddress } from './directory.ts';
import type { OldComment, OldTicket } from './ticket-row.ts';

export interface Life {
  ticket: TicketRecord;
  events: EventRecord[];
  asked: ApprovalRecord[];
}

interface Cast {
  number: number;
  requester: Person;
  teams: Team[];
}

type Step = { by: Person; at: Date; happening: Happening };

const call = { action: 'importTickets', values: {} };

export function replay(today: Scene, old: OldTicket, { number, requester, teams }: Cast): Life {
  const createdAt = new Date(Math.min(+(old.created ?? old.solvedAt ?? old.updatedAt ?? today.now), +today.now));
  const sceneOf = (person: Person, at: Date): Scene => ({
    ...today,
    actor: { person, origin: { channel: 'system' } },
    now: new Date(Math.min(Math.max(+at, +createdAt), +today.now)),
    staff: [],
  });

  const title = titleOf(old);
  const [description = '', ...overflow] = piecesOf(
    title.endsWith('…') ? `${old.title}\n\n${old.description}` : old.description,
  );
  const { category, priority, formerKeys, kind } = old;
  const details = Object.fromEntries(Object.entries(old.unmatched).map(([what, name]) => [`former_${what}`, name]));
  const form = { title, description, category, priority, assessedPriority: priority, formerKeys, details };
  // Raised as a general request, which needs no approval, because one that has ended must not ask for it.
  const raised = raise(sceneOf(requester, createdAt), { ...form, kind: 'request', number, teams }, call);
  const team = old.team ?? old.assignee?.team ?? raised.ticket.team;
  let ticket: TicketRecord = { ...raised.ticket, kind, team, assignee: old.assignee && toParty(old.assignee) };
  const life = { events: raised.events, asked: raised.asked };

  function happen(scene: Scene, happening: Happening) {
    const outcome = outcomeOf(scene, ticket, call, [happening]);
    ticket = outcome.ticket;
    life.events.push(...outcome.events);
    life.asked.push(...outcome.asked);
  }

  const awaitsApproval = needsAdmission(kind) && isOpen(old);
  const steps = [
    ...overflow.map((text): Step => ({ by: requester, at: createdAt, happening: { type: 'commented', text } })),
    ...old.comments.flatMap((comment) => commentSteps(comment, requester, createdAt)),
    ...(awaitsApproval ? [] : statusSteps(old, createdAt)),
  ];
  for (const { by, at, happening } of steps.sort((a, b) => +a.at - +b.at)) happen(sceneOf(by, at), happening);
  // A file cannot stand in for a second person's yes.
  if (awaitsApproval) {
    const scene = { ...sceneOf(requester, today.now), staff: today.staff };
    happen(scene, askApproval(scene, ticket, { type: 'admit', kind }));
  }

  const isMeasured = old.created && old.solvedAt;
  return {
    ...life,
    ticket: { ...ticket, imported: true, warned: [...slaClocks], solvedIn: isMeasured ? ticket.solvedIn : null },
  };
}

export const titleOf = ({ title }: OldTicket) => readTitle(title.slice(0, limits.messageCharacters));

/** No export tells when the requester was first answered, so nobody's step may count as that answer. */
const offDuty = (person: Person): Person => ({ ...person, role: 'employee' });

function commentSteps({ text, at, author, internal }: OldComment, requester: Person, createdAt: Date): Step[] {
  const named = (name: string) =>
    standInAddress(name) === requester.email ? requester : { ...deskActor.person, id: 'imported', name };
  const by = typeof author === 'string' ? named(author) : (author ?? deskActor.person);
  // What the requester wrote is no secret from them.
  const type = internal && by.id !== requester.id ? 'noted' : 'commented';
  return piecesOf(text).map((piece) => ({ by: offDuty(by), at: at ?? createdAt, happening: { type, text: piece } }));
}

function statusSteps({ status, assignee, solvedAt, updatedAt, resolution }: OldTicket, createdAt: Date): Step[] {
  const by = offDuty(assignee ?? deskActor.person);
  const at = new Date(Math.max(+((isOpen({ status }) ? null : solvedAt) ?? updatedAt ?? createdAt), +createdAt));
  const [text = null, ...more] = piecesOf(resolution);
  const rest = more.map((piece): Happening => ({ type: 'commented', text: piece }));
  const steps = (...happenings: Happening[]) => happenings.map((happening) => ({ by, at, happening }));
  switch (status) {
    case 'in_progress':
      return assignee ? steps({ type: 'started' }) : [];
    case 'waiting':
      return steps({ type: 'waited' });
    case 'cancelled':
      return steps({ type: 'cancelled', text }, ...rest);
    case 'closed':
      return [...steps({ type: 'solved', text }, ...rest), { by: deskActor.person, at, happening: { type: 'closed' } }];
    default:
      return [];
  }
}

const piece = new RegExp(`.{1,${limits.messageCharacters / 2}}`, 'gsu');

/** With its secrets masked. Other desks allow longer texts than this one, so such a text comes in parts. */
const piecesOf = (text: string) =>
  (text.length > limits.messageCharacters ? (text.match(piece) ?? []) : [text]).flatMap(
    (each) => optionalText(each) ?? [],
  );
