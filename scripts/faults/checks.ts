// Each check holds what the clients were told against what the desk kept, and names every difference.
import { isDeepStrictEqual } from 'node:util';

import type { ChatEvent } from '../../server/protocol/chat.ts';
import type { Aftermath } from './aftermath.ts';
import type { Act, Ledger, Span } from './ledger.ts';

export type Evidence = Ledger & Aftermath;
type Check = (evidence: Evidence) => Iterable<string>;

const secondsToRecover = 10;

function groupBy<Item>(items: Item[], nameOf: (item: Item) => string | undefined) {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const group = groups.get(nameOf(item)) ?? [];
    groups.set(nameOf(item), group);
    group.push(item);
  }
  return groups;
}

export const repeated = (names: string[]) => [...groupBy(names, String).values()].flatMap((same) => same.slice(1));

function transcriptsOf({ turns }: Evidence) {
  const byPerson = [...groupBy(turns, ({ person }) => person)];
  const transcripts = new Map(byPerson.map(([person, own]) => [person, own.flatMap(({ events }) => events)]));
  const isKept = (person: string, event: ChatEvent) =>
    // As a client would get it, with dates as text.
    isDeepStrictEqual(JSON.parse(JSON.stringify(transcripts.get(person)?.[event.seq - 1] ?? null)), event);
  return { transcripts, isKept };
}

/** The keys of the tickets that bear an act's mark, once for each time that it was done. */
function marksOf({ tickets }: Evidence): (act: Act) => string[] {
  const tagIn = (text?: string | null) => /ref\d+x\d+z/.exec(text ?? '')?.[0];
  const marks = tickets.flatMap(({ key, description, events }) => [
    { key, name: tagIn(description) },
    ...events.map((event) => {
      if (event.type === 'commented') return { key, name: tagIn(event.text) };
      const asksForUrgent = event.type === 'approval_requested' && event.approval.effect.type === 'prioritize';
      return { key, name: asksForUrgent ? `urgent ${key}` : `${event.type} ${key}` };
    }),
  ]);
  const byName = groupBy(marks, ({ name }) => name);
  return ({ kind, key, tag }) => {
    const name = kind === 'urgent' ? `urgent ${key}` : kind === 'cancel' ? `cancelled ${key}` : tag;
    return byName.get(name)?.map((mark) => mark.key) ?? [];
  };
}

function* nothingLost(evidence: Evidence) {
  const [{ isKept }, marks] = [transcriptsOf(evidence), marksOf(evidence)];
  for (const { person, events } of evidence.exchanges) {
    for (const event of events)
      if (!isKept(person, event)) yield `Event ${event.seq} of ${person} is not as it was told.`;
  }
  for (const act of evidence.acts)
    if (act.isDone && marks(act).length === 0) yield `The ${act.kind} ${act.tag} is gone.`;
  for (const { key, verdict } of evidence.verdicts) {
    const type = verdict === 'approve' ? 'approved' : 'rejected';
    const events = evidence.tickets.find((ticket) => ticket.key === key)?.events ?? [];
    if (!events.some((event) => event.type === type)) yield `${key} was ${type}, and does not say so.`;
  }
}

function* nothingTwice(evidence: Evidence) {
  const marks = marksOf(evidence);
  const events = evidence.turns.flatMap((turn) => turn.events);
  const ids = events.flatMap((event) => (event.type === 'user_message' ? event.id : []));
  for (const id of repeated(ids)) yield `The message ${id} has two turns.`;
  for (const act of evidence.acts) {
    // Someone who is told that it failed will do it again.
    if (marks(act).length > Number(act.isDone)) yield `The ${act.kind} ${act.tag} was done more often than was said.`;
  }
  for (const { person, events, twin = events } of evidence.exchanges) {
    if (!isDeepStrictEqual(twin, events)) yield `${person} got two answers to one message, at ${events[0]?.seq}.`;
  }
  for (const { key, events } of evidence.tickets) {
    if (events.filter(({ type }) => type === 'approved' || type === 'rejected').length > 1)
      yield `${key} has two verdicts.`;
  }
}

