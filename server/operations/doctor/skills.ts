import { isPresent, lineUp, loadVersion } from '../../catalog/lineup.ts';
import { catalogStore } from '../../catalog/records.ts';
import { type Desk, peekAtDesk } from '../../desk/desk.ts';
import { packRoots } from '../../dialog/understanding.ts';
import { openOutside } from '../../executor/outside.ts';
import { probeSkills } from '../../executor/probes/probe.ts';
import { openDatabase } from '../../platform/database.ts';
import { createLogger } from '../../platform/log.ts';
import type { Settings } from '../../platform/settings.ts';
import { loadRegistry } from '../../registry/load.ts';
import type { Registry } from '../../registry/registry.ts';
import { describeProblem } from '../../registry/yaml-file.ts';
import { tools } from '../../tools/tools.ts';
import { canOpenDatabase } from './database.ts';
import { type Finding, off, ok, problem, warning } from './finding.ts';

export async function checkSkills(settings: Settings): Promise<Finding[]> {
  const disk = loadRegistry(packRoots(settings), tools);
  const loading = [ok(`${disk.skills.length} skills load from their files.`), ...problemsIn(disk)];
  const log = createLogger('silent');
  // The database's own check has said what is wrong with it.
  const database = canOpenDatabase(settings)
    ? await openDatabase({ settings, log, attach: true }).catch(() => undefined)
    : undefined;
  try {
    const desk = database && (await peekAtDesk(database.connection).catch(() => undefined));
    return [...loading, ...(desk ? await checkServed(desk, disk, settings) : [off('Probes wait for a working desk.')])];
  } finally {
    await database?.close();
  }
}

const problemsIn = ({ problems }: Pick<Registry, 'problems'>) =>
  problems.map((found) => problem(describeProblem(found), 'Mend that file. The other skills work meanwhile.'));

/** Probes the versions in use and not the files, since a card that awaits approval may make no call. */
async function checkServed(desk: Desk, disk: Registry, settings: Settings): Promise<Finding[]> {
  const rollouts = await catalogStore(desk).rollouts.find().toArray();
  const served = (
    await lineUp({ rollouts, disk, load: (name, version) => loadVersion(desk, disk, name, version) })
  )[100];
  const isOn = (name: string) => !rollouts.find(({ _id }) => _id === name)?.off;
  const outside = openOutside({ desk, settings, log: createLogger('silent') });
  const skills = served.skills.filter(({ name }) => isOn(name));
  const probes = await probeSkills({ desk, outside }, skills).finally(outside.close);

  const ofFiles = new Set(disk.problems.map(describeProblem));
  const waiting = rollouts.filter((rollout) => rollout.waiting && isPresent(rollout, disk));
  return [
    ...problemsIn({ problems: served.problems.filter((found) => !ofFiles.has(describeProblem(found))) }),
    ...waiting.map(({ _id }) => warning(`A version of ${_id} awaits approval.`, `Decide at /console/skills/${_id}.`)),
    ...probes.map(({ skill, error, milliseconds }) =>
      error === undefined
        ? ok(`${skill} passed its probe in ${milliseconds} ms.`)
        : problem(`${skill} failed its probe: ${error}`, "Check the system that it calls, and the skill's secrets."),
    ),
  ];
}
