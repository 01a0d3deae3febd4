// Who may see and do what. Each check of one record sits beside the filter that says the same of a list.
import { fold } from '../language/fold.ts';
import { Refusal } from '../platform/errors.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';
import { type Priority, statusLabels, type TicketAction, type TicketKind } from '../protocol/tickets.ts';
import type { FileRecord } from './records.ts';
import { type Barred, hasEnded, isOpen, keyOf, type Ticket } from './tickets/record.ts';

type Someone = Pick<Person, 'role'>;

export const isStaff = ({ role }: Someone) => role === 'handler' || role === 'operator';
export const staffFilter = { role: { $in: ['handler' as const, 'operator' as const] } };

export function requireStaff(person: Someone): void {
  if (!isStaff(person))
    throw new Refusal('forbidden', { en: 'Only IT staff can do that.', zh: '只有 IT 人员可以这样做。' });
}

export function requireOperator({ role }: Someone): void {
  if (role !== 'operator') {
    throw new Refusal('forbidden', { en: 'Only an operator can do that.', zh: '只有管理员可以这样做。' });
  }
}

export const maySee = (person: Person, ticket: Pick<Ticket, 'readerIds'>) =>
  isStaff(person) || ticket.readerIds.includes(person.id);
export const visibleTickets = (person: Person) => (isStaff(person) ? {} : { readerIds: person.id });

/** The events, notifications and search terms of a ticket that the person may see. */
export const visibleEntries = (person: Person) => (isStaff(person) ? {} : { internal: false });
export const maySeeEntry = (person: Person, { internal }: { internal: boolean }) => isStaff(person) || !internal;
export const searchableTerms = (person: Person) => (isStaff(person) ? 'allTerms' : 'publicTerms');
export const readersOf = (ticket: Ticket, internal: boolean) => (internal ? [] : ticket.readerIds);

/** The chat that raised a ticket may hold more than its typist meant to share with colleagues. */
export const maySeeConversation = (person: Person, typist: { id: string }) =>
  isStaff(person) || person.id === typist.id;

/** Anyone else needs a ticket that they may see and that the file is attached to. */
export const ownsFile = (person: Person, file: FileRecord) => file.metadata.uploaderId === person.id;

const namesOf = ({ name, email }: Person) => [fold(name), fold(email)];

export const mayDecide = (person: Person, { barredIds, barredName }: Barred) =>
  isStaff(person) && !barredIds.includes(person.id) && !(barredName && namesOf(person).includes(barredName));
export const decidableApprovals = (person: Person) =>
  isStaff(person) ? { barredIds: { $ne: person.id }, barredName: { $nin: namesOf(person) } } : { _id: { $in: [] } };

export type RiskyRequest =
  | { action: 'create'; kind: TicketKind; priority?: Priority; assessedPriority?: Priority }
  | { action: 'reassign' }
  | { action: 'prioritize'; priority: Priority };

/** Access and recovery need a second person, whoever asks. */
export const needsAdmission = (kind: TicketKind) => kind === 'access' || kind === 'recovery';

export const urgencyNeedsApproval = (person: Someone, priority?: Priority, assessedPriority?: Priority) =>
  !isStaff(person) && priority === 'urgent' && assessedPriority !== 'urgent';

export function needsApproval(person: Someone, request: RiskyRequest): boolean {
  switch (request.action) {
    case 'create':
      return needsAdmission(request.kind) || urgencyNeedsApproval(person, request.priority, request.assessedPriority);
    case 'reassign':
      return !isStaff(person);
    case 'prioritize':
      return urgencyNeedsApproval(person, request.priority);
  }
}

const minutesBetweenReminders = 30;

/** Says why not, or nothing. */
type Obstacle = (ticket: Ticket, person: Person, now: Date) => Localized | false;

const inState = ({ _id, status }: Ticket, sequel: Localized): Localized => ({
  en: `${keyOf(_id)} is ${statusLabels[status].en}, ${sequel.en}.`,
  zh: `${keyOf(_id)} ${status === 'new' ? '尚待处理' : statusLabels[status].zh}，${sequel.zh}。`,
});

const merged: Obstacle = ({ _id, mergedInto }) =>
  mergedInto !== null && {
    en: `${keyOf(_id)} was merged into ${keyOf(mergedInto)}. Reopen it if it is a different problem.`,
    zh: `${keyOf(_id)} 已合并到 ${keyOf(mergedInto)}。如果不是同一个问题，可以重新打开。`,
  };

/** A merged duplicate is closed too, but reopening undoes the merge. */
const final: Obstacle = (ticket) =>
  hasEnded(ticket) &&
  ticket.mergedInto === null &&
  inState(ticket, { en: 'so it can no longer be changed. Raise a new ticket instead', zh: '不能再更改，请另建工单' });

const ended: Obstacle = (...facts) => merged(...facts) || final(...facts);

const solved: Obstacle = (ticket) =>
  ticket.status === 'solved' && {
    en: `${keyOf(ticket._id)} is already solved. Reopen it if the problem is not gone.`,
    zh: `${keyOf(ticket._id)} 已解决。如果问题仍然存在，可以重新打开。`,
  };

const stillOpen: Obstacle = (ticket) =>
  isOpen(ticket) &&
  inState(ticket, { en: 'not solved, so there is nothing to reopen', zh: '还没有解决，无需重新打开' });

const awaitingApproval: Obstacle = ({ _id, waitingOn }) =>
  waitingOn === 'approval' && { en: `${keyOf(_id)} must be approved first.`, zh: `${keyOf(_id)} 需要先通过审批。` };

const started: Obstacle = ({ _id, status }) =>
  status === 'in_progress' && { en: `${keyOf(_id)} is already in progress.`, zh: `${keyOf(_id)} 已在处理中。` };

