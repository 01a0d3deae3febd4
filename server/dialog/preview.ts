// What chat would do with one message, short of doing it. It needs no database.
import { maskSecrets } from '../language/secrets.ts';
import type { Role } from '../protocol/basics.ts';
import type { Slots } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { Route } from '../router/types.ts';
import type { Directory } from '../tools/directory.ts';
import { readRequest, scopeWithDefaults } from './filling/form.ts';
import { hasGuessedTicket } from './filling/guesses.ts';
import { followLanguage, hear } from './hearing/hear.ts';
import { type DialogState, emptyState, valuesOf } from './state.ts';
import { Turn } from './turn.ts';
import type { Understanding } from './understanding.ts';

export interface Situation {
  text: string;
  role: Role;
  now: Date;
  timeZone: string;
  /** Slots that the conversation already holds. */
  context?: Slots;
}

export interface Preview {
  skills: string[];
  slots: Slots;
  stage: Route['stage'];
  asked: boolean;
  options?: string[];
  /** Absent when the message was a pleasantry, which never reaches the router. */
  route?: Route;
}

export async function preview(understanding: Understanding, situation: Situation): Promise<Preview> {
  const { role, now, timeZone, context = {} } = situation;
  const state = stateHolding(understanding, context);
  const person: Person = { id: '', name: 'Me', email: 'me', role, language: 'en', team: null, site: '', timeZone };
  const turn = new Turn({ ...understanding, timeZone, directory: directoryOf(state) }, person, state, now);
  const message = { text: maskSecrets(situation.text).text };
  followLanguage(turn, message);
  await hear(turn, message);

  const slots: Slots = {};
  for (const task of turn.state.tasks) {
    const skill = turn.skill(task.skill);
    await readRequest(turn, task);
    scopeWithDefaults(turn, skill, task);
    for (const [name, value] of Object.entries(valuesOf(task.slots))) slots[name] ??= value;
    // As in chat, a later request's "it" is the ticket that this one acts on or files.
    if (!skill.readOnly || skill.slots.some(({ type }) => type === 'ticket')) {
      const ticket = skill.slots.find(({ type }) => type === 'ticket');
      turn.state.ticket =
        ticket && !hasGuessedTicket(skill, task) ? task.slots[ticket.name]?.value.toString() : undefined;
    }
  }
  const { route } = turn.trace;
  return {
    skills: turn.state.tasks.map(({ skill }) => skill),
    slots,
    stage: route?.stage ?? 'rules',
    asked: route?.kind === 'unsure',
    ...(route?.kind === 'unsure' && { options: route.options }),
    route,
  };
}

/** Of the slots in a context, a conversation carries over only the ticket. */
function stateHolding({ registry }: Understanding, context: Slots): DialogState {
  const slot = registry.skills
    .flatMap(({ slots }) => slots)
    .find(({ type, name }) => type === 'ticket' && context[name]);
  return { ...emptyState(), ticket: slot && String(context[slot.name]) };
}

/** The only ticket known is the one in the conversation, and a name stands for itself. */
const directoryOf = ({ ticket }: DialogState): Directory => ({
  tickets: async () => (ticket ? [{ value: ticket, label: ticket }] : []),
  people: async (_, { name }) => [{ value: name, label: name }],
  files: async () => [],
});
