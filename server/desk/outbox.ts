import type { Localized } from '../protocol/basics.ts';
import { type NoticeRecord, newId, type Party, toParty } from './records.ts';

/** A notification, to be written in the same transaction as the change that it tells of. */
export function outboxRow(
  recipient: Party,
  at: Date,
  text: Localized,
  about: Partial<Pick<NoticeRecord, 'summary' | 'ticket' | 'from' | 'internal'>> = {},
): NoticeRecord {
  return {
    _id: newId(),
    at,
    recipient: toParty(recipient),
    channel: 'app',
    state: 'queued',
    text,
    summary: text,
    ticket: null,
    from: null,
    internal: false,
    deliveredAt: null,
    ...about,
  };
}
