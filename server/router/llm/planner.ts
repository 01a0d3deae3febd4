// A second opinion on a message that the local router is not sure of.
import { DateTime } from 'luxon';
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Ask, Question } from '../../platform/llm.ts';
import type { Role } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Skill } from '../../registry/skill.ts';
import type { Decision, Request, Route } from '../types.ts';
import { instructionsFor, planSchema } from './prompt.ts';
import { readPlan } from './read-plan.ts';

const mostCandidates = 5;
const leastScore = 0.01;
/** A longer message is mostly a pasted log, and a small model has no room for it. */
const mostCharacters = 2_000;

export interface Situation {
  /** With its secrets masked. */
  text: string;
  role: Role;
  /** The ticket being talked about, and the keys of the list last shown. Their text is never sent, so it cannot steer. */
  ticket?: string;
  shown: string[];
  now: Date;
  timeZone: string;
}

/** The model's route, or the local one when that is sure or the model gives nothing usable. */
export async function reconsider(local: Route, situation: Situation, registry: Registry, ask: Ask): Promise<Route> {
  if (local.sure) return local;
  const skills = shortlist(local, situation.role, registry);
  const decision = skills.length > 0 && (await ask(planQuestion(skills, situation)));
  if (!decision) return local;
  const { usedEncoder, confidence, sure, candidates } = local;
  return { ...reconciled(decision, local), stage: 'llm', usedEncoder, confidence, sure, candidates };
}

export const shortlist = ({ candidates }: Route, role: Role, registry: Registry) =>
  candidates
    .filter(({ score }) => score >= leastScore)
    .flatMap(({ skill }) => registry.find(skill) ?? [])
    .filter(({ roles }) => roles.includes(role))
    .slice(0, mostCandidates);

export function planQuestion(skills: Skill[], { text, role, ticket, shown, now, timeZone }: Situation) {
  const named = findTicketKeys(text).map(({ key }) => key);
  const tickets = [...new Set([...named.slice(0, 20), ...shown, ...(ticket ? [ticket] : [])])];
  return {
    purpose: 'plan',
    category: skills[0]?.category,
    model: skills[0]?.model,
    instructions: instructionsFor(skills),
    schema: planSchema(skills),
    data: {
      role,
      today: DateTime.fromJSDate(now, { zone: timeZone }).toFormat('cccc yyyy-MM-dd', { locale: 'en' }),
      tickets,
      current_ticket: ticket,
      message: shortened(text),
    },
    read: (reply, ignore) => readPlan(reply, skills, { text, tickets }, ignore),
  } satisfies Question<Decision>;
}

/** The request comes before a pasted log, or after it. */
const shortened = (text: string) =>
  text.length > mostCharacters ? `${text.slice(0, mostCharacters / 2)}\n…\n${text.slice(-mostCharacters / 2)}` : text;

/** Where the model only agrees with the local plan, the choice is not its own, and it adds nothing but slots. */
function reconciled(decision: Decision, local: Decision): Decision {
  if (decision.kind !== 'plan' || local.kind !== 'plan') return decision;
  const names = (requests: Request[]) => requests.map(({ skill }) => skill).join();
  if (names(decision.requests) !== names(local.requests)) return decision;
  const requests = local.requests.map((request, index) => ({
    ...request,
    guess: { chose: false, slots: decision.requests[index]?.guess?.slots ?? {} },
  }));
  return { kind: 'plan', requests };
}
