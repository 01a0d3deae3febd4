// How a hand-off is read and written, whoever is acting.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../../platform/errors.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { Handoff, HandoffEnding, HandoffSummary, Line } from '../../protocol/handoffs.ts';
import type { Person } from '../../protocol/people.ts';
import { audited } from '../audit.ts';
import { type Actor, type Change, StaleChange } from '../change.ts';
import { outboxRow } from '../delivery/outbox.ts';
import type { Desk } from '../desk.ts';
import { isStaff } from '../policy.ts';
import { toRef } from '../records.ts';
import type { HandoffHead, HandoffRecord } from './records.ts';

/** A hand-off keeps its latest lines. The whole conversation stays in the person's chat. */
export const transcriptLines = 200;

const withoutTranscript = { transcript: 0 } as const;

/** Oldest first. */
export const openHandoffs = (desk: Desk): Promise<HandoffHead[]> =>
  desk.models.handoffs.find({ open: true }, withoutTranscript).sort({ createdAt: 1, _id: 1 }).lean();

export const openHandoffOf = (desk: Desk, personId: string): Promise<HandoffHead | null> =>
  desk.models.handoffs.findOne({ 'person.id': personId, open: true }, withoutTranscript).lean();

export const readHandoff = (desk: Desk, id: string): Promise<HandoffRecord> =>
  desk.models.handoffs
    .findById(id)
    .orFail(() => new Refusal('not_found', { en: 'There is no such conversation.', zh: '没有这个会话。' }))
    .lean();

/** Whether this viewer may use a file because it is in a transcript. */
export const wasSentToHandlers = async (desk: Desk, viewer: Person, fileId: string) =>
  isStaff(viewer) && (await desk.models.handoffs.exists({ 'transcript.files.id': fileId })) !== null;

export const ended = (ending: HandoffEnding, at: Date) =>
  ({ status: 'ended', open: false, since: at, unansweredSince: null, ending }) as const;

export const appending = (lines: Line[]) => ({ $push: { transcript: { $each: lines, $slice: -transcriptLines } } });

/** A notice for the person's chat, in the language that the conversation is in. */
export function noticeTo(
  { person, language }: HandoffHead,
  at: Date,
  words: Localized,
  about?: Parameters<typeof outboxRow>[3],
) {
  return outboxRow(person, at, { en: words[language], zh: words[language] }, about);
}

export interface Revision {
  action: string;
  set?: Partial<HandoffHead>;
  lines?: Line[];
  notices?: ReturnType<typeof noticeTo>[];
  /** Written in the same transaction. */
  alongside?: (session: ClientSession) => Promise<void>;
}

/** Saves a revision, provided that the hand-off is still as it was read. */
export function revise(desk: Desk, actor: Actor, before: HandoffHead, revision: Revision): Change<HandoffSummary> {
  const { action, set, lines = [], notices = [], alongside } = revision;
  const { _id, version } = before;
  const update = { $set: { ...set, version: version + 1, updatedAt: desk.clock() }, ...appending(lines) };
  const after = toSummary({ ...before, ...set });
  return audited(desk, actor, { action, values: { id: _id }, ticket: after.ticket }, after, async (session) => {
    const { matchedCount } = await desk.models.handoffs.updateOne({ _id, version }, update, { session });
    if (matchedCount === 0) throw new StaleChange('The hand-off has changed.');
    await alongside?.(session);
    if (notices.length > 0) await desk.models.outbox.insertMany(notices, { session, lean: true });
  });
}

export function toSummary(handoff: HandoffHead): HandoffSummary {
  const { _id, person, reason, status, since, handler, unansweredSince, ending, ticket } = handoff;
  return {
    id: _id,
    person: toRef(person),
    reason,
    status,
    since: since.toISOString(),
    handler: handler && toRef(handler),
    unansweredSince: unansweredSince?.toISOString() ?? null,
    ending,
    ticket,
  };
}

export const toHandoff = (handoff: HandoffRecord): Handoff => ({
  ...toSummary(handoff),
  transcript: handoff.transcript,
});
