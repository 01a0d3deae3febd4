// One request as an example for fine-tuning: what the planner would send about it, and the reply that would be right.
import { createHash } from 'node:crypto';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import { openingMessages } from '../../platform/llm.ts';
import type { SlotValue } from '../../protocol/chat.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import { type Ground, grounded } from '../../router/llm/ground.ts';
import { planQuestion, shortlist } from '../../router/llm/planner.ts';
import { guessableSlots } from '../../router/llm/prompt.ts';
import { anyTicket } from '../archive/mask.ts';
import { messageIn } from '../health/conversations.ts';
import type { Request } from '../health/requests.ts';
import { isNearSecret } from '../sensitive.ts';

export interface Setting {
  registry: Registry;
  timeZone: string;
  mask(text: string): string;
}

/** Undefined for a request that would teach the wrong thing, or that cannot be masked whole. */
export function exampleOf(request: Request, { registry, timeZone, mask }: Setting) {
  const { before, moves } = request;
  const [{ turn, run }] = moves;
  const { route } = turn.trace;
  const [skill, message, role] = [registry.find(request.skill), messageIn(turn), run.as?.role];
  if (!skill || !message || !role || route?.kind !== 'plan' || route.requests.length > 1) return undefined;
  if (!wentWell(request) || before?.attending || isNearSecret(turn, registry)) return undefined;

  const skills = shortlist(route, role, registry);
  const standIn = standInKeys(turn.trace.id);
  const disguise = (text: string) => {
    const keys = findTicketKeys(text).map(({ key }) => standIn(key));
    const pieces = mask(text).split(anyTicket);
    // With a key lost inside a link, the rest could not be told apart.
    if (pieces.length !== keys.length + 1) return '';
    return pieces.map((piece, index) => piece + (keys[index] ?? '')).join('');
  };
  const text = disguise(message);
  const isCut = text.endsWith('…');
  if (!text || isCut || !skills.includes(skill)) return undefined;

  const shown = (before?.shown ?? []).map(({ value }) => standIn(value));
  const ticket = before?.ticket && standIn(before.ticket);
  const question = planQuestion(skills, { text, role, ticket, shown, now: turn.at, timeZone });
  const ground: Ground = { text, tickets: question.data.tickets };

  function answerFor(slot: Slot): SlotValue | null {
    const filled = run.slots[slot.name];
    if (!filled || filled.source === 'default') return null;
    const { value, label } = filled;
    if (slot.type === 'ticket') return grounded(slot, standIn(String(value)), ground) ?? null;
    // A number that was masked in the message must not come back here.
    if (slot.type === 'number' && message?.includes(String(value)) && !text.includes(String(value))) return null;
    if (slot.type !== 'text' && slot.type !== 'person') return grounded(slot, value, ground) ?? null;
    return grounded(slot, disguise(String(value)), ground) ?? grounded(slot, disguise(label ?? ''), ground) ?? null;
  }
  const slots = Object.fromEntries(guessableSlots(skill).map((slot) => [slot.name, answerFor(slot)]));
  const reply = { requests: [{ skill: skill.name, text, slots }], no_skill: null };
  return { messages: [...openingMessages(question), { role: 'assistant', content: JSON.stringify(reply) }] };
}

const wentWell = ({ isRouted, ending, isDisliked, isMisrouted, corrections }: Request) =>
  isRouted && ending === 'succeeded' && !isDisliked && !isMisrouted && corrections === 0;

/** Keys differ from one example to the next, or a model would learn one key and not how to copy any. */
function standInKeys(seed: string): (key: string) => string {
  const first = 1_000 + (createHash('sha256').update(seed).digest().readUInt16BE() % 8_000);
  const places = new Map<string, number>();
  return (key) => {
    if (!places.has(key)) places.set(key, places.size);
    return anyTicket.replace(/\d+/, String(first + (places.get(key) ?? 0)));
  };
}
