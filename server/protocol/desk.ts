import type { Timestamp } from './basics.ts';
import type { Slots } from './chat.ts';
import type { PersonRef } from './people.ts';

export interface Approval {
  id: string;
  /** The skill that asked, or the command's name when the request came from a page. */
  skill: string;
  slots: Slots;
  quote: string;
  /** What approving will do, as a sentence in the viewer's language. */
  summary: string;
  requester: PersonRef;
  forPerson: { name: string; email: string | null } | null;
  ticket: string;
  /** Account recovery: the approver must record, as the verdict's `reason`, how they checked who was asking. */
  needsIdentityCheck: boolean;
  status: 'pending' | 'approved' | 'rejected' | 'withdrawn';
  createdAt: Timestamp;
}

/** An article in the reader's language, where it has one. */
export interface Article {
  slug: string;
  title: string;
  /** Markdown. */
  body: string;
}

export interface ArticleHit {
  slug: string;
  title: string;
  /** The part that answers the question, in Markdown. */
  passage: string;
}

export interface Service {
  name: string;
  state: 'up' | 'degraded' | 'down' | 'maintenance';
  note: string | null;
  since: Timestamp;
}

/** The socket's `desk:changed`: something that this viewer may see has changed, so pages refetch it. */
export type DeskChange =
  | { kind: 'ticket'; key: string }
  | { kind: 'approvals' | 'handoffs' | 'people' | 'settings' | 'articles' | 'services' | 'outages' | 'skills' };
