import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

import { run } from '../../desk/commit.ts';
import { findPersonByEmail, noSuchPerson } from '../../desk/people.ts';
import { exportPerson } from '../../operations/privacy/export/export-person.ts';
import { SetupError } from '../../platform/errors.ts';
import { readSettings } from '../../platform/settings.ts';
import { onStoredDesk } from '../authoring/stored-desk.ts';
import type { ExportOptions } from '../export-person.ts';
import { commandLine } from './actor.ts';

export const saveExport = (email: string, path: string | undefined, { withNotes = false, demo }: ExportOptions) =>
  onStoredDesk(readSettings(process.env), demo, async (desk) => {
    const person = await findPersonByEmail(desk, email);
    if (!person) throw noSuchPerson();
    const { fileName, bytes } = await run(desk, commandLine, exportPerson, { id: person.id, withNotes });
    const target = path ?? fileName;
    const file = await open(target, 'wx', 0o600).catch(({ code, message }) => {
      throw new SetupError(code === 'EEXIST' ? `${target} exists already. Name a new file.` : message);
    });
    await pipeline(bytes(), file.createWriteStream()).catch(async (error) => {
      await rm(target);
      throw error;
    });
    console.log(`Saved the data of ${person.name} in ${target}.`);
  });
