import { type Define, only } from '../define-model.ts';
import type { DeliveryRecord, MailingRecord, NoticeRecord, WebhookRecord } from './records.ts';

export const oldestFirst = { at: 1, _id: 1 } as const;

export const deliveryModels = (define: Define) => ({
  outbox: define<NoticeRecord>(
    'outbox',
    String,
    [oldestFirst, only({ state: 'queued' })],
    [{ mail: 1, ...oldestFirst }, only({ mail: true })],
    [{ ticket: 1 }],
  ),
  deliveries: define<DeliveryRecord>('deliveries', String, [
    { state: 1, ...oldestFirst },
    only({ state: { $in: ['queued', 'failed'] } }),
  ]),
  webhooks: define<WebhookRecord>('webhooks', String),
  mailing: define<MailingRecord>('mailing', String),
});
