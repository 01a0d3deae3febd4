import fc from 'fast-check';
import { expect, it } from 'vitest';
import { audienceOf } from '../../server/catalog/lineup.ts';
import { falseAlarmRate, isClearlyAbove, isClearlyWorse } from '../../server/catalog/worse.ts';

/** Whether the alarm goes off in a rollout that is looked at after every person. */
function alarms(seed, { canaryRate, stableRate, share, people }) {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 9_999 })), { seed, numRuns: 2 * people });
  const [canary, stable] = [0, 0].map(() => ({ bad: 0, total: 0 }));
  for (let person = 0; person < people; person++) {
    const [tally, rate] = draws[2 * person] < share * 10_000 ? [canary, canaryRate] : [stable, stableRate];
    tally.total += 1;
    if (draws[2 * person + 1] < rate * 10_000) tally.bad += 1;
    if (isClearlyWorse(canary, stable)) return true;
  }
  return false;
}

it('seldom condemns a canary that is no worse, however often it looks', () => {
  const rollouts = fc.record({ rate: fc.constantFrom(0.02, 0.1, 0.3, 0.5), share: fc.constantFrom(0.05, 0.5) });
  const trials = fc.sample(rollouts, { seed: 7, numRuns: 600 });
  const falseAlarms = trials.filter(({ rate, share }, seed) =>
    alarms(seed, { canaryRate: rate, stableRate: rate, share, people: 150 }),
  );
  expect(falseAlarms.length).toBeLessThanOrEqual(falseAlarmRate * trials.length);
});

it('catches a canary that fails for half its people, even at 5%', () => {
  const rollout = { canaryRate: 0.5, stableRate: 0.03, share: 0.05, people: 600 };
  expect(Array.from({ length: 50 }, (_, seed) => alarms(seed, rollout)).filter(Boolean).length).toBeGreaterThan(46);
});

it('never condemns a canary that is doing better, or one with nothing to compare', () => {
  const tally = fc.tuple(fc.nat(300), fc.nat(300)).map(([bad, good]) => ({ bad, total: bad + good }));
  const property = fc.property(tally, tally, (canary, stable) => {
    fc.pre(stable.total === 0 || canary.bad / canary.total <= stable.bad / stable.total);
    return !isClearlyWorse(canary, stable);
  });
  fc.assert(property, { seed: 7 });
  expect(isClearlyWorse({ bad: 50, total: 50 }, { bad: 0, total: 0 })).toBe(false);
});

it('holds a new skill to a rate only once the evidence is clear', () => {
  const verdicts = [
    [2, 2],
    [3, 3],
    [15, 100],
    [30, 100],
    [0, 500],
  ].map(([bad, total]) => isClearlyAbove({ bad, total }, 0.1));
  expect(verdicts).toEqual([false, true, false, true, false]);
});

it('puts about 5 and 50 people in a hundred in the early stages', () => {
  const audiences = Array.from({ length: 4_000 }, (_, index) => audienceOf(index.toString(16).padStart(24, '0')));
  const shareOf = (stage) => audiences.filter((audience) => audience <= stage).length / audiences.length;
  expect(Math.abs(shareOf(5) - 0.05)).toBeLessThan(0.01);
  expect(Math.abs(shareOf(50) - 0.5)).toBeLessThan(0.025);
});
