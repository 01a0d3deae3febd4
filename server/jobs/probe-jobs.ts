import { indexClaims, settleAbandoned } from '../executor/http/claims.ts';
import { probeAndRecord } from '../executor/probes/record.ts';
import type { Job, JobContext } from './scheduler.ts';

export function probeJobs({ desk, catalog, outside }: JobContext): Job[] {
  // A restart may have changed a secret or the network, so the first round leaves no skill out.
  let isFirst = true;
  async function probe(signal?: AbortSignal) {
    const round = { canaries: catalog.canaries(), all: isFirst };
    await probeAndRecord({ desk, outside, signal }, catalog.stable().registry.skills, round);
    isFirst = false;
    await outside.refreshHealth();
  }
  return [
    { name: 'probe skills', schedule: '* * * * *', atStart: true, run: probe },
    {
      name: 'settle abandoned writes',
      schedule: '30 * * * * *',
      run: () => indexClaims(desk).then(() => settleAbandoned(desk)),
    },
  ];
}
