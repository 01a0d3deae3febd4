import { type RateLimiterAbstract, RateLimiterRes } from 'rate-limiter-flexible';

import type { Localized } from '../protocol/basics.ts';
import { TooMany } from './errors.ts';

/** Counts one use against `key`, and refuses once its allowance is spent. `what` names the thing that is counted. */
export async function spend(limiter: RateLimiterAbstract, key: string, what: Localized) {
  try {
    await limiter.consume(key);
  } catch (outcome) {
    throw outcome instanceof RateLimiterRes ? new TooMany(what, outcome.msBeforeNext) : outcome;
  }
}