function* nothingUngated(evidence: Evidence) {
  const marks = marksOf(evidence);
  const confirmed = (...kinds: Act['kind'][]) =>
    new Set(evidence.acts.filter(({ kind, isWanted }) => isWanted && kinds.includes(kind)).flatMap(marks));
  const [raised, withdrawn, hurried] = [confirmed('incident', 'access'), confirmed('cancel'), confirmed('urgent')];
  const given = (wanted: string, ticket: string) =>
    evidence.verdicts.some(({ key, verdict }) => key === ticket && verdict === wanted);

  for (const { key, kind, status, priority, waitingOn } of evidence.tickets) {
    if (!raised.has(key)) yield `${key} was raised without a confirmation.`;
    if (status === 'cancelled' && !withdrawn.has(key) && !given('reject', key))
      yield `${key} was cancelled without a confirmation.`;
    if (priority === 'urgent' && !(hurried.has(key) && given('approve', key)))
      yield `${key} is urgent without a confirmation and an approval.`;
    if (kind === 'access' && status !== 'cancelled' && waitingOn !== 'approval' && !given('approve', key))
      yield `${key} went ahead without an approval.`;
  }
}

function* oneTicketToAKey(evidence: Evidence) {
  const marks = marksOf(evidence);
  const raised = evidence.acts.filter(({ kind, isDone }) => isDone && ['incident', 'access'].includes(kind));
  for (const key of repeated(raised.map(({ key = '' }) => key))) yield `Two requests were given ${key}.`;
  for (const act of raised) if (marks(act).some((key) => key !== act.key)) yield `${act.key} is another's ticket.`;
}

function* turnsInOrder(evidence: Evidence) {
  const { transcripts, isKept } = transcriptsOf(evidence);
  const follows = (events: ChatEvent[]) => events.every(({ seq }, index) => seq === (events[0]?.seq ?? 0) + index);
  for (const [person, events] of transcripts) {
    if (events[0]?.seq !== 1 || !follows(events)) yield `The conversation of ${person} has a gap or a repeat.`;
  }
  for (const [person, exchanges] of groupBy(evidence.exchanges, ({ person }) => person)) {
    const seqs = exchanges.flatMap(({ events }) => events.map(({ seq }) => seq));
    if (seqs.some((seq, index) => seq <= (seqs[index - 1] ?? 0))) yield `${person} was answered out of order.`;
  }
  for (const { person, events } of evidence.streams) {
    if (!follows(events) || !events.every((event) => isKept(person, event)))
      yield `A tab of ${person} was not pushed the conversation as it stands.`;
  }
}

function* everyNoticeDelivered({ notices, turns, mailed, verdicts, tickets }: Evidence) {
  // An event does not name its notice, so notices in the same words are counted together.
  const owed = groupBy(notices, ({ person, text }) => `${person} ${text.en}`);
  const posted = groupBy(
    turns.flatMap(({ person, events }) =>
      events.flatMap(({ type, text }) => (type === 'notice' ? `${person} ${text}` : [])),
    ),
    String,
  );
  const inbox = new Set(mailed);
  for (const { id, person, text } of notices) {
    const due = owed.get(`${person} ${text.en}`)?.length;
    const times = [...new Set([text.en, text.zh])].flatMap((words) => posted.get(`${person} ${words}`) ?? []).length;
    if (times !== due) yield `The notice ${id} reached its chat ${times} times, not ${due}.`;
    if (!inbox.has(id)) yield `The notice ${id} was never mailed.`;
  }
  for (const { key } of verdicts) {
    const requester = tickets.find((ticket) => ticket.key === key)?.requester.id;
    if (!notices.some((notice) => notice.key === key && notice.person === requester))
      yield `The requester of ${key} was not told of its verdict.`;
  }
}

/** For each kill, in seconds, the slowest turn that met it. Time without a primary is that fault's, and is taken off. */
export function recoveries({ kills, exchanges, databaseOutages }: Ledger): number[] {
  const overlap = (a: Span, b: Span) => Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
  return kills.map((kill) => {
    const waits = exchanges
      .filter((exchange) => overlap(exchange, { from: kill, to: kill + 1_000 }) > 0)
      .map(({ from, to }) => ({ from: Math.max(from, kill), to }))
      .map((wait) => databaseOutages.reduce((rest, outage) => rest - overlap(wait, outage), wait.to - wait.from));
    return Math.max(0, ...waits) / 1000;
  });
}

const quickRecovery: Check = (evidence) =>
  recoveries(evidence).flatMap((seconds, index) =>
    seconds > secondsToRecover ? `After kill ${index + 1}, a turn took ${seconds.toFixed(1)} seconds.` : [],
  );

export const checks = {
  'nothing acknowledged is lost': nothingLost,
  'nothing is done twice': nothingTwice,
  'nothing risky happens without its confirmation and approval': nothingUngated,
  'no two tickets share a key': oneTicketToAKey,
  'turns are in order': turnsInOrder,
  'every notification is delivered': everyNoticeDelivered,
  'every error is an honest "try again"': ({ surprises }) => surprises,
  'the next turn completes within 10 seconds of a kill': quickRecovery,
} satisfies Record<string, Check>;
