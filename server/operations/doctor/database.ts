import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

import type { Db } from 'mongodb';

import { dataFormat, readFormat } from '../../desk/format/stored-format.ts';
import { collections } from '../../desk/models.ts';
import { cannotEndTransactions, listWaitingTransactions } from '../../platform/database/abandoned-transactions.ts';
import { installedMongod } from '../../platform/database/binary.ts';
import type { Settings } from '../../platform/settings.ts';
import { embeddedFolder, hasDatabase, withDatabase } from '../desk-database.ts';
import { type Finding, messageOf, ok, problem, warning } from './finding.ts';

/** Whether it can be looked at without making or downloading anything. */
export const canOpenDatabase = (settings: Settings) =>
  Boolean(settings.mongodbUri || (hasDatabase(settings) && installedMongod()));

export async function checkDatabase(settings: Settings): Promise<Finding[]> {
  const machine = settings.mongodbUri ? [] : await checkEmbedded(settings);
  if (!canOpenDatabase(settings)) return machine;
  const advice = settings.mongodbUri
    ? 'Check MONGODB_URI, and that this machine can reach every member of the replica set.'
    : 'Run this as the user who runs Deskhand.';
  const stored = await withDatabase(settings, false, async (db) => [
    await checkData(db).catch((error) => problem(messageOf(error), 'Deskhand will not start until that is done.')),
    ...(await checkTransactionLimit(db)),
  ]).catch((error) => [problem(messageOf(error), advice)]);
  return [...stored, ...machine];
}

const leastGigabytes = 2;

async function checkEmbedded(settings: Settings): Promise<Finding[]> {
  const folder = embeddedFolder(settings);
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    await access(nearest, constants.W_OK);
  } catch {
    return [problem(`This user cannot write to ${nearest}.`, 'Run as the user who owns it, or set another DATA_DIR.')];
  }

  const { bavail, bsize } = await statfs(nearest);
  const gigabytes = (bavail * bsize) / 1e9;
  const room = `${gigabytes.toFixed(1)} GB is free for ${folder}.`;
  const findings = [gigabytes < leastGigabytes ? warning(room, 'Make room: MongoDB stops on a full disk.') : ok(room)];
  if (!hasDatabase(settings)) {
    findings.push(
      warning('There is no desk there yet.', '`deskhand start` makes one. If you have one, check DATA_DIR.'),
    );
  }
  if (!installedMongod()) {
    findings.push(warning('MongoDB is not installed.', '`deskhand start` downloads it. Offline, put mongod on PATH.'));
  }
  return findings;
}

async function checkData(db: Db): Promise<Finding> {
  const format = await readFormat(db);
  if (format === undefined) {
    return warning(`The database ${db.databaseName} holds no desk yet.`, '`deskhand start` makes one.');
  }
  if (format < dataFormat) {
    const advice = 'Take a backup, and stop every older server, before the next start upgrades it.';
    return warning(`The data is in format ${format}, and this release writes ${dataFormat}.`, advice);
  }
  const { version } = await db.admin().buildInfo();
  const tickets = await db.collection(collections.tickets).estimatedDocumentCount();
  return ok(`MongoDB ${version} holds a desk in format ${format}. Tickets: ${tickets.toLocaleString('en')}.`);
}

const checkTransactionLimit = (db: Db): Promise<Finding[]> =>
  listWaitingTransactions(db.client).then(
    () => [],
    () => [warning(cannotEndTransactions.cause, cannotEndTransactions.advice)],
  );
