import type { Localized } from '../../protocol/basics.ts';
import { newId, type Party, toParty } from '../records.ts';
import type { NoticeRecord } from './records.ts';

/**
 * A notification, to be written in the same transaction as the change that it tells of. It goes to the person's chat,
 * and by mail too if it is about a ticket, unless `mail` says otherwise.
 */
export function outboxRow(
  recipient: Party,
  at: Date,
  text: Localized,
  about: Partial<Pick<NoticeRecord, 'summary' | 'ticket' | 'from' | 'internal' | 'mail' | 'resumes'>> = {},
): NoticeRecord {
  return {
    _id: newId(),
    at,
    recipient: toParty(recipient),
    state: 'queued',
    deliveredAt: null,
    text,
    summary: text,
    ticket: null,
    from: null,
    internal: false,
    mail: typeof about.ticket === 'number',
    ...about,
  };
}
