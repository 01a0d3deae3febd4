import { setTimeout as sleep } from 'node:timers/promises';
import { wordsBesideValues } from './hearing/cues.ts';
import { readSlots } from './slots/read.ts';
import type { Understanding } from './understanding.ts';

/** Long enough for a whole turn, which would otherwise wait behind a step of this at each trip to the database. */
const pauseMilliseconds = 20;

/** Patterns are compiled on first use. This spares the first person the wait, and yields to anyone who comes sooner. */
export async function warmUp(understanding: Understanding, timeZone: string): Promise<void> {
  const now = new Date();
  for (const skill of understanding.registry.skills) {
    // Twice, because V8 interprets a pattern once before it compiles it.
    for (const text of Object.values(skill.examples).flatMap((lines) => lines.slice(0, 2))) {
      await sleep(pauseMilliseconds, undefined, { ref: false });
      readSlots(skill, text, { now, timeZone });
      wordsBesideValues(text, skill, { now, timeZone });
    }
  }
}
