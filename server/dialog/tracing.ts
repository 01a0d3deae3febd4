// A turn's trace, as the database and the log get it.
import { clip } from '../desk/text.ts';
import { sealRuns } from '../executor/seal.ts';
import { redacted, sensitiveSlotsOf } from '../executor/secrecy.ts';
import { millisecondsSince, rounded } from '../executor/trace.ts';
import type { Logger } from '../platform/log.ts';
import type { Route } from '../router/types.ts';
import type { Turn } from './turn.ts';

const requestCharacters = 2_000;

/** Called before every commit. Until then `turn.trace` has no run in it, so none can be stored unredacted. */
export function sealTrace(turn: Turn): void {
  const { trace, runs, secrecy } = turn;
  trace.runs = sealRuns(runs, secrecy);
  if (trace.route) trace.route = sealRoute(turn, trace.route);
  trace.milliseconds = {
    turn: millisecondsSince(turn.started),
    recall: rounded(turn.recallMilliseconds),
    validation: rounded(runs.reduce((sum, { validation }) => sum + (validation?.milliseconds ?? 0), 0)),
  };
}

/** A message may hold a sensitive value that no slot took, so near such a slot none of its words are kept. */
function sealRoute({ mind, secrecy, state }: Turn, route: Route): Route {
  if (route.kind !== 'plan') return route;
  const isNearSecret = [...route.requests, ...state.tasks].some(
    ({ skill }) => sensitiveSlotsOf(mind.registry.find(skill)).length > 0,
  );
  const requests = route.requests.map(({ skill, text, guess }) =>
    isNearSecret || !secrecy.isEmpty
      ? { skill, text: redacted, guess: guess && { ...guess, slots: {} } }
      : { skill, text: clip(text, requestCharacters), guess },
  );
  return { ...route, requests };
}

/** One line a turn, with nothing in it that anyone wrote. */
export function logTrace({ trace }: Turn, log: Logger): void {
  if (!log.isLevelEnabled('info')) return;
  const runs = trace.runs.map(({ skill, version, status, inputHash, slots, steps, validation, overrun }) => ({
    skill,
    version,
    status,
    inputHash,
    sources: Object.fromEntries(Object.entries(slots).map(([name, { source }]) => [name, source])),
    validation,
    overrun,
    steps: steps.map(({ id, within, tool, permission, outcome, check, cached, milliseconds }) => ({
      id,
      within,
      tool,
      effect: permission?.effect,
      outcome,
      check,
      cached,
      milliseconds,
    })),
  }));
  const { id: traceId, route, milliseconds } = trace;
  const { stage, usedEncoder, candidates } = route ?? {};
  log.info({ traceId, stage, usedEncoder, candidates, runs, milliseconds }, 'Turn');
}
