import type { Localized, Timestamp } from './basics.ts';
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
  | 'notify';

export interface TicketSummary {
  key: string;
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
  createdAt: Timestamp;
  updatedAt: Timestamp;
  solvedAt: Timestamp | null;
  /** Null while the clock is stopped. */
  dueAt: Timestamp | null;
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
  actor: PersonRef | null;
  /** What happened, as a sentence in the viewer's language. */
  summary: string;
  /** A comment, reason or resolution, as its author wrote it. */
  text: string | null;
  internal: boolean;
  files: FileRef[];
}

export interface TicketDetail extends TicketSummary {
  description: string;
  /** What the form collected beside the description, such as `quantity`. */
  details: Record<string, string | number | boolean>;
  comments: TicketComment[];
  history: HistoryEntry[];
  files: FileRef[];
}

export interface TicketList {
  tickets: TicketSummary[];
  total: number;
  totalCapped?: true;
}

export interface SlaReading {
  state: 'running' | 'paused' | 'overdue' | 'met' | 'missed' | 'cancelled';
  dueAt: Timestamp | null;
  targetMinutes: number;
  /** Working minutes; negative once the target has passed. */
  minutesLeft: number;
}

export interface NotificationRecord {
  at: Timestamp;
  recipient: PersonRef;
  channel: 'app';
  state: 'queued' | 'sent' | 'failed';
  summary: string;
}

export interface Report {
  period: string;
  raised: number;
  solved: number;
  /** Of those raised in the period, how many are still open. */
  open: number;
  slaMetPercent: number | null;
  medianMinutesToSolve: number | null;
  /** The same number of days, just before the period. */
  previous: { raised: number; solved: number };
  byCategory: { category: string | null; count: number }[];
  byPriority: { priority: Priority; count: number }[];
  byDay: { day: string; raised: number; solved: number }[];
}
