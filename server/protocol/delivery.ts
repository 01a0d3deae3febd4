import type { Language, Localized, Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';

export type DeliveryState = 'queued' | 'sent' | 'failed';

/** One notification on one channel. `app` is the recipient's chat. */
export interface NotificationRecord {
  at: Timestamp;
  recipient: PersonRef;
  channel: 'app' | 'email';
  state: DeliveryState;
  summary: string;
}

export const channelLabels: Record<NotificationRecord['channel'], Localized> = {
  app: { en: 'in chat', zh: '对话' },
  email: { en: 'by e-mail', zh: '邮件' },
};

/** Why a message did not go. */
export interface Setback {
  /** `unreachable`: nothing can be sent there for now. `deferred`: this message must wait. `refused`: it never can. */
  kind: 'unreachable' | 'deferred' | 'refused';
  /** What the other side or the network said. */
  detail: string;
}

/** A mail or a webhook's message that has not gone yet. */
export interface Undelivered {
  id: string;
  at: Timestamp;
  channel: 'email' | 'webhook';
  /** An e-mail address, or a webhook's name. */
  to: string;
  subject: string;
  ticket: string | null;
  state: DeliveryState;
  attempts: number;
  setback: Setback | null;
}

export const webhookFormats = ['generic', 'slack', 'teams', 'feishu'] as const;
export type WebhookFormat = (typeof webhookFormats)[number];

export const webhookTopics = ['raised', 'approvals', 'comments', 'changes', 'solved'] as const;
export type WebhookTopic = (typeof webhookTopics)[number];

/** The rest of its address is a secret, and is never given back. */
export interface Webhook {
  id: string;
  name: string;
  format: WebhookFormat;
  host: string;
  language: Language;
  topics: WebhookTopic[];
}

/** `GET /api/delivery` */
export interface DeliveryStatus {
  /** Null without `SMTP_URL`. */
  mail: { server: string; from: string } | null;
  /** Whether the caller gets the weekly report. */
  weeklyReport: boolean;
  webhooks: Webhook[];
  queued: number;
  failed: number;
  /** The oldest that are queued, then the newest that have failed. */
  undelivered: Undelivered[];
}

/** The answer to a test message. */
export interface Trial {
  setback: Setback | null;
}
