import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { backUp } from '../../operations/backup/back-up.ts';
import { restore, verifyBackup } from '../../operations/backup/restore.ts';
import { embeddedFolder, hasDatabase, withDatabase } from '../../operations/desk-database.ts';
import { SetupError } from '../../platform/errors.ts';
import { readSettings } from '../../platform/settings.ts';
import type { RestoreFlags } from '../restore.ts';

/** Standard output gets the file's path alone, for a script to pass on. */
export async function printBackup(given: string, demo: boolean) {
  const settings = readSettings(process.env);
  if (!hasDatabase(settings, demo)) {
    throw new SetupError(`There is no desk in ${embeddedFolder(settings, demo)}. Check DATA_DIR or MONGODB_URI.`);
  }
  const isFolder = given.endsWith('/') || statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(given, `deskhand-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.backup`) : given;
  if (!existsSync(dirname(path))) throw new SetupError(`No backup was made: there is no folder ${dirname(path)}.`);
  if (existsSync(path)) throw new SetupError(`${path} already exists. Give a new name, or a folder.`);

  const signal = interruption();
  const bytes = await withDatabase(settings, demo, (db) => backUp(db, path, signal)).catch(
    failure('No backup was made'),
  );
  console.error(`Backed up ${(bytes / 1e6).toFixed(1)} MB. The file holds everything in the desk: keep it private.`);
  console.log(path);
}

export async function printRestore(path: string, { check, demo = false, ...allowed }: RestoreFlags) {
  const { release, takenAt, collections } = await verifyBackup(path);
  console.log(
    `The backup is whole: ${collections} collections as of ${takenAt.toISOString()}, by Deskhand ${release}.`,
  );
  if (check) return;

  const options = { ...allowed, signal: interruption() };
  const settings = readSettings(process.env);
  await withDatabase(settings, demo, (db) => restore(db, path, options)).catch(failure('The restore did not finish'));
  console.log(allowed.whileRunning ? 'Restored. Restart every server now.' : 'Restored. You can start Deskhand.');
}

/** Lets Ctrl+C clear away what was half done. */
function interruption() {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopping.abort());
  return stopping.signal;
}

/** A full disk or a lost database is the operator's to mend, so it gets no stack. */
const failure = (outcome: string) => (error: Error) => {
  throw error instanceof SetupError ? error : new SetupError(`${outcome}: ${error.message}`);
};
