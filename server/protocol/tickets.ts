import type { ErrorBody, Localized, Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';

export const statuses = ['new', 'in_progress', 'waiting', 'solved', 'closed', 'cancelled'] as const;
export type Status = (typeof statuses)[number];

export const priorities = ['low', 'normal', 'high', 'urgent'] as const;
export type Priority = (typeof priorities)[number];

export const statusLabels: Record<Status, Localized> = {
  new: { en: 'new', zh: '新建' },
  in_progress: { en: 'in progress', zh: '处理中' },
  waiting: { en: 'waiting', zh: '等待中' },
  solved: { en: 'solved', zh: '已解决' },
  closed: { en: 'closed', zh: '已关闭' },
  cancelled: { en: 'cancelled', zh: '已取消' },
};

export const priorityLabels: Record<Priority, Localized> = {
  low: { en: 'low', zh: '低' },
  normal: { en: 'normal', zh: '普通' },
  high: { en: 'high', zh: '高' },
  urgent: { en: 'urgent', zh: '紧急' },
};

export const categoryLabels: Partial<Record<string, Localized>> = {
  hardware: { en: 'hardware', zh: '硬件' },
  software: { en: 'software', zh: '软件' },
  network: { en: 'network', zh: '网络' },
  account: { en: 'account', zh: '账号' },
  asset: { en: 'equipment', zh: '设备' },
  access: { en: 'access', zh: '权限' },
};

export const ticketKinds = ['incident', 'asset', 'access', 'recovery', 'request'] as const;
export type TicketKind = (typeof ticketKinds)[number];

export const ticketScopes = ['mine', 'assigned', 'unassigned', 'all'] as const;
export type TicketScope = (typeof ticketScopes)[number];

export const ticketViews = ['mine', 'unassigned', 'team', 'due_soon', 'overdue', 'waiting'] as const;
export type TicketView = (typeof ticketViews)[number];

/** The last three order a queue, so they list open tickets only. */
export const ticketSorts = ['newest', 'oldest', 'due', 'priority', 'updated'] as const;
export type TicketSort = (typeof ticketSorts)[number];

/** The order of each view, unless another is asked for. */
export const viewSorts: Record<TicketView, TicketSort> = {
  mine: 'due',
  unassigned: 'priority',
  team: 'due',
  due_soon: 'due',
  overdue: 'due',
  waiting: 'updated',
};

export const slaClocks = ['response', 'resolution'] as const;
export type SlaClock = (typeof slaClocks)[number];

/** What the viewer may do to a ticket as it stands. */
export type TicketAction =
  | 'comment'
  | 'note'
  | 'attach'
  | 'reassign'
  | 'prioritize'
  | 'start'
  | 'wait'
  | 'solve'
  | 'reopen'
  | 'cancel'
  | 'remind'
  | 'notify'
  | 'edit'
  | 'merge'
  | 'share'
  | 'unfollow'
  | 'rate';

export interface TicketSummary {
  key: string;
  /** Send it back with a command, which is then refused if it would overwrite a change made since. */
  version: number;
  title: string;
  kind: TicketKind;
  /** Null for a general request. */
  category: string | null;
  status: Status;
  waitingOn: 'requester' | 'approval' | null;
  priority: Priority;
  requester: PersonRef;
  /** The colleague or future hire that the ticket is for, when that is not the requester. */
  forPerson: { name: string; email: string | null } | null;
  assignee: PersonRef | null;
  team: string | null;
  /** The id of the site whose calendar times it. */
  site: string;
  /** The key of the ticket that this duplicate was merged into. */
  mergedInto: string | null;
  createdAt: Timestamp;
  updatedAt: Timestamp;
  solvedAt: Timestamp | null;
  /** Null while the clock is stopped. */
  dueAt: Timestamp | null;
  /** When the first response is due. Null once it has been given. */
  respondBy: Timestamp | null;
  overdue: boolean;
  actions: TicketAction[];
}

export interface FileRef {
  id: string;
  name: string;
  size: number;
  type: string;
}

export interface TicketComment {
  text: string;
  internal: boolean;
  author: PersonRef;
  at: Timestamp;
}

/** One line of a ticket's timeline. */
export interface HistoryEntry {
  type: string;
  at: Timestamp;
  /** Null for what the desk did by itself. */
  actor: PersonRef | null;
  /** What happened, as a sentence in the viewer's language. */
  summary: string;
  /** A comment, reason or resolution, as its author wrote it. */
  text: string | null;
  internal: boolean;
  files: FileRef[];
}

export interface ChatLine {
  from: 'person' | 'assistant' | 'handler';
  text: string;
  at: Timestamp;
}

export interface TicketDetail extends TicketSummary {
  description: string;
  /** What the form collected beside the description, such as `quantity`. */
  details: Record<string, string | number | boolean>;
  comments: TicketComment[];
  history: HistoryEntry[];
  files: FileRef[];
  sla: Record<SlaClock, SlaReading>;
  followers: PersonRef[];
  rating: { score: number; text: string | null; at: Timestamp } | null;
  /** The turns of chat that raised it. Empty for all but staff and the person who typed them. */
  conversation: ChatLine[];
  /** Who typed its `person` lines. When a handler filed the ticket from a hand-off, that is not who raised it. */
  typist?: PersonRef;
  /** Its keys in the desk that it was imported from. */
  formerKeys: string[];
  /** Whether the viewer can open the ticket in `mergedInto`. */
  mayOpenSurvivor: boolean;
}

export interface TicketList {
  tickets: TicketSummary[];
  total: number;
  totalCapped?: true;
}

/** `GET /api/tickets/counts` */
export type ViewCounts = Record<TicketView, Omit<TicketList, 'tickets'>>;

/** What a bulk command did to one ticket. */
export type BulkResult = { key: string } & ({ ticket: TicketSummary } | ErrorBody);

export interface SlaReading {
  /** `merged` for a duplicate, and `cancelled` when the ticket ended otherwise with no need to meet this target. */
  state: 'running' | 'paused' | 'overdue' | 'met' | 'missed' | 'cancelled' | 'merged';
  dueAt: Timestamp | null;
  targetMinutes: number;
  /** Working minutes; negative once the target has passed. */
  minutesLeft: number;
}
