// What the people of the run do all day.
import type { ChatEvent, Slots } from '../../server/protocol/chat.ts';
import type { Client } from './client.ts';
import type { Act, Ledger, Verdict } from './ledger.ts';

const eventOf = <Type extends ChatEvent['type']>(type: Type, events: ChatEvent[]) =>
  events.find((event): event is ChatEvent & { type: Type } => event.type === type);

const isDone = (events: ChatEvent[]) =>
  eventOf('result', events)?.status === 'ok' || eventOf('approval_requested', events) !== undefined;

export interface Day {
  ledger: Ledger;
  handlers: Client[];
  isOver(): boolean;
}

/** One employee, who waits for each answer and then goes straight on. `number` picks what they do first. */
export async function work(me: Client, number: number, { ledger, handlers, isOver }: Day): Promise<void> {
  let tags = 0;
  const newTag = () => `ref${number}x${++tags}z`;

  /** Opens a skill's dialog, and confirms it four times in five. Gives the ticket if it was done. */
  async function request(kind: Act['kind'], skill: string, slotsWith: (tag: string) => Slots, key?: string) {
    const tag = newTag();
    const dialog = eventOf('confirmation', await me.say(`/${skill}`, { skill, slots: slotsWith(tag) }))?.dialog;
    const isWanted = dialog !== undefined && me.random() < 0.8;
    const events = dialog ? await me.answer(dialog, isWanted ? 'confirm' : 'cancel') : [];
    const waiting = eventOf('approval_requested', events);
    const act = { kind, tag, key: key ?? (waiting ?? eventOf('result', events))?.ticket, isWanted };
    ledger.acts.push({ ...act, isDone: isDone(events) });
    if (waiting && act.key) await decide(waiting.approval, act.key);
    return isDone(events) ? act.key : undefined;
  }

  /** One handler approves, or two disagree at the same moment, or nobody gets round to it. */
  async function decide(approval: string, key: string) {
    const cases: Verdict['verdict'][][] = [['approve'], ['approve'], ['approve', 'reject'], ['reject', 'approve'], []];
    const verdicts = cases[Math.floor(me.random() * cases.length)] ?? [];
    await Promise.all(
      verdicts.map(async (verdict, index) => {
        const answer = await handlers[index]?.call<{ approval: object }>(`approvals/${approval}`, { verdict });
        if (answer && 'approval' in answer) ledger.verdicts.push({ key, verdict });
        else if (answer?.error.code !== 'conflict' || verdicts.length === 1) {
          ledger.surprises.push(`A verdict on ${key} got ${JSON.stringify(answer)}`);
        }
      }),
    );
  }

  async function raise(): Promise<string> {
    const fault = (tag: string) => ({ description: `My monitor flickers ${tag}`, fault_type: 'hardware' });
    return (await request('incident', 'create_incident_ticket', fault)) ?? raise();
  }

  async function comment() {
    const tag = newTag();
    const events = await me.say(`add to ${mine}: rebooted ${tag}`);
    ledger.acts.push({ kind: 'comment', tag, key: mine, isWanted: true, isDone: isDone(events) });
  }

  async function commentOnPage() {
    const tag = newTag();
    const answer = await me.call<{ ticket: object }>(`tickets/${mine}/comments`, { text: `Rebooted ${tag}` });
    if ('error' in answer) ledger.surprises.push(`A comment on ${mine} got ${JSON.stringify(answer)}`);
    ledger.acts.push({ kind: 'comment', tag, key: mine, isWanted: true, isDone: 'ticket' in answer });
  }

  const askForAccess = () => request('access', 'create_access_request', (reason) => ({ system: 'Ledger', reason }));

  async function askForUrgent() {
    const key = await raise();
    await request('urgent', 'update_ticket_priority', () => ({ ticket_id: key, priority: 'urgent' }), key);
  }

  async function withdraw() {
    const key = await raise();
    await request('cancel', 'cancel_ticket', () => ({ ticket_id: key }), key);
  }

  const habits: [share: number, act: () => Promise<unknown>][] = [
    [0.008, askForAccess],
    [0.004, askForUrgent],
    [0.004, withdraw],
    [0.16, comment],
    [0.05, commentOnPage],
    [0.02, () => me.say('the thing from before is doing that thing again, sort of')],
    [1, () => me.say(`status of ${mine}`)],
  ];

  const mine = await raise();
  // So that even a short run has every kind.
  await habits[number % 3]?.[1]();
  while (!isOver()) await habits.find(([share]) => me.random() < share)?.[1]();
}
