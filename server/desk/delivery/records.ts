import type { Mail } from '../../platform/mail.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { DeliveryState, Setback, Webhook, WebhookTopic } from '../../protocol/delivery.ts';
import type { PersonRef } from '../../protocol/people.ts';
import type { Priority, Status } from '../../protocol/tickets.ts';
import type { Party } from '../records.ts';

/** A row of the outbox: news for one person. `state` and `deliveredAt` are those of their chat. */
export interface NoticeRecord {
  _id: string;
  at: Date;
  recipient: Party;
  state: DeliveryState;
  deliveredAt: Date | null;
  text: Localized;
  /** What it told of, without anyone's own words. */
  summary: Localized;
  ticket: number | null;
  /** Set when the text is one person's words to another. */
  from: PersonRef | null;
  internal: boolean;
  /** True until its mail has been queued, under the same id, or passed over because mail is off. */
  mail: boolean;
  /** The id of an approval whose held run goes on when this reaches the chat. */
  resumes?: string;
}

/** What a webhook is told. It is also the body of the generic format. */
export interface Announcement {
  type: `ticket.${WebhookTopic}` | 'test';
  timestamp: string;
  data: {
    headline: string;
    summary: string;
    /** A comment, reason or resolution. */
    text: string | null;
    url: string;
    ticket: {
      key: string;
      title: string;
      status: Status;
      priority: Priority;
      team: string | null;
      requester: PersonRef;
      assignee: PersonRef | null;
    } | null;
  };
}

export const mailLine = 'mail';

/** A message for the world outside. */
export interface DeliveryRecord {
  _id: string;
  at: Date;
  /** The queue that it waits in: `mailLine`, or a webhook's id. */
  line: string;
  to: string;
  subject: string;
  ticket: number | null;
  /** Dropped once it is sent. */
  message: Mail | Announcement | null;
  /** `dismissed` is failed, and seen by an operator. */
  state: DeliveryState | 'dismissed';
  attempts: number;
  /** Whether a server has begun to send it, and not yet said how that ended. */
  claimed: boolean;
  /** No server tries it before this. */
  nextAt: Date;
  giveUpAt: Date;
  setback: Setback | null;
  sentAt: Date | null;
}

export interface WebhookRecord extends Omit<Webhook, 'id' | 'host'> {
  _id: string;
  url: string;
  secret: string | null;
}

export interface MailingRecord {
  _id: 'mailing';
  /** When mail was turned on. Absent while it is off. */
  since?: Date;
  /** The last mail server that took a test mail. */
  testedWith?: string;
  /** The last period whose weekly report was queued. */
  reported?: string;
  /** The operators who have turned that report off. */
  optedOutIds?: string[];
}
