import type { Language, Localized } from '../../protocol/basics.ts';
import type { ArticleText } from '../../protocol/knowledge.ts';
import type { OutageKind } from '../../protocol/outages.ts';
import { type Define, only } from '../define-model.ts';
import type { Party } from '../records.ts';

export interface ArticleRecord extends Partial<Record<Language, ArticleText>> {
  /** The slug. */
  _id: string;
  keywords: string[];
  /** Questions that it answers, as people ask them. */
  phrasings?: string[];
  /** The desk's count of saves to any article, at this one's last. So it never repeats, even after a delete. */
  version: number;
  updatedAt: Date;
  /** Who saved it last in the editor, unless an import has replaced their work. */
  editor: Party | null;
}

/** One person's last word on one article. */
export interface FeedbackRecord {
  _id: string;
  article: string;
  helped: boolean;
  at: Date;
}

/** Its state is not stored: it follows from the outages. */
export interface ServiceRecord {
  _id: string;
  name: Localized;
  aliases: string[];
  createdAt: Date;
}

export interface OutageRecord {
  _id: string;
  kind: OutageKind;
  title: Localized;
  serviceIds: string[];
  startsAt: Date;
  /** When maintenance is planned to end. */
  endsAt: Date | null;
  resolvedAt: Date | null;
  /** Oldest first, from the one that it was posted with. `byId` is null when maintenance ended by the clock. */
  updates: { at: Date; text: Localized; byId: string | null }[];
}

/** One person's tie to one outage, however many ways they are tied, which is why they hear of things once. */
export interface LinkRecord {
  _id: string;
  outage: string;
  person: Party;
  follows: boolean;
  tickets: number[];
  /** How many of the outage's updates they need not be told any more. */
  told: number;
  /** Until they have been told of the end. */
  open: boolean;
}

export interface ClusterRecord {
  /** The number of its first ticket. */
  _id: number;
  tickets: number[];
  since: Date;
  lastAt: Date;
  dismissed: boolean;
}

export const knowledgeModels = (define: Define) => ({
  articles: define<ArticleRecord>('articles', String),
  feedback: define<FeedbackRecord>('article_feedback', String, [{ article: 1 }]),
  services: define<ServiceRecord>('services', String),
  outages: define<OutageRecord>('outages', String, [{ resolvedAt: -1 }]),
  outageLinks: define<LinkRecord>(
    'outage_links',
    String,
    [{ outage: 1, told: 1 }],
    [{ tickets: 1 }],
    [{ open: 1, outage: 1 }, only({ open: true })],
  ),
  clusters: define<ClusterRecord>('incident_clusters', Number, [{ lastAt: -1 }]),
});
