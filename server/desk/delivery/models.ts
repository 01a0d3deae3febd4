import { type Define, only } from '../define-model.ts';
import type { NoticeRecord } from '../records.ts';

export const deliveryModels = (define: Define) => ({
  outbox: define<NoticeRecord>('outbox', String, [{ at: 1, _id: 1 }, only({ state: 'queued' })], [{ ticket: 1 }]),
});
