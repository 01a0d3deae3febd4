// `npm run fixture -- [CHECKOUT]` has a built checkout (this one by default) run a small desk, and keeps what it stored
// in test/releases, with the answers that it gave. Every later release must open that data and answer alike.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

import { backUp } from '../server/operations/backup/back-up.ts';
import { withDatabase } from '../server/operations/desk-database.ts';
import { packagePath } from '../server/platform/paths.ts';
import { readSettings } from '../server/platform/settings.ts';
import type { ChatEvents } from '../server/protocol/chat.ts';

const checkout = resolve(process.argv[2] ?? '.');
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const target = packagePath('test/releases', version);
if (existsSync(`${target}.backup`)) throw new Error(`Release ${version} has its fixture. Raise the version first.`);
const password = 'only for this fixture';
const dataDir = mkdtempSync(join(tmpdir(), 'deskhand-fixture-'));
const env = { DATA_DIR: dataDir, PORT: '0', ENCODER_DIR: 'off', DESK_TIME_ZONE: 'Asia/Shanghai', LOG_LEVEL: 'error' };

async function useDesk(firstLink: string) {
  async function call<Answer>(token: string, path: string, body?: object) {
    const isForm = body instanceof FormData;
    const response = await fetch(new URL(`/api/${path}`, firstLink), {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${token}`, ...(!isForm && { 'Content-Type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }
  const accept = async (link: string, body: object = {}) =>
    (await call<{ token: string }>('', `invitations/${link.split(/[/#=]/).at(-1)}`, { password, ...body })).token;

  const operator = await accept(firstLink, { name: 'Olive Park', email: 'olive@example.com' });
  const hire = async (name: string, email: string, role: string) =>
    accept((await call<{ link: string }>(operator, 'invitations', { name, email, role })).link);
  const handler = await hire('王芳', 'fang@example.com', 'handler');
  const employee = await hire('Ada Quill', 'ada@example.com', 'employee');

  async function ask(text: string, files?: string[]) {
    const { events } = await call<ChatEvents>(employee, 'chat/messages', { id: crypto.randomUUID(), text, files });
    const confirmation = events.find((event) => event.type === 'confirmation');
    if (!confirmation) throw new Error(`"${text}" led to no confirmation: ${events.at(-1)?.text}`);
    return confirmation.dialog;
  }
  const confirm = (dialog: string) => call(employee, `chat/dialogs/${dialog}`, { answer: 'confirm' });

  const form = new FormData();
  const file = { text: 'No bootable device 未找到启动设备', id: '' };
  form.set('file', new File([file.text], '启动.log', { type: 'text/plain' }));
  file.id = (await call<{ file: { id: string } }>(employee, 'files', form)).file.id;
  await confirm(await ask('My laptop will not turn on', [file.id]));
  await confirm(await ask('typed it wrong too many times and now my SAP account is locked'));
  const { tickets } = await call<{ tickets: { key: string }[] }>(handler, 'tickets?sort=oldest');
  await call(handler, `tickets/${tickets[0]?.key}/comments`, { text: '请把电脑带到三楼。' });
  const article = { en: { title: 'Replace the toner', body: 'Open the front cover and pull the cartridge out.' } };
  const { slug } = await call<{ slug: string }>(handler, 'articles', article);
  const openDialog = await ask('The printer on the third floor is broken, please open a ticket');

  const tokens = { operator, handler, employee };
  const reads: [keyof typeof tokens, string][] = [
    ['operator', 'people'],
    ['operator', 'settings'],
    ['handler', 'approvals'],
    ['employee', `articles/${slug}`],
    ['employee', 'chat/events'],
    ...tickets.map(({ key }): ['handler', string] => ['handler', `tickets/${key}`]),
  ];
  const answers = await Promise.all(
    reads.map(async ([who, path]) => ({ who, path, body: await call(tokens[who], path) })),
  );
  return { at: new Date(), email: 'ada@example.com', password, tokens, file, openDialog, answers };
}

const server = spawn(process.execPath, [join(checkout, 'dist/server/cli/main.js'), 'start'], {
  cwd: dataDir,
  env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const stopped = once(server, 'exit');
try {
  for await (const line of createInterface(server.stdout)) {
    if (!line.startsWith('http')) continue;
    const facts = await useDesk(line);
    await withDatabase(readSettings(env), false, async (db) => {
      // The only edit: MongoDB would delete the sessions after 30 days.
      await db.collection('sessions').updateMany({}, { $set: { expiresAt: new Date('2100-01-01') } });
      await backUp(db, `${target}.backup`);
    });
    writeFileSync(`${target}.json`, `${JSON.stringify(facts, null, 2)}\n`);
    console.log(`Wrote ${target}.backup and ${target}.json`);
    break;
  }
} finally {
  server.kill();
  await stopped;
  rmSync(dataDir, { recursive: true });
}
