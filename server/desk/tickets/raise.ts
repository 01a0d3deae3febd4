// What raising a ticket does, as a pure function.

import { fold } from '../../language/fold.ts';
import type { Person } from '../../protocol/people.ts';
import type { Team } from '../../protocol/settings.ts';
import { type FileRef, type Priority, priorities, type TicketKind, ticketKinds } from '../../protocol/tickets.ts';
import { isStaff, needsAdmission, urgencyNeedsApproval } from '../policy.ts';
import { type Party, toParty } from '../records.ts';
import { siteOf } from '../sla/policy.ts';
import { clip, maskDeep, oneOf, optionalText, requiredText } from '../text.ts';
import { followedBy } from './evolve.ts';
import { askApproval, type Call, type Outcome, outcomeOf, type Scene } from './outcome.ts';
import { asFormerKey, type Happening, type HeldRun, type Ticket, type TicketRecord } from './record.ts';
import { termsOfForm } from './search-terms.ts';

const titleLength = 200;
const linesOfChat = 20;

export interface TicketForm {
  kind: TicketKind;
  title: string;
  description: string;
  category?: string | null;
  /** The team that it is meant for. Without one of that name, its category decides. */
  team?: string;
  priority?: Priority;
  /** The priority that the facts suggest. An employee's `urgent` needs no approval when this agrees. */
  assessedPriority?: Priority;
  details?: Ticket['details'];
  formerKeys?: string[];
  /** Whose chat the origin's conversation is, when that is not the actor's. */
  typist?: Party;
}

export interface Raising extends TicketForm {
  number: number;
  teams: Team[];
  /** A colleague, or the name of someone who is not yet hired. */
  forPerson?: Person | string;
  files?: FileRef[];
  run?: HeldRun;
}

export const readPriority = (priority: string) => oneOf(priority, priorities, { en: 'priority', zh: '优先级' });

export const readTitle = (title: string) =>
  clip(requiredText(title, { en: 'A ticket needs a title.', zh: '工单标题不能为空。' }), titleLength);

export function raise(scene: Scene, raising: Raising, call: Call): Outcome {
  const { person, origin } = scene.actor;
  const { kind, assessedPriority, files = [], run } = raising;
  const wanted = raising.priority ?? assessedPriority ?? 'normal';
  const raiseWaits = urgencyNeedsApproval(person, wanted, assessedPriority);
  const ticket = blankTicket(scene, raising, readPriority(raiseWaits ? (assessedPriority ?? 'normal') : wanted));

  const other = ticket.requester.id === person.id ? ticket.forPerson : ticket.requester;
  const conversation = maskDeep(origin.conversation?.slice(-linesOfChat) ?? []);
  const chat = { conversation, ...(raising.typist && { typist: raising.typist }) };
  const happenings: Happening[] = [{ type: 'created', onBehalfOf: other?.name ?? null, files, ...chat }];
  if (run || needsAdmission(kind))
    happenings.push(askApproval(scene, ticket, { type: 'admit', kind, ...(run && { run }) }));
  if (raiseWaits) happenings.push(askApproval(scene, ticket, { type: 'prioritize', priority: wanted }));
  return outcomeOf(scene, ticket, call, happenings);
}

/** The ticket before its first event. */
function blankTicket({ actor, now, sla }: Scene, raising: Raising, priority: Priority): TicketRecord {
  const kind = oneOf(raising.kind, ticketKinds, { en: 'kind of ticket', zh: '工单类型' });
  const title = readTitle(raising.title);
  const formerKeys = (raising.formerKeys ?? []).map(asFormerKey).filter(Boolean);
  const description = optionalText(raising.description) ?? '';
  const category = optionalText(raising.category);
  const details = maskDeep(raising.details ?? {});
  const { requester, forPerson, followers } = peopleOf(actor, raising.forPerson);
  const claiming = (name: string | null) => raising.teams.find((team) => name && team.categories.includes(name));
  const named = raising.teams.find(({ name }) => raising.team && fold(name) === fold(raising.team));
  const terms = termsOfForm({ _id: raising.number, formerKeys, title, forPerson, details, description });
  return {
    _id: raising.number,
    version: 0,
    publicVersion: 0,
    formerKeys,
    kind,
    title,
    description,
    category,
    details,
    status: 'new',
    waitingOn: null,
    priority,
    requester: toParty(requester),
    raiserId: actor.person.id,
    forPerson,
    site: siteOf(sla, requester.site).id,
    ...followedBy(followers, { requester }),
    assignee: null,
    team: (named ?? claiming(category) ?? claiming(kind))?.name ?? null,
    pending: [],
    admitted: false,
    fileIds: [],
    createdAt: now,
    updatedAt: now,
    remindedAt: null,
    solvedAt: null,
    endedWeek: null,
    runs: [],
    targets: sla.targets[priority],
    slaRevision: sla.revision,
    dueAt: null,
    respondBy: null,
    nearAt: { response: null, resolution: null },
    warned: [],
    respondedIn: null,
    solvedIn: null,
    rating: null,
    mergedInto: null,
    hasDuplicates: false,
    publicTerms: terms,
    allTerms: terms,
  };
}

function peopleOf(
  { person }: Scene['actor'],
  other: Raising['forPerson'],
): { requester: Person; forPerson: Ticket['forPerson']; followers: Party[] } {
  const alone = { requester: person, forPerson: null, followers: [] };
  if (typeof other === 'string') {
    const name = optionalText(other);
    return name ? { ...alone, forPerson: { id: null, name: clip(name, titleLength), email: null } } : alone;
  }
  if (!other || other.id === person.id) return alone;
  // A handler who names a colleague is logging that colleague's call.
  if (isStaff(person)) return { ...alone, requester: other };
  return { requester: person, forPerson: toParty(other), followers: [toParty(other)] };
}
