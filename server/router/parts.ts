// Reads a message in parts: two requests side by side, or the frame around a text to pass on.
import { isLink, type Word } from '../language/clauses.ts';
import { isPunctuation } from '../language/tokens.ts';
import { hasKey, type Knowledge, pointsAtTicket, type Reading, read, requires } from './ranking.ts';
import type { Message, Request } from './types.ts';

/** A frame decides alone only when it scores above this. */
const leastFrameMargin = 0.4;
/** A wrong second request is worse than a missed one, so the odds must be better than even. */
const leastEvidence = 0.7;

/** In "add to IT-1042: I reset my password", only the words up to the colon say what to do. */
export function readFrame(knowledge: Knowledge, message: Message, { words }: Reading): Reading | undefined {
  const opener = words.slice(2, -1).find(opensText);
  if (!opener) return undefined;
  const text = message.text.slice(0, opener.end);
  const frame = read(knowledge, { ...message, text });
  const { skill, margin } = frame.best;
  const passesTextOn = skill && requires(skill, 'ticket') && requires(skill, 'text');
  const hasTarget = pointsAtTicket(text, frame.words) || (message.hasTicket && opener.cue !== 'introducer');
  return passesTextOn && hasTarget && margin > leastFrameMargin ? frame : undefined;
}

const opensText = ({ text, cue }: Word) => text === ':' || text === '"' || cue === 'introducer';

export interface Split {
  requests: Request[];
  /** The logarithm of the odds that the message does hold these requests. */
  evidence: number;
}

const mostCuts = 6;
/** When the whole message scores lower than this for its second-best skill, only a linking word is worth a look. */
const faintestSecond = -0.8;

/** The best cut between two clauses that leaves a different request on each side, if any is good enough. */
export function splitRequests(
  knowledge: Knowledge,
  message: Message,
  whole: Reading,
  frame?: Reading,
): Split | undefined {
  const { words, ranking } = whole;
  const hasSecond = (ranking.filter(({ skill }) => skill)[1]?.margin ?? -1) > faintestSecond;
  function mayCutBefore(word: Word, at: number): boolean {
    const before = words[at - 1];
    if (!before || before.clause === word.clause) return false;
    // A text to pass on has clauses of its own, so it takes a clear break to end it.
    if (frame && at >= frame.words.length) return word.cue === 'addition' || (isLink(word) && isPunctuation(before));
    return hasSecond || isLink(word);
  }
  const [best] = words
    .filter(mayCutBefore)
    .slice(-mostCuts)
    .flatMap((word) => cutBefore(word, knowledge, message, whole) ?? [])
    .sort((a, b) => b.evidence - a.evidence);
  if (!best || best.evidence <= leastEvidence) return undefined;

  // Either side may hold two requests in turn.
  const requests = best.requests.flatMap((request) => {
    const part = { ...message, text: request.text, hasTicket: message.hasTicket || hasKey(words) };
    const reading = read(knowledge, part);
    return splitRequests(knowledge, part, reading, readFrame(knowledge, part, reading))?.requests ?? request;
  });
  return { ...best, requests };
}

function cutBefore(word: Word, knowledge: Knowledge, message: Message, whole: Reading): Split | undefined {
  const rest = whole.words.slice(whole.words.indexOf(word));
  const opening = rest.find((next) => !isLink(next) && !isPunctuation(next));
  if (!opening) return undefined;
  const [firstText, secondText] = [message.text.slice(0, word.start), message.text.slice(opening.start)];

  const first = read(knowledge, { ...message, text: firstText });
  if (!first.best.skill) return undefined;
  const hasTicket = message.hasTicket || hasKey(first.words) || requires(first.best.skill, 'ticket');
  const second = read(knowledge, { ...message, text: secondText, hasTicket });
  if (!second.best.skill || second.best.skill === first.best.skill) return undefined;

  return {
    requests: [
      { skill: first.best.label, text: firstText.replace(/[\s,;，；]{1,8}$/, '') },
      { skill: second.best.label, text: secondText },
    ],
    evidence: weigh({ whole, first, second, links: rest.slice(0, rest.indexOf(opening)) }),
  };
}

/**
 * Most messages that fall into two skills are one request and its story. The weights that tell the two apart come from
 * a logistic regression on messages of both kinds, and name no skill.
 */
function weigh({ whole, first, second, links }: Record<'whole' | 'first' | 'second', Reading> & { links: Word[] }) {
  const sides = [first, second];
  const inWhole = sides.map(({ best }) => whole.ranking.find(({ label }) => label === best.label)?.margin ?? -1);
  const isAdded = links.some(({ cue }) => cue === 'addition');
  const lastMark = first.words.at(-1)?.text;
  const signs: [weight: number, sign: number | boolean][] = [
    [2.9, Math.min(first.best.margin, 1)],
    [2.3, Math.min(second.best.margin, 1)],
    [1.3, Math.min(first.lead, second.lead, 1)],
    [1.7, Math.min(...inWhole)],
    [-1.2, Math.max(...inWhole)],
    [3.6, isAdded],
    [2.3, links[0]?.cue === 'conjunction'],
    [1.7, lastMark === '?'],
    [-1.5, lastMark === ':'],
    [-0.9, !isAdded && first.words.some(opensText)],
    [-0.9, first.words.some(({ mood }) => mood === 'negated')],
    [-1.1, first.words[0]?.cue === 'subject'],
    [-1.9, !isAdded && second.words[0]?.cue === 'subject'],
    [-1.2, sides.some(({ words }) => words.length < 3)],
    // Set by hand: small skills score the story around a request as highly as the request.
    [-2, !links.some(isLink) && sides.filter(({ best }) => best.isSmall).length],
    [0.5, sides.every(({ words }) => hasKey(words))],
    [0.6, sides.every(({ best }) => best.skill && requires(best.skill, 'ticket'))],
  ];
  return signs.reduce((sum, [weight, sign]) => sum + weight * Number(sign), -3.2);
}
