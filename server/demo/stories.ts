import type { Language } from '../protocol/basics.ts';
import type { Priority, TicketKind } from '../protocol/tickets.ts';
import type { Category } from './company.ts';
import { englishIncidents } from './stories/incidents.en.ts';
import { chineseIncidents } from './stories/incidents.zh.ts';
import { englishRequests } from './stories/requests.en.ts';
import { chineseRequests } from './stories/requests.zh.ts';

/** The whole life of one ticket. A demo ticket that is still open has only got part of the way through. */
export interface Story {
  language: Language;
  kind: TicketKind;
  /** Null for a general request. */
  category: Category | null;
  priority: Priority;
  title: string;
  description: string;
  /** What the handler asks the requester. */
  question?: string;
  answer?: string;
  /** Seen by handlers only. */
  note?: string;
  /** Progress that the requester sees. */
  update?: string;
  resolution: string;
}

export const stories: Story[] = [...englishIncidents, ...englishRequests, ...chineseIncidents, ...chineseRequests];
