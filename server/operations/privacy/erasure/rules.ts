// What becomes of each kind of record that holds a person's words. Their name and address are replaced afterwards.
import type { mongo } from 'mongoose';
import type { AccountRecord, InvitationRecord } from '../../../desk/accounts/records.ts';
import type { Actor } from '../../../desk/change.ts';
import type { DeliveryRecord, NoticeRecord } from '../../../desk/delivery/records.ts';
import type { HandoffRecord } from '../../../desk/handoffs/records.ts';
import { collections } from '../../../desk/models.ts';
import type { ImportedRecord } from '../../../desk/moving/models.ts';
import { isStaff } from '../../../desk/policy.ts';
import type { ApprovalRecord, AuditRecord } from '../../../desk/records.ts';
import { type Effect, type EventRecord, numberOf, type Ticket } from '../../../desk/tickets/record.ts';
import { type TurnRecord, turnsCollection } from '../../../dialog/turn-log.ts';
import { type ClaimRecord, claimsCollection } from '../../../executor/http/claims.ts';
import type { ArchiveRecord } from '../../../learning/records.ts';
import { type CaseRecord, casesCollection } from '../../../learning/review/store.ts';
import { learningCollections } from '../../../learning/store.ts';
import type { Localized } from '../../../protocol/basics.ts';
import type { ChatEvent } from '../../../protocol/chat.ts';
import { ticketsNamedIn } from '../belongings.ts';
import { emptiedState, emptiedTrace, emptiedTurn } from '../emptied-turn.ts';
import { erasedWords } from './erasures.ts';
import { isPlain } from './naming.ts';
import { mentions, type Subject } from './subject.ts';

/** The fields that change, or `delete`, or false when no words of theirs are in it. */
type Rule<Stored> = (record: Stored, subject: Subject) => Partial<Stored> | 'delete' | false;

/** The driver types what it reads as any document. */
const rule = <Stored>(decide: Rule<Stored>) => decide as Rule<mongo.Document>;

const gone: Localized = { en: 'This has been erased.', zh: '此内容已删除。' };

const hasAddress = ({ naming }: Subject, text: string) => naming !== undefined && naming.replaceAddress(text) !== text;

/** Whether a copy shows one of their tickets, or what they wrote on someone else's. */
function quotes(subject: Subject, copy: unknown): boolean {
  const json = JSON.stringify(copy);
  const named = ticketsNamedIn(json);
  if (named.some((number) => subject.own.has(number))) return true;
  return named.some((number) => subject.wroteOn.has(number)) && mentions(subject, json);
}

const withoutRun = (effect: Effect): Effect =>
  effect.type === 'admit' ? { type: 'admit', kind: effect.kind } : effect;
const withoutWords = ({ channel, skill, traceId }: Partial<Actor['origin']>) => ({ channel, skill, traceId });

const tickets = rule<Ticket>(({ _id, rating, pending }, { own }) => {
  if (!own.has(_id)) return false;
  return {
    title: erasedWords,
    description: '',
    details: {},
    rating: rating && { ...rating, text: null },
    pending: pending.map((each) => ({ ...each, effect: withoutRun(each.effect) })),
  };
});

const events = rule<EventRecord>((event, { id, own }) => {
  const isTheirs = own.has(event.ticket) || (event.actor.id === id && !event.byHandler);
  const typedChat = event.type === 'created' && (event.typist ?? event.actor).id === id;
  if (!isTheirs) return typedChat && { conversation: [] };
  const title = { title: erasedWords };
  return {
    ...(event.text && { text: erasedWords }),
    ...(event.files && { files: [] }),
    ...(event.type === 'created' && { conversation: [] }),
    ...(event.type === 'edited' &&
      'title' in event.to && { from: { ...event.from, ...title }, to: { ...event.to, ...title } }),
    ...('approval' in event && { approval: { ...event.approval, effect: withoutRun(event.approval.effect) } }),
  };
});

