import { loadedSkills, loadLibrary, select } from '../../authoring/library.ts';
import { openDesk } from '../../desk/desk.ts';
import { openOutside } from '../../executor/outside.ts';
import { hasProbes, type ProbeResult, probeSkills } from '../../executor/probes/probe.ts';
import { systemClock } from '../../platform/clock.ts';
import { openScratchDatabase } from '../../platform/database.ts';
import { createLogger } from '../../platform/log.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Skill } from '../../registry/skill.ts';
import { settingsFor } from './place.ts';
import { type CommonOptions, type Report, table } from './report.ts';

export async function probe(targets: string[], options: CommonOptions): Promise<Report> {
  const settings = settingsFor(options);
  const skills = loadedSkills(select(loadLibrary(settings.skillsDir), targets, settings.skillsDir));
  const probes = skills.some(hasProbes) ? await runProbes(settings, skills) : [];
  const unprobed = skills.filter((skill) => !hasProbes(skill)).map(({ name }) => name);
  const rows = probes.map(({ ok, skill, milliseconds, error = '' }) => [
    ok ? 'ok' : 'FAIL',
    skill,
    `${milliseconds} ms`,
    error,
  ]);
  return {
    data: { probes, unprobed },
    lines: [...table(rows), ...(unprobed.length > 0 ? [`No probe_steps: ${unprobed.join(', ')}`] : [])],
    failed: probes.some(({ ok }) => !ok),
  };
}

/** The hosts and secrets are real. The desk is an empty one, so that this works before any desk has run. */
async function runProbes(settings: Settings, skills: Skill[]): Promise<ProbeResult[]> {
  const { connection, close } = await openScratchDatabase();
  try {
    const desk = await openDesk({ connection, clock: systemClock, timeZone: settings.timeZone });
    const outside = openOutside({ desk, settings, log: createLogger('error') });
    return await probeSkills({ desk, outside }, skills).finally(outside.close);
  } finally {
    await close();
  }
}
