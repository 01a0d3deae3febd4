import type { Language, Localized, Role } from '../protocol/basics.ts';
import type { Slots } from '../protocol/chat.ts';

export type Examples = Partial<Record<Language, string[]>>;

/** A precise shortcut: one of `keywords`, a value for every slot in `needs`, and no word of `unless`. */
export interface Trigger {
  keywords: string[];
  needs?: string[];
  unless?: string[];
}

export interface RoutableSkill {
  name: string;
  title: Localized;
  description: string;
  roles: Role[];
  /** Slot name to type: ticket, period, enum, number, person, text, file or boolean. */
  slotTypes: Record<string, string>;
  required: string[];
  trigger: Trigger[];
  examples: Examples;
}

/** Known phrasings that go straight to a plan of several skills. */
export interface Combination {
  phrases: string[];
  skills: string[];
}

/** All that a router learns from. It is plain data, and the same data gives the same router. */
export interface RouterSource {
  skills: RoutableSkill[];
  /** Messages for which no skill runs, by reason. */
  noSkill: Record<string, Examples>;
  combinations: Combination[];
  /** Words that count as alike, by group, with commas between them. `it.device` also belongs to the family `it`. */
  wordGroups?: Record<string, string[]>;
}

export interface Message {
  text: string;
  role: Role;
  /** The conversation is about a ticket. */
  hasTicket: boolean;
}

export interface Request {
  skill: string;
  /** The part of the original message that asks for the skill: all of it when there is one request. */
  text: string;
  guess?: Guess;
}

/** A language model's part in a request. */
export interface Guess {
  /** False when the local router had chosen the same plan. */
  chose: boolean;
  slots: Slots;
}

export type Decision =
  { kind: 'plan'; requests: Request[] } | { kind: 'unsure'; options: string[] } | { kind: 'none'; reason: string };

export interface Candidate {
  skill: string;
  score: number;
}

export type Route = Decision & {
  stage: 'rules' | 'classifier' | 'llm';
  usedEncoder: boolean;
  /** From 0 to 1, like the candidates' scores. */
  confidence: number;
  /** When false, it is worth asking a language model. */
  sure: boolean;
  /** The five likeliest skills, best first. */
  candidates: Candidate[];
};

export interface Router {
  /** Settles when every stage is trained. Messages are routed before that, by the stages that are ready. */
  trained: Promise<void>;
  route(message: Message): Promise<Route>;
  close(): Promise<void>;
}
