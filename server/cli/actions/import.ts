import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';

import { SingleBar } from 'cli-progress';

import { readImportOptions } from '../../api/routes/imports.ts';
import { type Desk, openDesk } from '../../desk/desk.ts';
import { deskActor } from '../../desk/desk-actor.ts';
import { type ImportFile, previewImport, runImport, tooLarge } from '../../desk/moving/import.ts';
import { systemClock } from '../../platform/clock.ts';
import { openDatabase } from '../../platform/database.ts';
import { SetupError } from '../../platform/errors.ts';
import { createLogger } from '../../platform/log.ts';
import { readSettings } from '../../platform/settings.ts';
import { type ImportKind, type ImportPreview, type ImportReport, importLimits } from '../../protocol/imports.ts';
import type { ImportFlags } from '../import.ts';

const orderNames = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };

export async function printImport(what: ImportKind, path: string, flags: ImportFlags) {
  const { column, status = {}, priority = {}, kind = {}, role = {}, site = {} } = flags;
  const options = readImportOptions({ ...flags, columns: column, values: { status, priority, kind, role, site } });
  const file = { kind: what, name: basename(path), bytes: await bytesAt(path), options };

  const settings = readSettings(process.env);
  const database = await openDatabase({ settings, log: createLogger(settings.logLevel), attach: true });
  try {
    const desk = await openDesk({ connection: database.connection, clock: systemClock, timeZone: settings.timeZone });
    const preview = await previewImport(desk, deskActor, file);
    if (!flags.json) printReading(preview);
    if (preview.question) {
      throw new SetupError(`Nothing was imported. ${preview.question} See --column and --date-order in --help.`);
    }
    const report = flags.preview ? preview : await runWithBar(desk, file);
    if (flags.json) console.log(JSON.stringify(report, null, 2));
    else printReport(report, flags.preview);
    if (report.leftOut > 0) process.exitCode = 1;
  } finally {
    await database.close();
  }
}

async function bytesAt(path: string): Promise<Buffer> {
  const unread = (error: Error) => Promise.reject(new SetupError(`Nothing was imported. ${error.message}`));
  if ((await stat(path).catch(unread)).size > importLimits.bytes) throw tooLarge();
  return readFile(path).catch(unread);
}

async function runWithBar(desk: Desk, file: ImportFile): Promise<ImportReport> {
  const bar = new SingleBar({ format: '{bar} {value} of {total} rows', clearOnComplete: true });
  try {
    return await runImport(desk, deskActor, file, ({ done, rows }) => (done ? bar.update(done) : bar.start(rows, 0)));
  } finally {
    bar.stop();
  }
}

function printReading({ columns, values, dates }: ImportPreview) {
  const used = columns.filter(({ use }) => use !== 'ignore').map(({ heading, use }) => `${heading} → ${use}`);
  const ignored = columns.filter(({ use }) => use === 'ignore').map(({ heading }) => heading);
  if (used.length > 0) console.log(`Columns: ${used.join(', ')}`);
  if (ignored.length > 0) console.log(`Not imported: ${ignored.join(', ')}`);
  for (const { field, found } of values) {
    console.log(`--${field}: ${found.map(({ word, means }) => `${word} → ${means ?? '?'}`).join(', ')}`);
  }
  if (dates) console.log(`Dates: ${dates.order ? `${orderNames[dates.order]}, ` : ''}in ${dates.timeZone}`);
}

function printReport({ added, updated, unchanged, leftOut, problems, remarks }: ImportReport, isPreview = false) {
  for (const { row, message } of problems) console.error(`Row ${row}: ${message}`);
  for (const remark of remarks) console.log(remark);
  const tally = `${added} added, ${updated} updated, ${unchanged} already here, ${leftOut} left out.`;
  console.log(isPreview ? `Nothing was changed. An import would give: ${tally}` : tally);
}
