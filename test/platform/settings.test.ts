import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { afterAll, describe, expect, test } from 'vitest';

import { nearMisses, readEnvFile, settingNames } from '../../server/platform/env-file.ts';
import { SetupError } from '../../server/platform/errors.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { readSettings } from '../../server/platform/settings.ts';

describe('settings', () => {
  test('default to a private desk that sends nothing out', () => {
    expect(readSettings({ PORT: ' ', OPENAI_API_KEY: 'meant for another program' })).toMatchObject({
      host: '127.0.0.1',
      port: 3000,
      dataDir: resolve('data'),
      chatRateLimit: 120,
      mongodbUri: undefined,
      openai: undefined,
    });
  });

  test('are tidied', () => {
    const env = { PUBLIC_URL: 'https://Help.example.com/', DATA_DIR: '~/desk', LOG_LEVEL: 'WARN', ENCODER_DIR: 'Off' };
    expect(readSettings(env)).toMatchObject({
      publicUrl: 'https://help.example.com',
      dataDir: join(homedir(), 'desk'),
      logLevel: 'warn',
      encoderDir: 'off',
    });
  });

  test.each([
    ['HOST', 'http://example.com'],
    ['PORT', '70000'],
    ['PORT', '3e3'],
    ['PUBLIC_URL', 'help.example.com'],
    ['PUBLIC_URL', 'https://example.com/help'],
    ['DATA_DIR', packagePath('package.json')],
    ['MONGODB_URI', 'postgres://me:hunter2@db'],
    ['SKILLS_DIR', 'no-such-folder'],
    ['ENCODER_DIR', 'no-such-folder'],
    ['DESK_TIME_ZONE', 'Beijing'],
    ['OPENAI_BASE_URL', 'localhost:11434'],
    ['SMTP_URL', 'mail.example.com'],
    ['MAIL_FROM', 'helpdesk'],
    ['CHAT_RATE_LIMIT', '0'],
    ['LOG_LEVEL', 'loud'],
  ])('refuse %s=%s by name', (name, value) => {
    const read = () => readSettings({ OPENAI_MODEL: 'any', [name]: value });
    expect(read).toThrow(SetupError);
    expect(read).toThrow(new RegExp(`^${name} must be`));
    expect(read).not.toThrow('hunter2');
  });

  test('report every wrong value at once', () => {
    expect(() => readSettings({ PORT: 'x', LOG_LEVEL: 'y' })).toThrow(/PORT.*\nLOG_LEVEL/);
  });
});

describe('a .env file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-env-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function read(contents: string | Buffer) {
    writeFileSync(join(folder, '.env'), contents);
    return readEnvFile(join(folder, '.env'));
  }

  test.each([
    'PORT=8080\nMAIL_FROM=服务台 <it@example.com>\n',
    '\uFEFFPORT=8080\r\n\r\nMAIL_FROM=服务台 <it@example.com>',
    '# ours\nexport port = 8080 # not 80\n  Mail_From="服务台 <it@example.com>"  \n',
  ])('reads the same however it was saved: %j', (contents) => {
    expect(read(contents)).toEqual({ PORT: '8080', MAIL_FROM: '服务台 <it@example.com>' });
  });

  test('may hold a quoted value of several lines', () => {
    expect(read('NOTE="one\ntwo words"\nPORT=1')).toEqual({ NOTE: 'one\ntwo words', PORT: '1' });
  });

  test.each(['MONGODB_URI mongodb://db', 'SECRET=hunter#2', 'SECRET=#hunter2', 'SECRET=“hunter2”'])(
    'names a line that would be misread: %s',
    (line) => expect(() => read(`PORT=1\n${line}`)).toThrow('line 2'),
  );

  test('keeps a # that is quoted', () => {
    expect(read('SECRET="hunter#2"# ours\nEMPTY= # see#3')).toEqual({ SECRET: 'hunter#2', EMPTY: '' });
  });

  test('names a wrong encoding', () => {
    expect(() => read(Buffer.from('\uFEFFPORT=1', 'utf16le'))).toThrow('UTF-8');
  });

  test('is optional', () => {
    expect(readEnvFile(join(folder, 'absent'))).toEqual({});
  });

  test('the example lists exactly the settings that are read', () => {
    const asked = new Set();
    const given = { OPENAI_MODEL: 'any', OIDC_ISSUER: 'https://login.example.com', OIDC_CLIENT_ID: 'desk' };
    readSettings(new Proxy(given, { get: (_, name) => asked.add(name) && given[name] }));
    expect(new Set(settingNames())).toEqual(asked);
  });

  test('has its misspelt names pointed out, and not those of other programs', () => {
    const names = ['MONGO_URI', 'OIDC_DOMAIN', 'OIDC_DOMAINS', 'SKILL_PERMIT__TOKEN', 'HTTPS_PROXY'];
    expect(nearMisses(names)).toEqual(['MONGO_URI', 'OIDC_DOMAIN']);
  });
});