const approvals = rule<ApprovalRecord>(({ ticket, asker, origin, effect, settled }, { id, own }) => {
  const bare = { origin: { ...withoutWords(origin), channel: origin.channel } };
  if (!own.has(ticket)) return asker.id === id && bare;
  const verdict = settled && { ...settled, reason: null };
  return { ...bare, title: erasedWords, values: {}, effect: withoutRun(effect), settled: verdict };
});

/** Even a handler does these as themselves. */
const personalActions = new Set(['signIn', 'linkAccount', 'saveFile', 'createApiToken']);

/** Who did what and when stays, and so does what staff changed in the course of their work. */
const audit = rule<AuditRecord>(({ actor, action, ticket, values, origin, outcome }, subject) => {
  const bare = { origin: isPlain(origin) ? withoutWords(origin) : origin };
  const number = numberOf(ticket ?? '') ?? 0;
  const isAboutThem =
    subject.own.has(number) || (actor.id === 'stranger' && hasAddress(subject, JSON.stringify(values)));
  const isWork =
    isStaff(actor) && outcome !== 'refused' && !personalActions.has(action) && !subject.wroteOn.has(number);
  const isTheirs = actor.id === subject.id;
  return isAboutThem || (isTheirs && !isWork) ? { ...bare, values: {}, reason: null } : isTheirs && bare;
});

const outbox = rule<NoticeRecord>(({ recipient, text, summary, ticket }, subject) => {
  if (recipient.id === subject.id) return 'delete';
  return quotes(subject, text) && { text: gone, summary: subject.own.has(ticket ?? 0) ? gone : summary };
});

const deliveries = rule<DeliveryRecord>(
  ({ to, subject: heading, message }, subject) =>
    (hasAddress(subject, to) || quotes(subject, [heading, message])) && 'delete',
);

/** In someone else's chat, only the answers that showed this person's words go. */
const turns = rule<TurnRecord>((turn, subject) => {
  if (turn.person === subject.id) return emptiedTurn(turn);
  const erased = ({ seq, at, closes, type }: ChatEvent): ChatEvent => {
    return { seq, at, closes, type: type === 'notice' ? type : 'reply', text: gone[turn.state.language ?? 'en'] };
  };
  return {
    events: turn.events.map((event) =>
      event.type !== 'user_message' && quotes(subject, event) ? erased(event) : event,
    ),
    ...(quotes(subject, turn.state) && { state: emptiedState(turn.state) }),
    ...(quotes(subject, turn.trace) && { trace: emptiedTrace(turn.trace) }),
  };
});

const handoffs = rule<HandoffRecord>(({ person, transcript }, subject) => {
  if (person.id === subject.id) return { transcript: [], reason: null };
  const quotesThem = ({ from, text }: (typeof transcript)[number]) => from === 'assistant' && quotes(subject, text);
  return { transcript: transcript.map((line) => (quotesThem(line) ? { ...line, text: erasedWords } : line)) };
});

const byAuthor = rule<ArchiveRecord | CaseRecord>(({ person }, { id }) => person === id && 'delete');
const byUser = rule<Pick<AccountRecord, 'userId'>>(({ userId }, { id }) => String(userId) === id && 'delete');

/** In the order in which they are swept: a record comes before the copies that are made from it. */
export const rules: Record<string, Rule<mongo.Document>> = {
  sessions: byUser,
  accounts: byUser,
  invitations: rule<InvitationRecord>(({ _id }, subject) => hasAddress(subject, _id) && 'delete'),
  sign_in_attempts: rule<{ key: string }>(({ key }, subject) => hasAddress(subject, key) && 'delete'),
  presence: rule<{ _id: string }>(({ _id }, { id }) => _id === id && 'delete'),
  [collections.tickets]: tickets,
  [collections.events]: events,
  [collections.approvals]: approvals,
  imported_tickets: rule<ImportedRecord>(({ ticket }, { own }) => own.has(ticket) && { title: erasedWords }),
  [collections.handoffs]: handoffs,
  [claimsCollection]: rule<ClaimRecord>(({ person }, { id }) => person.id === id && 'delete'),
  [collections.outbox]: outbox,
  deliveries,
  [collections.audit]: audit,
  [turnsCollection]: turns,
  [learningCollections.archive]: byAuthor,
  [casesCollection]: byAuthor,
};
