// What raising a ticket does, as a pure function.
import { type FileRef, type Priority, priorities, type TicketKind, ticketKinds } from '../../protocol/tickets.ts';
import { isStaff, needsAdmission, urgencyNeedsApproval } from '../policy.ts';
import { type Party, type Team, toParty } from '../records.ts';
import { withTerms } from '../search/terms.ts';
import { clip, maskDeep, oneOf, optionalText, requiredText } from '../text.ts';
import { askApproval, type Call, type Outcome, outcomeOf, type Scene } from './outcome.ts';
import type { Happening, Ticket, TicketRecord } from './record.ts';

const titleLength = 200;

export interface TicketForm {
  kind: TicketKind;
  title: string;
  description: string;
  category?: string | null;
  priority?: Priority;
  /** The priority that the facts suggest. An employee's `urgent` needs no approval when this agrees. */
  assessedPriority?: Priority;
  details?: Ticket['details'];
}

export interface Raising extends TicketForm {
  number: number;
  teams: Team[];
  /** A colleague, or the name of someone who is not yet hired. */
  forPerson?: Party | string;
  files?: FileRef[];
}

export const readPriority = (priority: string) => oneOf(priority, priorities, { en: 'priority', zh: '优先级' });

export function raise(scene: Scene, raising: Raising, call: Call): Outcome {
  const { person } = scene.actor;
  const { kind, assessedPriority, files = [] } = raising;
  const wanted = raising.priority ?? assessedPriority ?? 'normal';
  const raiseWaits = urgencyNeedsApproval(person, wanted, assessedPriority);
  const ticket = blankTicket(scene, raising, readPriority(raiseWaits ? (assessedPriority ?? 'normal') : wanted));

  const other = ticket.requester.id === person.id ? ticket.forPerson : ticket.requester;
  const happenings: Happening[] = [{ type: 'created', onBehalfOf: other?.name ?? null, files }];
  if (needsAdmission(kind)) happenings.push(askApproval(scene, ticket, { type: 'admit', kind }));
  if (raiseWaits) happenings.push(askApproval(scene, ticket, { type: 'prioritize', priority: wanted }));
  return outcomeOf(scene, ticket, call, happenings);
}

/** The ticket before its first event. */
function blankTicket({ actor, now, sla }: Scene, raising: Raising, priority: Priority): TicketRecord {
  const kind = oneOf(raising.kind, ticketKinds, { en: 'kind of ticket', zh: '工单类型' });
  const title = requiredText(raising.title, { en: 'A ticket needs a title.', zh: '工单标题不能为空。' });
  const description = optionalText(raising.description) ?? '';
  const category = optionalText(raising.category);
  const details = maskDeep(raising.details ?? {});
  const { requester, forPerson } = peopleOf(actor, raising.forPerson);
  const claiming = (name: string | null) => raising.teams.find((team) => name && team.categories.includes(name));
  const searchable = [raising.number, title, forPerson?.name, ...Object.values(details), description];
  const terms = withTerms([], searchable.join(' '));
  return {
    _id: raising.number,
    version: 0,
    kind,
    title: clip(title, titleLength),
    description,
    category,
    details,
    status: 'new',
    waitingOn: null,
    priority,
    requester,
    forPerson,
    readerIds: forPerson?.id ? [requester.id, forPerson.id] : [requester.id],
    assignee: null,
    team: (claiming(category) ?? claiming(kind))?.name ?? null,
    pending: [],
    admitted: false,
    fileIds: [],
    createdAt: now,
    updatedAt: now,
    remindedAt: null,
    solvedAt: null,
    runs: [],
    targetMinutes: sla.targets[priority],
    dueAt: null,
    solvedIn: null,
    publicTerms: terms,
    allTerms: terms,
  };
}

function peopleOf({ person }: Scene['actor'], other: Raising['forPerson']): Pick<Ticket, 'requester' | 'forPerson'> {
  const requester = toParty(person);
  if (typeof other === 'string') {
    const name = optionalText(other);
    return { requester, forPerson: name ? { id: null, name: clip(name, titleLength), email: null } : null };
  }
  if (!other || other.id === person.id) return { requester, forPerson: null };
  // A handler who names a colleague is logging that colleague's call.
  return isStaff(person) ? { requester: toParty(other), forPerson: null } : { requester, forPerson: toParty(other) };
}
