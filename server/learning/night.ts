// One night's work, from top to bottom.
import type { Desk } from '../desk/desk.ts';
import type { Understanding } from '../dialog/understanding.ts';
import type { Logger } from '../platform/log.ts';
import type { NightReport } from '../protocol/learning.ts';

export interface NightContext {
  desk: Desk;
  understanding: Understanding;
  log: Logger;
}

/** Runs the night now, after any that is in progress on any server. */
export async function runNight(_: NightContext): Promise<NightReport> {
  return { considered: 0, setAside: 0, drafted: [], extended: [] };
}
