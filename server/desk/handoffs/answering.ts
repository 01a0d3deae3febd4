// The handler's side: join, talk, file a ticket, hand back.
import { Refusal } from '../../platform/errors.ts';
import type { Handoff, HandoffSummary, HandoffTicket } from '../../protocol/handoffs.ts';
import { type Actor, type DeskCommand, unchanged } from '../change.ts';
import type { Desk } from '../desk.ts';
import { requireStaff } from '../policy.ts';
import { toParty, toRef } from '../records.ts';
import { optionalText, requiredText } from '../text.ts';
import { spaced } from '../tickets/sentences.ts';
import type { HandoffRecord } from './records.ts';
import { handedBack, joined } from './sentences.ts';
import { ended, noticeTo, openHandoffs, readHandoff, revise, toHandoff, toSummary } from './store.ts';
import { ticketFrom } from './ticket.ts';

type Command<Input = object> = DeskCommand<Input & { id: string }, HandoffSummary>;

/** Those that have not ended, oldest first. */
export async function listHandoffs(desk: Desk, { person }: Actor): Promise<HandoffSummary[]> {
  requireStaff(person);
  return (await openHandoffs(desk)).map(toSummary);
}

export async function getHandoff(desk: Desk, { person }: Actor, id: string): Promise<Handoff> {
  requireStaff(person);
  return toHandoff(await readHandoff(desk, id));
}

export const joinHandoff: Command = async (desk, actor, { id }) => {
  const { person: handler } = actor;
  const handoff = await readUnlessTaken(desk, actor, id);
  if (handoff.handler) return unchanged(toSummary(handoff));
  if (handoff.person.id === handler.id) {
    throw new Refusal('forbidden', { en: 'That is your own request.', zh: '这是你自己的请求。' });
  }
  const now = desk.clock();
  return revise(desk, actor, handoff, {
    action: 'joinHandoff',
    set: { status: 'talking', since: now, handler: toParty(handler), unansweredSince: now },
    notices: [noticeTo(handoff, now, joined(handler.name))],
  });
};

export const sayInHandoff: Command<{ text: string }> = async (desk, actor, { id, text }) => {
  const handoff = await readJoined(desk, actor, id);
  const words = requiredText(text, { en: 'The message is empty.', zh: '消息是空的。' });
  const said = saying(actor, handoff, words, desk.clock());
  return revise(desk, actor, handoff, { action: 'sayInHandoff', set: { unansweredSince: null }, ...said });
};

/** A conversation has one ticket at most, so a repeat gives the first. */
export const fileFromHandoff: Command<HandoffTicket> = async (desk, actor, { id, description = '', ...form }) => {
  const handoff = await readJoined(desk, actor, id);
  if (handoff.ticket) return unchanged(toSummary(handoff));
  const kind = form.category ? 'incident' : 'request';
  const filing = await ticketFrom(desk, actor, handoff, {
    ...form,
    kind,
    description,
    forPerson: handoff.person.email,
  });
  const set = { ticket: filing.result.ticket.key };
  return revise(desk, actor, handoff, { action: 'fileFromHandoff', set, alongside: filing.apply });
};

/** `text` is the handler's last words. */
export const handBack: Command<{ text?: string }> = async (desk, actor, { id, text }) => {
  const handoff = await readJoined(desk, actor, id);
  const [now, words] = [desk.clock(), optionalText(text)];
  const { lines, notices } = words ? saying(actor, handoff, words, now) : { lines: [], notices: [] };
  return revise(desk, actor, handoff, {
    action: 'handBack',
    set: ended('handed_back', now),
    lines,
    notices: [...notices, noticeTo(handoff, now, handedBack(actor.person.name))],
  });
};

const saying = ({ person }: Actor, handoff: HandoffRecord, text: string, now: Date) => ({
  lines: [{ from: 'handler' as const, name: person.name, text, at: now.toISOString() }],
  notices: [noticeTo(handoff, now, { en: text, zh: text }, { from: toRef(person) })],
});

async function readUnlessTaken(desk: Desk, { person }: Actor, id: string): Promise<HandoffRecord> {
  requireStaff(person);
  const handoff = await readHandoff(desk, id);
  if (!handoff.open) throw new Refusal('conflict', { en: 'That conversation has ended.', zh: '该会话已经结束。' });
  const { handler } = handoff;
  if (!handler || handler.id === person.id) return handoff;
  throw new Refusal('conflict', {
    en: `${handler.name} is already talking with ${handoff.person.name}.`,
    zh: spaced(`${handler.name}已经在接待${handoff.person.name}了。`),
  });
}

async function readJoined(desk: Desk, actor: Actor, id: string): Promise<HandoffRecord> {
  const handoff = await readUnlessTaken(desk, actor, id);
  if (!handoff.handler) throw new Refusal('conflict', { en: 'Join the conversation first.', zh: '请先接入会话。' });
  return handoff;
}
