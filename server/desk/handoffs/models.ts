import { type Define, only } from '../define-model.ts';
import type { HandoffRecord, PresenceRecord, SavedReplyRecord } from './records.ts';

export const handoffModels = (define: Define) => ({
  handoffs: define<HandoffRecord>(
    'handoffs',
    String,
    [{ 'person.id': 1 }, { unique: true, ...only({ open: true }) }],
    [{ createdAt: 1, _id: 1 }, only({ open: true })],
    [{ 'person.id': 1, since: -1 }],
    [{ 'transcript.files.id': 1 }, { sparse: true }],
  ),
  presence: define<PresenceRecord>('presence', String),
  savedReplies: define<SavedReplyRecord>('saved_replies', String),
});
