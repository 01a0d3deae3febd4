// The classifier's margins, moved by what it cannot see: who is asking, what the conversation is about, and the rules.
import { isHedged, readWords, type Word } from '../language/clauses.ts';
import { fold } from '../language/fold.ts';
import { containing } from '../language/match.ts';
import { keyToken } from '../language/tokens.ts';
import { words as generalWords } from '../language/words.ts';
import { type Classifier, classify, type Margin } from './classifier.ts';
import type { Rules } from './rules.ts';
import type { Message, RoutableSkill } from './types.ts';

/** For skills that need a ticket, when the conversation is about one. */
const leanWithTicket = 0.35;
/** For the same skills, when neither the message nor the conversation points at a ticket. */
const leanWithoutTicket = -0.25;
/** For skills that the asker may not use. */
const leanForOtherRole = -0.3;
/** For skills with a trigger that fits. A classifier that clearly disagrees still wins. */
const leanForTrigger = 0.25;
/** For `not_a_request`, when part of the message is negated, imagined, quoted or ironic. */
const leanForHedge = 0.15;

export interface Ranked extends Margin {
  /** Absent when the label is a reason to run no skill. */
  skill?: RoutableSkill;
  triggered: boolean;
}

/** One reading of a message, or of a part of it. */
export interface Reading {
  words: Word[];
  /** Every label, best first. */
  ranking: Ranked[];
  best: Ranked;
  /** How far the best label is ahead of the next. */
  lead: number;
}

export interface Knowledge {
  skills: Map<string, RoutableSkill>;
  rules: Rules;
  classifier: Classifier;
}

const namesTicket = containing(generalWords('ticketNouns'));
const nothing: Ranked = { label: 'out_of_scope', isSmall: false, handicap: 0, margin: -1, triggered: false };

export function read({ skills, rules, classifier }: Knowledge, message: Message, vector?: Float32Array): Reading {
  const words = readWords(message.text);
  const triggered = rules.triggered(message.text, words);
  const ticketLean = leanToTickets(message, words);
  const hedged = words.some(isHedged);

  function leanTo(label: string, skill?: RoutableSkill): number {
    if (!skill) return hedged && label === 'not_a_request' ? leanForHedge : 0;
    return (
      (requires(skill, 'ticket') ? ticketLean : 0) +
      (skill.roles.includes(message.role) ? 0 : leanForOtherRole) +
      (triggered.has(label) ? leanForTrigger : 0)
    );
  }

  const ranking = inOrder(
    classify(classifier, words, vector).map(({ label, isSmall, handicap, margin }): Ranked => {
      const skill = skills.get(label);
      return {
        label,
        skill,
        isSmall,
        handicap,
        margin: margin + leanTo(label, skill),
        triggered: triggered.has(label),
      };
    }),
    ticketLean,
  );
  const [best = nothing, next = nothing] = ranking;
  return { words, ranking, best, lead: best.margin - next.margin };
}

const bestFirst = (a: Ranked, b: Ranked) => b.margin - a.margin;

/** A message that an established skill would have had stays with it, unless a small one is clearly ahead or triggered. */
function inOrder(ranking: Ranked[], ticketLean: number): Ranked[] {
  const established = ranking.sort(bestFirst).find(({ isSmall }) => !isSmall);
  if (!established?.skill) return ranking;
  // That no ticket is in sight speaks against a ticket skill, but not for a small one, which knows nothing of tickets.
  const unearned = requires(established.skill, 'ticket') ? Math.max(0, -ticketLean) : 0;
  const claim = Math.max(0, 1 + established.margin + unearned);
  for (const each of ranking)
    if (each.skill && !each.triggered) each.margin -= claim * each.handicap + (each.isSmall ? unearned : 0);
  return ranking.sort(bestFirst);
}

export const requires = ({ required, slotTypes }: RoutableSkill, type: string) =>
  required.some((slot) => slotTypes[slot] === type);

export const hasKey = (words: Word[]) => words.some(({ text }) => text === keyToken);

export const pointsAtTicket = (text: string, words: Word[]) => hasKey(words) || namesTicket.test(fold(text));

/** The examples teach what a key means, but not what a conversation's ticket means, or the lack of any. */
function leanToTickets({ text, hasTicket }: Message, words: Word[]): number {
  if (hasKey(words)) return 0;
  if (hasTicket) return leanWithTicket;
  return pointsAtTicket(text, words) ? 0 : leanWithoutTicket;
}
