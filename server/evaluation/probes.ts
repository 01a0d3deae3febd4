import type { Connection } from 'mongoose';
import { openDesk } from '../desk/desk.ts';
import type { Understanding } from '../dialog/understanding.ts';
import { type OutsideSettings, openOutside } from '../executor/outside.ts';
import { probeSkills } from '../executor/probes/probe.ts';
import { systemClock } from '../platform/clock.ts';
import { createLogger } from '../platform/log.ts';
import { timeZone } from './cases/preview.ts';

/** The one part of an evaluation that calls other systems. The desk's own tools are probed on the scratch desk. */
export async function probeOn(connection: Connection, { registry, encoder }: Understanding, settings: OutsideSettings) {
  const desk = await openDesk({ connection, clock: systemClock, timeZone, encoder });
  const outside = openOutside({ desk, settings, log: createLogger('error') });
  try {
    return await probeSkills({ desk, outside }, registry.skills);
  } finally {
    await outside.close();
  }
}
