// Trains the router on any labelled set and scores it on another, to show that its method is general.
// Each line of both files is {"text","label"}. Test rows whose label has no training rows are left out.
import { Command } from 'commander';
import Type, { type Static } from 'typebox';

import { readText } from '../../server/evaluation/files.ts';
import { installEncoder, openEncoder } from '../../server/platform/encoder/encoder.ts';
import { SetupError } from '../../server/platform/errors.ts';
import { cacheDir } from '../../server/platform/paths.ts';
import { describeFaults, faultsIn } from '../../server/platform/schema.ts';
import { createRouter } from '../../server/router/router.ts';
import type { RoutableSkill, Router } from '../../server/router/types.ts';

const Row = Type.Object({ text: Type.String(), label: Type.String() });
type Row = Static<typeof Row>;

const command = new Command('intents')
  .argument('<train>', 'JSON lines to learn from')
  .argument('<test>', 'JSON lines to score')
  .option('--no-encoder', 'use the n-grams alone')
  .action(bench);

await command.parseAsync().catch((error) => {
  if (error instanceof SetupError) command.error(error.message);
  throw error;
});

async function bench(trainFile: string, testFile: string, options: { encoder: boolean }) {
  const skills = skillsOf(await readRows(trainFile));
  const rows = (await readRows(testFile)).filter(({ label }) => skills.some(({ name }) => name === label));
  if (rows.length === 0) throw new SetupError(`No label of ${testFile} has rows in ${trainFile}.`);

  const installation = options.encoder ? await installEncoder() : undefined;
  if (installation?.reason) throw new SetupError(installation.reason);
  const encoder = installation?.folder ? openEncoder(installation.folder) : undefined;
  const router = await createRouter(
    { skills, noSkill: {}, combinations: [] },
    { encoder, cacheDir, onError: console.error },
  );
  await router.trained;
  const { right, encoded } = await score(router, rows);
  await router.close();
  await encoder?.close();

  const percent = (count: number) => `${((100 * count) / rows.length).toFixed(1)}%`;
  console.log(`${skills.length} intents, ${rows.length} test rows: ${percent(right)} right`);
  console.log(`${percent(encoded)} of the rows needed the encoder`);
}

/** Every row has exactly one intent, so the best candidate is the answer, even where chat would offer buttons. */
async function score(router: Router, rows: Row[]) {
  const totals = { right: 0, encoded: 0 };
  for (const { text, label } of rows) {
    const { candidates, usedEncoder } = await router.route({ text, role: 'employee', hasTicket: false });
    if (candidates[0]?.skill === label) totals.right++;
    if (usedEncoder) totals.encoded++;
  }
  return totals;
}

/** A card that holds nothing but its examples. */
function skillsOf(rows: Row[]): RoutableSkill[] {
  return [...new Set(rows.map(({ label }) => label))].map((name) => ({
    name,
    title: { en: '', zh: '' },
    description: '',
    roles: ['employee'],
    slotTypes: {},
    required: [],
    trigger: [],
    examples: { en: rows.filter(({ label }) => label === name).map(({ text }) => text) },
  }));
}

async function readRows(file: string): Promise<Row[]> {
  return (await readText(file)).split(/\r\n?|\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const row = JSON.parse(line);
      const faults = faultsIn(Row, row);
      if (faults.length > 0) throw new Error(describeFaults(faults));
      return [row];
    } catch (error) {
      throw new SetupError(`${file}:${index + 1}: ${error instanceof Error ? error.message : error}`);
    }
  });
}
