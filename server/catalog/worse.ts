// Whether one rate is clearly above another, by a test that stays sound however often it is repeated.

export interface Tally {
  bad: number;
  total: number;
}

/** Where the canary is no worse, the chance that this ever says so, however long it is watched, is at most this. */
export const falseAlarmRate = 0.005;

/** One or two bad results are too few to act on, however spotless the stable version is. */
const fewestBad = 3;

/**
 * It compares "each has a rate of its own", learned as the results came, with the best single rate for both. If the
 * canary is no worse, that ratio stays below a martingale that starts at 1, so Ville's inequality bounds its peak.
 */
export function isClearlyWorse(canary: Tally, stable: Tally): boolean {
  if (canary.bad < fewestBad || canary.bad * stable.total <= stable.bad * canary.total) return false;
  const together = { bad: canary.bad + stable.bad, total: canary.total + stable.total };
  return logLearned(canary) + logLearned(stable) - logBest(together) >= -Math.log(falseAlarmRate);
}

/** The same test, against a rate that is given. */
export function isClearlyAbove({ bad, total }: Tally, rate: number): boolean {
  if (bad < fewestBad || bad <= rate * total) return false;
  const logAtRate = bad * Math.log(rate) + (total - bad) * Math.log(1 - rate);
  return logLearned({ bad, total }) - logAtRate >= -Math.log(falseAlarmRate);
}

/** The likelihood when each result is predicted from those before it. Their order makes no difference. */
function logLearned({ bad, total }: Tally): number {
  let sum = 0;
  for (let seen = 0; seen < total; seen++) sum += Math.log(((seen < bad ? seen : seen - bad) + 0.5) / (seen + 1));
  return sum;
}

const logBest = ({ bad, total }: Tally) =>
  [bad, total - bad].reduce((sum, count) => sum + (count === 0 ? 0 : count * Math.log(count / total)), 0);
