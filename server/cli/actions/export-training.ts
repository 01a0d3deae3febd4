import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { catalogStore } from '../../catalog/records.ts';
import { filesOf } from '../../catalog/versions.ts';
import type { Desk } from '../../desk/desk.ts';
import { packRoots } from '../../dialog/understanding.ts';
import { exportTraining } from '../../learning/tuning/export.ts';
import { SetupError } from '../../platform/errors.ts';
import { readSettings, type Settings } from '../../platform/settings.ts';
import { loadRegistry, withFiles } from '../../registry/load.ts';
import { tools } from '../../tools/tools.ts';
import { onStoredDesk } from '../authoring/stored-desk.ts';
import { commandLine } from './actor.ts';

export async function printTraining(file: string, { demo }: { demo?: boolean }) {
  const settings = readSettings(process.env);
  await onStoredDesk(settings, demo, async (desk) => {
    const output = await open(file, 'wx', 0o600).catch((error) => {
      throw new SetupError(
        `Could not create ${file}: ${error.code === 'EEXIST' ? 'it exists already' : error.message}.`,
      );
    });
    const { counts, lines } = await exportTraining({ desk, registry: await liveSkills(desk, settings) }, commandLine);
    await pipeline(lines, output.createWriteStream());
    for (const [skill, count] of counts) console.log(`${skill}: ${count}`);
    console.log(`Examples written to ${file}: ${[...counts.values()].reduce((sum, count) => sum + count, 0)}.`);
  });
}

/** The prompts must be those of the versions that the desk serves, which may not be the files'. */
async function liveSkills(desk: Desk, settings: Settings) {
  const rollouts = await catalogStore(desk).rollouts.find().toArray();
  const files = await Promise.all(rollouts.filter(({ stable }) => stable).map(({ _id }) => filesOf(desk, _id)));
  return withFiles(loadRegistry(packRoots(settings), tools), files, tools);
}
