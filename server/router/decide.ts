// One message to a route, from the cheapest stage to the dearest.
import { isHedged } from '../language/clauses.ts';
import { excerptOf } from '../language/excerpt.ts';
import { withoutPleasantries } from '../language/pleasantries.ts';
import type { Classifier } from './classifier.ts';
import { readFrame, splitRequests } from './parts.ts';
import { type Knowledge, type Reading, read } from './ranking.ts';
import { unlessForbidden } from './refusals.ts';
import { givesWay } from './small-labels.ts';
import type { Candidate, Decision, Message, Route } from './types.ts';

/** The encoder is asked when the best label leads the next by less than this. */
const clearLead = 0.6;
/** A skill that scores below this with no lead to speak of is a guess, so buttons are offered. */
const weakMargin = -0.6;
/** Labels that are closer than this are as good as tied. */
const narrowLead = 0.15;
/** A skill with few examples is often the right one from this far behind a reason to run nothing. */
const smallSkillReach = 0.5;
/** Turns margins into likelihoods. */
const sharpness = 4;
/** Above this a language model would rarely do better. */
const sureConfidence = 0.6;

/** The classifier that also sees the encoder's vector, once it is trained. */
export interface SecondStage {
  classifier: Classifier;
  /** Gives nothing when the encoder cannot take the text. */
  encode(text: string): Promise<Float32Array | undefined>;
}

export async function decide(knowledge: Knowledge, original: Message, second?: SecondStage): Promise<Route> {
  const excerpt = excerptOf(original.text);
  const { gist, ending } = withoutPleasantries(excerpt);
  const message = { ...original, text: gist };
  const whole = read(knowledge, message);

  const combined = knowledge.rules.combined(whole.words);
  if (combined?.includes(whole.best.label)) {
    const requests = combined.map((skill) => ({ skill, text: original.text }));
    return { ...routeOf(whole, original), kind: 'plan', requests, stage: 'rules', confidence: 1, sure: true };
  }

  const frame = readFrame(knowledge, message, whole);
  const split = excerpt === original.text ? splitRequests(knowledge, message, whole, frame) : undefined;
  if (split) {
    const confidence = 1 / (1 + Math.exp(-split.evidence));
    // The last request may pass a text on, and the thanks with it.
    const requests = split.requests.map(({ skill, text }, at, all) => ({
      skill,
      text: all[at + 1] ? text : text + ending,
    }));
    return {
      ...routeOf(whole, original),
      kind: 'plan',
      requests,
      stage: 'classifier',
      confidence,
      sure: confidence > 0.8,
    };
  }

  if (frame) return routeOf(frame, original);

  const settle = (reading: Reading) => routeOf(unlessForbidden(knowledge, message, reading), original);
  if (!second || !isInDoubt(whole)) return settle(whole);
  const vector = await second.encode(message.text);
  if (!vector) return asQuestion(routeOf(whole, original), whole);
  const closer = read({ ...knowledge, classifier: second.classifier }, message, vector);
  return { ...settle(closer), stage: 'classifier', usedEncoder: true };
}

/** What looks out of scope may be a small skill's topic, in words that its few examples lack. */
const isInDoubt = ({ best, lead, ranking }: Reading) =>
  lead < clearLead || (best.label === givesWay && ranking.some(({ isSmall }) => isSmall));

/** The n-grams alone are too often wrong about a message in doubt, so the person chooses. */
function asQuestion(route: Route, { best }: Reading): Route {
  if (!best.skill) return route;
  const { stage, usedEncoder, confidence, candidates } = route;
  return { kind: 'unsure', options: optionsOf(candidates), stage, usedEncoder, confidence, sure: false, candidates };
}

const optionsOf = (candidates: Candidate[]) =>
  candidates
    .filter(({ score }) => score > 0.03)
    .slice(0, 3)
    .map(({ skill }) => skill);

function routeOf(reading: Reading, { text }: Message): Route {
  const { ranking, best } = reading;
  const odds = (margin: number) => Math.exp(sharpness * (margin - best.margin));
  const confidence = 1 / ranking.slice(1).reduce((sum, { margin }) => sum + odds(margin), 1);
  const candidates = ranking
    .filter(({ skill }) => skill)
    .slice(0, 5)
    .map(({ label, margin }) => ({ skill: label, score: confidence * odds(margin) }));
  const decision = decisionOf(reading, candidates, text);
  return {
    ...decision,
    stage: best.triggered && decision.kind === 'plan' ? 'rules' : 'classifier',
    usedEncoder: false,
    confidence,
    sure: decision.kind !== 'unsure' && confidence > sureConfidence,
    candidates,
  };
}

function decisionOf({ words, ranking, best, lead }: Reading, candidates: Candidate[], text: string): Decision {
  const options = optionsOf(candidates);
  if (best.skill) {
    // Two small skills on one topic both score highly, so a high score does not settle it between them.
    const isWeak = best.margin < weakMargin || (best.isSmall && ranking[1]?.isSmall && ranking[1].skill);
    const isGuess = isWeak && lead < narrowLead && options.length > 0;
    return isGuess ? { kind: 'unsure', options } : { kind: 'plan', requests: [{ skill: best.label, text }] };
  }
  // Buttons cost nothing when no skill would run anyway, but they must not offer what was just turned down.
  const reach = ranking[1]?.isSmall ? smallSkillReach : narrowLead;
  const isClose = lead < reach && ranking[1]?.skill && options.length > 0 && !words.some(isHedged);
  return isClose ? { kind: 'unsure', options } : { kind: 'none', reason: best.label };
}
