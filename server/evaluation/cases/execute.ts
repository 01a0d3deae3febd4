// Sends a labelled case through real chat, and plays a person who answers every question and confirms.
import { outboxRow } from '../../desk/delivery/outbox.ts';
import { numberOf } from '../../desk/tickets/record.ts';
import type { Preview } from '../../dialog/preview.ts';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ChatEvent, SlotType, SlotValue } from '../../protocol/chat.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { type Chat, completedBy, transcriptOf } from '../chat.ts';
import type { GivenTickets } from '../given-tickets.ts';
import type { ScratchDesk } from '../scratch-desk.ts';
import type { Case } from './read.ts';

/** More replies than any plan needs, so that a dialog which goes in circles ends. */
const mostReplies = 12;
const spareKey = 'IT-1001';

export interface Execution {
  /** The skills that chat ran or proposed, in order. */
  skills: string[];
  /** Each of them ran, was sent for approval, or was refused to a role that its card leaves out. */
  succeeded: boolean;
  transcript: string[];
}

export function executeCase(desk: ScratchDesk, each: Case, planned: Preview): Promise<Execution> {
  const { registry } = desk.understanding;
  const inFocus = contextKey(registry, each);
  const given = ticketsFor(registry, each, planned, inFocus);

  return desk.converse({ person: desk.cast.someone(each.role, each.lang), given, now: each.now }, async (chat) => {
    if (inFocus) await bringUp(chat, inFocus);
    const events: ChatEvent[] = [];
    const refusals: string[] = [];
    try {
      let added: ChatEvent[] | undefined = await chat.say(each.text);
      for (let replies = 0; added; replies++) {
        events.push(...added);
        added = replies < mostReplies ? await reply(chat, registry, added.at(-1), Object.keys(given)) : undefined;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(`[error: ${error.code}] ${error.message}`);
    }

    const skills = withoutRepeats(events.flatMap((event) => ('skill' in event ? event.skill : [])));
    const endedRightly = (skill: string) =>
      registry.find(skill)?.roles.includes(each.role)
        ? events.some((event) => completedBy(event) === skill)
        : events.some((event) => event.type === 'result' && event.skill === skill && event.status === 'refused');
    const succeeded = refusals.length === 0 && skills.every(endedRightly);
    return { skills, succeeded, transcript: [...transcriptOf(events), ...refusals] };
  });
}

export const withoutRepeats = (skills: string[]) => skills.filter((skill, index) => skill !== skills[index - 1]);

const ticketSlots = (slots: Slot[]) => slots.filter(({ type }) => type === 'ticket');

const contextKey = ({ skills }: Registry, { context }: Case) =>
  ticketSlots(skills.flatMap(({ slots }) => slots))
    .map(({ name }) => String(context[name]))
    .find((key) => numberOf(key) !== null);

/** Every ticket that the case names, or else a spare one, in a state in which the planned skills can act on it. */
function ticketsFor(registry: Registry, { text }: Case, { skills, slots }: Preview, inFocus?: string): GivenTickets {
  const wanted = skills.flatMap((name) => ticketSlots(registry.find(name)?.slots ?? []));
  const named = findTicketKeys(`${text}\n${inFocus ?? ''}`).map(({ key }) => key);
  const keys = named.length > 0 || wanted.length === 0 ? [...new Set(named)] : [spareKey];
  const priority = Object.values(slots).includes('normal') ? 'high' : 'normal';
  return Object.fromEntries(
    keys.map((key, index) => {
      const status = (wanted[index] ?? wanted[0])?.among === 'solved' ? 'solved' : 'in_progress';
      return [key, { title: 'Sample fault', status, priority }];
    }),
  );
}

/** News of a ticket makes it "it", and leaves nothing else in the conversation. */
async function bringUp(chat: Chat, key: string): Promise<void> {
  const { desk, person } = chat;
  const notice = outboxRow(person, desk.clock(), { en: key, zh: key }, { ticket: numberOf(key) });
  await desk.models.outbox.insertMany([notice], { lean: true });
  await chat.catchUp();
}

async function reply(chat: Chat, registry: Registry, last: ChatEvent | undefined, keys: string[]) {
  if (last?.type === 'confirmation') return chat.answer({ dialog: last.dialog, answer: 'confirm' });
  if (last?.type !== 'question') return undefined;
  if (last.options?.[0]) return chat.choose(last.options[0]);

  const slot = registry.find(last.skill)?.slots.find(({ name }) => name === last.slot);
  const values: Partial<Record<SlotType, SlotValue>> = {
    ticket: keys[0],
    number: slot?.minimum ?? 1,
    boolean: false,
    person: chat.cast.someone('operator').email,
    text: 'Some further details',
  };
  const value = values[last.slotType];
  if (value === undefined) return chat.say('', ['evidence.log']);
  return chat.choose({ label: String(value), skill: last.skill, slots: { [last.slot]: value } });
}
