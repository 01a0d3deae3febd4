// The queue of people who asked to talk to a person.
import type { ClientSession } from 'mongoose';
import { Refusal } from '../platform/errors.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Handoff } from '../protocol/desk.ts';
import type { HandoffReply } from '../protocol/requests.ts';
import { audited } from './audit.ts';
import { type Actor, type Change, StaleChange, unchanged } from './change.ts';
import type { Desk } from './desk.ts';
import { outboxRow } from './outbox.ts';
import { listStaff } from './people.ts';
import { requireStaff } from './policy.ts';
import { type HandoffRecord, type NoticeRecord, newId, toParty, toRef } from './records.ts';
import { maskDeep, optionalText } from './text.ts';
import { spaced } from './tickets/sentences.ts';

type Line = Handoff['transcript'][number];

/** A hand-off keeps its latest lines. The whole conversation stays in the person's chat. */
const transcriptLines = 100;
const oldestFirst = { createdAt: 1, _id: 1 } as const;

export async function requestHandoff(
  desk: Desk,
  actor: Actor,
  input: { reason?: string; transcript: Line[] },
): Promise<Change<{ id: string; position: number; alreadyWaiting: boolean }>> {
  const { person } = actor;
  const [queue, staff] = await Promise.all([
    desk.models.handoffs.find({ open: true }, { person: 1, status: 1 }).sort(oldestFirst).lean(),
    listStaff(desk),
  ]);
  const own = queue.find((handoff) => handoff.person.id === person.id);
  const ahead = own ? queue.slice(0, queue.indexOf(own)) : queue;
  const position = ahead.filter(({ status }) => status === 'waiting').length + 1;
  if (own) return unchanged({ id: own._id, position, alreadyWaiting: true });

  const reason = optionalText(input.reason);
  const handoff: HandoffRecord = {
    _id: newId(),
    person: toParty(person),
    reason,
    transcript: maskDeep(input.transcript.slice(-transcriptLines)),
    status: 'waiting',
    open: true,
    createdAt: desk.clock(),
  };
  const why = reason ? `\n${reason}` : '';
  const alert = {
    en: `${person.name} would like to talk to a person.${why}`,
    zh: `${spaced(`${person.name}请求人工协助。`)}${why}`,
  };
  const notices = staff.filter(({ id }) => id !== person.id).map((each) => outboxRow(each, handoff.createdAt, alert));
  const result = { id: handoff._id, position, alreadyWaiting: false };
  return audited(desk, actor, { action: 'requestHandoff', values: { reason } }, result, async (session) => {
    const filter = { 'person.id': person.id, open: true };
    if (await desk.models.handoffs.exists(filter).session(session)) throw new StaleChange('Already in the queue.');
    await desk.models.handoffs.insertMany([handoff], { session, lean: true });
    await send(desk, notices, session);
  });
}

/** Those that are not done, oldest first. */
export async function listHandoffs(desk: Desk, actor: Actor): Promise<Handoff[]> {
  requireStaff(actor.person);
  return (await desk.models.handoffs.find({ open: true }).sort(oldestFirst).lean()).map(toHandoff);
}

export async function replyToHandoff(
  desk: Desk,
  actor: Actor,
  input: HandoffReply & { id: string },
): Promise<Change<Handoff>> {
  const { person: handler } = actor;
  requireStaff(handler);
  const handoff = await desk.models.handoffs.findById(input.id).lean();
  if (!handoff) throw new Refusal('not_found', { en: 'There is no such conversation.', zh: '没有这个会话。' });
  if (!handoff.open) throw new Refusal('conflict', { en: 'That conversation has ended.', zh: '该会话已经结束。' });
  const text = optionalText(input.text);
  if (!text && !input.done) {
    throw new Refusal('invalid', { en: 'Write a reply, or end the conversation.', zh: '请输入回复，或结束会话。' });
  }

  const now = desk.clock();
  const lines: Line[] = text ? [{ from: 'handler', text, at: now.toISOString() }] : [];
  const notices = lines.map(({ text }) =>
    outboxRow(handoff.person, now, { en: text, zh: text }, { from: toRef(handler) }),
  );
  if (input.done) notices.push(outboxRow(handoff.person, now, farewell(handler.name)));
  const state = { status: input.done ? 'done' : 'answered', open: !input.done } as const;

  const result = toHandoff({ ...handoff, ...state, transcript: [...handoff.transcript, ...lines] });
  return audited(desk, actor, { action: 'replyToHandoff', values: input }, result, async (session) => {
    const update = { $set: state, ...appending(lines) };
    const { matchedCount } = await desk.models.handoffs.updateOne({ _id: handoff._id, open: true }, update, {
      session,
    });
    if (matchedCount === 0) throw new StaleChange('The conversation has ended.');
    if (handoff.person.id !== handler.id) await send(desk, notices, session);
  });
}

/** Shows the person's further words to the handlers, if the person has an open hand-off. */
export async function addToHandoff(desk: Desk, actor: Actor, input: { text: string }): Promise<Change | undefined> {
  const handoff = await desk.models.handoffs.exists({ 'person.id': actor.person.id, open: true });
  const text = handoff && optionalText(input.text);
  if (!text) return undefined;
  const line: Line = { from: 'person', text, at: desk.clock().toISOString() };
  return audited(desk, actor, { action: 'addToHandoff', values: { id: handoff._id } }, undefined, async (session) => {
    await desk.models.handoffs.updateOne({ _id: handoff._id }, appending([line]), { session });
  });
}

const appending = (lines: Line[]) => ({ $push: { transcript: { $each: lines, $slice: -transcriptLines } } });

const farewell = (name: string): Localized => ({
  en: `${name} has ended the conversation. Ask again whenever you need a person.`,
  zh: spaced(`${name}已结束本次人工服务，需要时可以随时再转人工。`),
});

async function send(desk: Desk, notices: NoticeRecord[], session: ClientSession): Promise<void> {
  if (notices.length > 0) await desk.models.outbox.insertMany(notices, { session, lean: true });
}

function toHandoff({ _id, person, reason, transcript, status, createdAt }: HandoffRecord): Handoff {
  return { id: _id, person: toRef(person), reason, transcript, status, createdAt: createdAt.toISOString() };
}
