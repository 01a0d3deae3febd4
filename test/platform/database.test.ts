import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import getPort from 'get-port';
import { MongoClient } from 'mongodb';
import { describe, expect, onTestFinished, test } from 'vitest';

import { findMongod } from '../../server/platform/database/binary.ts';
import { isListening } from '../../server/platform/database/mongod.ts';
import { type Database, openDatabase } from '../../server/platform/database.ts';
import { createLogger } from '../../server/platform/log.ts';
import { scratchUri } from '../support/database.ts';

const log = createLogger('silent');
const patiently = { timeout: 40_000 };

function scratchFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), 'deskhand-data-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true, maxRetries: 10 }));
  return dataDir;
}

async function open(dataDir: string, options = {}) {
  const database = await openDatabase({ settings: { dataDir }, log, ...options });
  onTestFinished(database.close);
  return database;
}

function hold(dataDir: string, env = {}) {
  const script = join(import.meta.dirname, 'fixtures/hold-database.ts');
  const holder = spawn(process.execPath, ['--import', 'tsx', script, dataDir], { env: { ...process.env, ...env } });
  onTestFinished(() => void holder.kill('SIGKILL'));
  return holder;
}

const rows = ({ connection }: Database) => connection.collection('rows');
const portOf = (dataDir: string) => JSON.parse(readFileSync(join(dataDir, 'desk/owner.json'), 'utf8')).port;
const lockOf = (dataDir: string) => join(dataDir, 'desk/db/mongod.lock');
const mongodPid = (dataDir: string) => Number.parseInt(readFileSync(lockOf(dataDir), 'utf8'), 10);

describe('the embedded database', () => {
  test('is private, admits commands, and refuses a second server', async () => {
    const dataDir = scratchFolder();
    await rows(await open(dataDir)).insertOne({});

    const stranger = new MongoClient(`mongodb://127.0.0.1:${portOf(dataDir)}/?directConnection=true`);
    onTestFinished(() => stranger.close());
    await expect(stranger.db('deskhand').collection('rows').findOne()).rejects.toThrow(/authentication/);
    expect(statSync(join(dataDir, 'desk')).mode & 0o077).toBe(0);

    const command = await open(dataDir, { attach: true });
    expect(await rows(command).countDocuments()).toBe(1);
    await command.close();
    await expect(open(dataDir)).rejects.toThrow(/already running.*DATA_DIR/);
    expect(await rows(await open(dataDir, { demo: true })).countDocuments()).toBe(0);
  });

  test('ends with a killed Deskhand, and opens again though its port was taken', async () => {
    const dataDir = scratchFolder();
    const holder = hold(dataDir);
    await once(holder.stdout, 'data');
    holder.kill('SIGKILL');
    await expect.poll(() => isListening(portOf(dataDir)), patiently).toBe(false);

    const squatter = createServer((socket) => socket.destroy()).listen(portOf(dataDir), '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    expect(await rows(await open(dataDir)).countDocuments()).toBe(1);
  });

  test('comes back by itself, with what it acknowledged, when mongod is killed', async () => {
    const dataDir = scratchFolder();
    const database = await open(dataDir);
    await rows(database).insertOne({});
    process.kill(mongodPid(dataDir), 'SIGKILL');

    await expect.poll(() => rows(database).insertOne({ _id: 2 }), patiently).toBeDefined();
    expect(await rows(database).countDocuments()).toBe(2);
  });

  test('finishes a first set-up that was killed halfway', async () => {
    const dataDir = scratchFolder();
    const holder = hold(dataDir);
    await expect
      .poll(() => existsSync(lockOf(dataDir)) && mongodPid(dataDir), { ...patiently, interval: 5 })
      .toBeTruthy();
    holder.kill('SIGKILL');
    process.kill(mongodPid(dataDir), 'SIGKILL');
    await once(holder, 'exit');

    expect((await rows(await open(dataDir)).insertOne({})).acknowledged).toBe(true);
  });
});

test('a scratch database leaves no files, even when its process is killed', async () => {
  const temporary = scratchFolder();
  const databases = () => readdirSync(temporary).filter((name) => name.startsWith('deskhand-'));
  const holder = hold('', { TMPDIR: temporary });
  await once(holder.stdout, 'data');
  expect(databases()).toHaveLength(1);
  holder.kill('SIGKILL');
  await expect.poll(databases, patiently).toEqual([]);
});

describe('MONGODB_URI', () => {
  const openUri = (mongodbUri: string, demo = false) => open('', { settings: { mongodbUri }, demo });

  test('keeps the demo in a database of its own', async () => {
    const uri = scratchUri();
    await rows(await openUri(uri, true)).insertOne({});
    expect(await rows(await openUri(uri)).countDocuments()).toBe(0);
    expect(await rows(await openUri(uri, true)).countDocuments()).toBe(1);
  });

  test('names the setting when the password is wrong', async () => {
    await expect(openUri(scratchUri().replace('@', 'x@'))).rejects.toThrow(/MONGODB_URI.*Authentication failed/);
  });

  test('must name a replica set', async () => {
    const folder = join(scratchFolder(), 'db');
    mkdirSync(folder);
    const port = await getPort();
    const standalone = spawn(findMongod(), ['--dbpath', folder, '--port', `${port}`], { stdio: 'ignore' });
    onTestFinished(async () => {
      standalone.kill();
      await once(standalone, 'exit');
    });
    await expect.poll(() => isListening(port), patiently).toBe(true);

    await expect(openUri(`mongodb://127.0.0.1:${port}`)).rejects.toThrow('must name a replica set');
  });
});