const awaitingRequester: Obstacle = ({ _id, waitingOn }) =>
  waitingOn === 'requester' && {
    en: `${keyOf(_id)} is already waiting on its requester.`,
    zh: `${keyOf(_id)} 已在等待提单人回复。`,
  };

const ownWork: Obstacle = ({ _id, assignee }, person) =>
  assignee?.id === person.id && {
    en: `${keyOf(_id)} is assigned to you, so there is nobody to remind.`,
    zh: `${keyOf(_id)} 由你负责，无需催办。`,
  };

const ownRequest: Obstacle = ({ _id, requester }, person) =>
  requester.id === person.id && {
    en: `You raised ${keyOf(_id)} yourself, so there is nobody to tell.`,
    zh: `${keyOf(_id)} 是你自己提交的，无需通知。`,
  };

const justReminded: Obstacle = ({ _id, remindedAt }, _person, now) => {
  const wait = remindedAt ? Math.ceil(minutesBetweenReminders - (now.getTime() - remindedAt.getTime()) / 60_000) : 0;
  return (
    wait > 0 && {
      en: `${keyOf(_id)} had a reminder a short while ago. You can send another in ${wait} min.`,
      zh: `${keyOf(_id)} 刚刚催办过，${wait} 分钟后可以再次催办。`,
    }
  );
};

const undecided: Obstacle = ({ _id, pending }) =>
  pending.length > 0 && {
    en: `${keyOf(_id)} has an approval pending, which must be decided first.`,
    zh: `${keyOf(_id)} 还有待审批的申请，请先完成审批。`,
  };

const notFollowing: Obstacle = ({ _id, followers }, person) =>
  !followers.some(({ id }) => id === person.id) && {
    en: `You do not follow ${keyOf(_id)}.`,
    zh: `你没有关注 ${keyOf(_id)}。`,
  };

const unsolved: Obstacle = ({ _id, solvedAt }) =>
  !solvedAt && { en: `${keyOf(_id)} can be rated only once it is solved.`, zh: `${keyOf(_id)} 解决后才能评价。` };

const rated: Obstacle = ({ _id, rating }) =>
  rating !== null && { en: `You have already rated ${keyOf(_id)}.`, zh: `你已经评价过 ${keyOf(_id)} 了。` };

/** Staff may do everything but rate. `from` is the least that anyone else must be to the ticket. */
const rules: Record<TicketAction, { from: 'follower' | 'requester' | 'staff'; unless: Obstacle[] }> = {
  comment: { from: 'follower', unless: [ended] },
  note: { from: 'staff', unless: [] },
  attach: { from: 'requester', unless: [ended] },
  reassign: { from: 'requester', unless: [ended, solved] },
  prioritize: { from: 'requester', unless: [ended, solved] },
  start: { from: 'staff', unless: [ended, solved, awaitingApproval, started] },
  wait: { from: 'staff', unless: [ended, solved, awaitingApproval, awaitingRequester] },
  solve: { from: 'requester', unless: [ended, solved] },
  reopen: { from: 'requester', unless: [final, stillOpen] },
  cancel: { from: 'requester', unless: [ended, solved] },
  remind: { from: 'requester', unless: [ended, solved, ownWork, justReminded] },
  notify: { from: 'staff', unless: [ended, ownRequest] },
  edit: { from: 'staff', unless: [ended] },
  merge: { from: 'staff', unless: [ended, solved, undecided] },
  share: { from: 'requester', unless: [] },
  unfollow: { from: 'follower', unless: [notFollowing] },
  rate: { from: 'requester', unless: [unsolved, rated] },
};

/** The same answer for a ticket that does not exist and for one that the person may not see. */
export const noSuchTicket = (key: string) =>
  new Refusal('not_found', {
    en: `There is no ticket ${key} that you can see.`,
    zh: `没有找到你能查看的工单 ${key}。`,
  });

type Objection = Pick<Refusal, 'code' | 'words'>;

export function objectionTo(person: Person, ticket: Ticket, action: TicketAction, now: Date): Objection | null {
  if (!maySee(person, ticket)) return noSuchTicket(keyOf(ticket._id));
  const { from, unless } = rules[action];
  if (action === 'rate' && ticket.requester.id !== person.id) {
    return {
      code: 'forbidden',
      words: { en: 'Only its requester can rate a ticket.', zh: '只有提单人可以评价工单。' },
    };
  }
  if (!isStaff(person) && from === 'staff') {
    const what =
      action === 'note' ? { en: 'write internal notes', zh: '添加内部备注' } : { en: 'do that', zh: '这样做' };
    return { code: 'forbidden', words: { en: `Only IT staff can ${what.en}.`, zh: `只有 IT 人员可以${what.zh}。` } };
  }
  if (!isStaff(person) && from === 'requester' && ticket.requester.id !== person.id) {
    const [key, { name }] = [keyOf(ticket._id), ticket.requester];
    return {
      code: 'forbidden',
      words: {
        en: `You follow ${key}, so you can read it and comment. Only ${name} or IT staff can change it.`,
        zh: `你是 ${key} 的关注人，可以查看和留言；只有${name}或 IT 人员可以更改它。`,
      },
    };
  }
  for (const obstacle of unless) {
    const words = obstacle(ticket, person, now);
    if (words) return { code: 'conflict', words };
  }
  return null;
}

export function authorize(person: Person, ticket: Ticket, action: TicketAction, now: Date): void {
  const objection = objectionTo(person, ticket, action, now);
  if (objection) throw new Refusal(objection.code, objection.words);
}

export const ticketActions = Object.keys(rules) as TicketAction[];

export const allowedActions = (person: Person, ticket: Ticket, now: Date) =>
  ticketActions.filter((action) => !objectionTo(person, ticket, action, now));
