import { join } from 'node:path';
import { writeFile } from 'atomically';
import { catalogStore } from '../../catalog/records.ts';
import type { Desk } from '../../desk/desk.ts';
import { packRoots } from '../../dialog/understanding.ts';
import { learnedCasesFile } from '../../evaluation/cases/project.ts';
import { collectLearned, filesOfExport, type Learned } from '../../learning/review/export.ts';
import { SetupError } from '../../platform/errors.ts';
import { readSettings } from '../../platform/settings.ts';
import { loadRegistry } from '../../registry/load.ts';
import { hashOf, readSkillFolder } from '../../registry/skill-files.ts';
import { tools } from '../../tools/tools.ts';
import { onStoredDesk } from '../authoring/stored-desk.ts';

export async function writeLearned(root: string, { demo, force }: { demo?: boolean; force?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  const learned = await onStoredDesk(settings, demo, async (desk) => {
    const collected = await collectLearned(desk, loadRegistry(packRoots(settings), tools));
    if (!force) await requireNoEdits(desk, root, collected);
    return collected;
  });
  const { skills, cases, leftOut } = learned;
  if (skills.length + cases.length + leftOut === 0) return console.log('This desk has learned nothing to export.');

  for (const [path, text] of filesOfExport(learned)) {
    await writeFile(join(root, path), text).catch((error: Error) => {
      throw new SetupError(`${join(root, path)} cannot be written: ${error.message}`);
    });
  }
  for (const { folder } of skills) console.log(join(root, folder));
  console.log(`${join(root, learnedCasesFile)}: ${cases.length} ${cases.length === 1 ? 'case' : 'cases'}`);
  if (leftOut > 0)
    console.log(`Left out: ${leftOut}, whose skill is on trial or gone, or that an example nearly repeats.`);
}

async function requireNoEdits(desk: Desk, root: string, { skills }: Learned): Promise<void> {
  for (const { name, folder } of skills) {
    const { files } = readSkillFolder(join(root, folder));
    if (Object.keys(files).length === 0) continue;
    if (await catalogStore(desk).versions.findOne({ skill: name, hash: hashOf(files) })) continue;
    throw new SetupError(
      `${join(root, folder)} has edits that this desk has not seen, so nothing was written. --force replaces them.`,
    );
  }
}
