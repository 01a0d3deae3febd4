// In "it seems fixed, but don't close it", the story speaks for the very skill that is forbidden.
import { isLink, type Word } from '../language/clauses.ts';
import { type Knowledge, type Reading, read, requires } from './ranking.ts';
import type { Message, RoutableSkill } from './types.ts';

/** Words ask for a skill by themselves when it scores above this on them. */
const leastMargin = -0.2;

/** The reading, or `not_a_request` in its place when a clause forbids its best skill. */
export function unlessForbidden(knowledge: Knowledge, message: Message, reading: Reading): Reading {
  const { words, best } = reading;
  const opener = best.skill && !best.triggered && isBareAct(best.skill) && words.find(opensProhibition);
  if (!opener) return reading;

  const clause = words.filter((word) => word.clause === opener.clause && word.start >= opener.start);
  const end = clause.at(-1)?.end;
  const start = clause.find(({ cue }) => cue !== 'prohibition')?.start ?? end;
  function asksForBest(text: string): boolean {
    const { label, margin } = read(knowledge, { ...message, text }).best;
    return label === best.label && margin > leastMargin;
  }
  // "Don't close that one, close IT-977" still asks.
  if (!asksForBest(message.text.slice(start, end)) || asksForBest(message.text.slice(end))) return reading;

  const refusal = { ...best, label: 'not_a_request', skill: undefined, triggered: false };
  return { words, ranking: [refusal], best: refusal, lead: Number.POSITIVE_INFINITY };
}

/** Of other skills, a prohibition may turn down only a value: "a new laptop, but don't order a Mac". */
const isBareAct = (skill: RoutableSkill) =>
  requires(skill, 'ticket') && !requires(skill, 'enum') && !requires(skill, 'person');

/** "Links don't open" has a subject, and forbids nothing. */
function opensProhibition(word: Word, at: number, words: Word[]): boolean {
  if (word.cue !== 'prohibition' || word.mood !== 'negated') return false;
  const before = words[at - 1];
  return !before || before.clause !== word.clause || isLink(before) || before.cue === 'plea';
}
