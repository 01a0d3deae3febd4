// What is counted of requests, and the figures that follow. Tallies add up, so any days can be put together.
import type { HealthFigures } from '../../protocol/health.ts';
import type { Skill } from '../../registry/skill.ts';
import { stepsOf } from '../../registry/steps.ts';
import type { Request } from './requests.ts';

const none = {
  calls: 0,
  succeeded: 0,
  failed: 0,
  refused: 0,
  abandoned: 0,
  routed: 0,
  misrouted: 0,
  askedNothing: 0,
  disliked: 0,
  corrected: 0,
  corrections: 0,
  tokens: 0,
  cacheReads: 0,
  cacheHits: 0,
};

export interface Tally {
  counts: typeof none;
  /** How many turns took each time. The key `n` stands for up to 1.1ⁿ ms. */
  times: Record<string, number>;
}

const timeStep = 1.1;

export const emptyTally = (): Tally => ({ counts: { ...none }, times: {} });

/** `card` says which steps may be cached. */
export function countRequest({ counts, times }: Tally, request: Request, card?: Skill): void {
  const { moves, ending, corrections } = request;
  counts.calls += 1;
  if (ending) counts[ending] += 1;
  if (request.isRouted) counts.routed += 1;
  if (request.isMisrouted) counts.misrouted += 1;
  if (request.isDisliked) counts.disliked += 1;
  if (moves.every(({ run }) => !run.unanswered)) counts.askedNothing += 1;
  if (corrections > 0) counts.corrected += 1;
  counts.corrections += corrections;

  const cachedIds = card ? stepsOf(card).flatMap(({ step }) => (step.cache ? [step.id] : [])) : [];
  for (const { turn, run } of moves) {
    const { modelCalls = [], runs, milliseconds } = turn.trace;
    for (const { inputTokens = 0, outputTokens = 0 } of modelCalls) {
      counts.tokens += (inputTokens + outputTokens) / runs.length;
    }
    const reads = run.steps.filter(({ id = '', within }) => !within && cachedIds.includes(id));
    counts.cacheReads += reads.length;
    counts.cacheHits += reads.filter(({ cached }) => cached).length;
    if (!milliseconds) continue;
    const time = Math.ceil(Math.log(Math.max(1, milliseconds.turn)) / Math.log(timeStep));
    times[time] = (times[time] ?? 0) + 1;
  }
}

export function figuresOf(tallies: Tally[]): HealthFigures {
  const sum = (...names: (keyof typeof none)[]) =>
    names.reduce((total, name) => tallies.reduce((more, { counts }) => more + counts[name], total), 0);
  const per = (count: number, whole: number) => (whole > 0 ? count / whole : null);
  const [calls, ended] = [sum('calls'), sum('succeeded', 'failed', 'refused', 'abandoned')];
  const times = timesOf(tallies);
  return {
    calls,
    triggerAccuracy: per(sum('routed') - sum('misrouted'), sum('routed')),
    success: per(sum('succeeded'), ended),
    slotCompleteness: per(sum('askedNothing'), calls),
    abandonment: per(sum('abandoned'), ended),
    negativeFeedback: per(sum('disliked'), calls),
    correctionCost: per(sum('corrections'), sum('corrected')),
    latency: quantile(times, 0.5),
    slowLatency: quantile(times, 0.95),
    tokens: per(sum('tokens'), calls),
    cacheHitRate: per(sum('cacheHits'), sum('cacheReads')),
  };
}

/** Quickest first, which is the order in which an object keeps whole-number keys. */
function timesOf(tallies: Tally[]): [time: string, turns: number][] {
  const all: Tally['times'] = {};
  for (const { times } of tallies) for (const time in times) all[time] = (all[time] ?? 0) + (times[time] ?? 0);
  return Object.entries(all);
}

function quantile(times: ReturnType<typeof timesOf>, share: number): number | null {
  let left = share * times.reduce((total, [, turns]) => total + turns, 0);
  for (const [time, turns] of times) {
    left -= turns;
    if (left <= 0) return Math.round(timeStep ** Number(time));
  }
  return null;
}
