// Every label takes its values from a fixed set in the code, so none can hold what a person wrote.
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

import { Refusal } from '../../platform/errors.ts';
import type { Meter } from '../../platform/meter.ts';
import type { ChatEvent } from '../../protocol/chat.ts';

export function createMeter(registry: Registry): Meter {
  const registers = [registry];
  const turns = new Histogram({
    name: 'deskhand_turn_seconds',
    help: 'Turns, from arrival to commit, by how they ended and the stage that routed them.',
    labelNames: ['outcome', 'stage'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers,
  });
  const modelCalls = new Counter({
    name: 'deskhand_language_model_calls_total',
    help: 'Calls to the language model during turns, by how they ended.',
    labelNames: ['outcome'],
    registers,
  });
  const jobs = new Histogram({
    name: 'deskhand_job_seconds',
    help: 'Scheduled jobs that this server ran.',
    labelNames: ['name', 'outcome'],
    buckets: [0.1, 1, 10, 60],
    registers,
  });
  const lastSuccess = new Gauge({
    name: 'deskhand_job_last_success_timestamp_seconds',
    help: 'When this server last finished each job.',
    labelNames: ['name'],
    registers,
  });

  return {
    async turn(taken, trace) {
      const stop = turns.startTimer();
      const outcome = await taken.then(outcomeOf, (error) => (error instanceof Refusal ? 'rejected' : 'error'));
      const { route, modelCalls: calls = [] } = trace() ?? {};
      stop({ outcome, stage: route?.stage ?? 'none' });
      for (const call of calls) modelCalls.inc({ outcome: call.outcome });
    },
    async job(name, running) {
      const stop = jobs.startTimer({ name });
      const [{ status }] = await Promise.allSettled([running]);
      stop({ outcome: status === 'fulfilled' ? 'ok' : 'failed' });
      if (status === 'fulfilled') lastSuccess.setToCurrentTime({ name });
    },
  };
}

/** A skill's result says more than the question that may follow it. */
function outcomeOf(events: ChatEvent[]) {
  return events.findLast((event) => event.type === 'result')?.status ?? events.at(-1)?.type ?? 'silent';
}
