// What a sub-agent asks of a planner. The router makes one and the executor is handed it, so neither knows the other.
import type { Slots } from '../protocol/chat.ts';
import type { Skill } from './skill.ts';

export interface Choice {
  skill: string;
  slots: Slots;
}

export interface Move extends Choice {
  outcome: 'answered' | 'refused' | 'proposed';
  reply?: string;
  data?: unknown;
}

/** Gives null when the goal is met, and undefined when it has no answer. */
export type Planner = (situation: {
  caller: Skill;
  goal: string;
  skills: Skill[];
  moves: Move[];
}) => Promise<Choice | null | undefined>;
