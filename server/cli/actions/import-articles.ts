import { openDesk } from '../../desk/desk.ts';
import { deskActor } from '../../desk/desk-actor.ts';
import { filesAt } from '../../desk/knowledge/import/folder.ts';
import { importArticles } from '../../desk/knowledge/import/import.ts';
import { systemClock } from '../../platform/clock.ts';
import { openDatabase } from '../../platform/database.ts';
import { SetupError } from '../../platform/errors.ts';
import { createLogger } from '../../platform/log.ts';
import { readSettings } from '../../platform/settings.ts';

export async function printArticleImport(paths: string[], { overwrite }: { overwrite?: boolean }) {
  const found = await Promise.all(paths.map(filesAt)).catch((error: Error) => {
    throw new SetupError(`Nothing was imported. ${error.message}`);
  });
  const files = found.flat();
  if (files.length === 0) throw new SetupError(`There is no Markdown, HTML or CSV file in ${paths.join(' or ')}.`);

  const settings = readSettings(process.env);
  const database = await openDatabase({ settings, log: createLogger(settings.logLevel), attach: true });
  try {
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: settings.timeZone });
    const { added, updated, unchanged, problems } = await importArticles(desk, deskActor, { files, overwrite });
    for (const { file, row, message } of problems) console.error(`${file}${row ? `, row ${row}` : ''}: ${message}`);
    console.log(`${added} added, ${updated} updated, ${unchanged} unchanged, ${problems.length} left out.`);
    if (problems.length > 0) process.exitCode = 1;
  } finally {
    await database.close();
  }
}
