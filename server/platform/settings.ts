import { existsSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';

import { IANAZone } from 'luxon';

import { SetupError } from './errors.ts';
import { type LogLevel, logLevels } from './log.ts';
import { readSignInSettings, type SignInSettings } from './sign-in-settings.ts';

export interface Settings extends SignInSettings {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** An origin, such as `https://help.example.com`. */
  publicUrl?: string;
  dataDir: string;
  mongodbUri?: string;
  skillsDir?: string;
  /** A folder that holds the encoder, or `off`. Unset downloads it into the cache folder. */
  encoderDir?: string;
  timeZone: string;
  openai?: ModelSettings;
  smtpUrl?: string;
  mailFrom?: string;
  metricsToken?: string;
  chatRateLimit: number;
  logLevel: LogLevel;
  /** The variables named `SKILL_NAME__SECRET`. Never print them. */
  skillSecrets: Record<string, string>;
}

export interface ModelSettings {
  model: string;
  /** Skill category to the model that serves it, in place of `model`. */
  byCategory: Record<string, string>;
  baseUrl?: string;
  apiKey?: string;
  deadlineMilliseconds: number;
  concurrency: number;
}

/** A kind of value. `parse` gives undefined for text that is not one. */
export interface Kind<Value> {
  expected: string;
  parse(text: string): Value | undefined;
}

export type Read = <Value>(name: string, kind: Kind<Value>) => Value | undefined;

const matching = (expected: string, test: (text: string) => boolean): Kind<string> => ({
  expected,
  parse: (text) => (test(text) ? text : undefined),
});

const wholeNumber = (least: number, most: number): Kind<number> => ({
  expected: `a whole number from ${least} to ${most}`,
  parse: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
});

const address = (scheme: string) =>
  matching(
    `an address that starts with ${scheme}:// or ${scheme}s://`,
    (text) => URL.canParse(text) && [`${scheme}:`, `${scheme}s:`].includes(new URL(text).protocol),
  );

const origin: Kind<string> = {
  expected: 'an address with no path, such as https://help.example.com',
  parse: (text) => (address('http').parse(text) && new URL(text).pathname === '/' ? new URL(text).origin : undefined),
};

const folder = ({ mustExist }: { mustExist: boolean }): Kind<string> => ({
  expected: mustExist ? 'a folder that exists' : 'a folder',
  parse(text) {
    const path = resolve(text.replace(/^~(?=$|[\\/])/, homedir));
    const isUsable = existsSync(path) ? statSync(path).isDirectory() : !mustExist;
    return isUsable ? path : undefined;
  },
});

const encoderFolder: Kind<string> = {
  expected: 'a folder that exists, or off',
  parse: (text) => (text.toLowerCase() === 'off' ? 'off' : folder({ mustExist: true }).parse(text)),
};

const logLevel: Kind<LogLevel> = {
  expected: `one of ${logLevels.join(', ')}`,
  parse: (text) => logLevels.find((level) => level === text.toLowerCase()),
};

const modelsByCategory: Kind<Record<string, string>> = {
  expected: 'a list such as query=small-model,create=large-model',
  parse(text) {
    const pairs = text.split(',').map((pair) => pair.split('=').map((side) => side.trim()));
    return pairs.every((pair) => pair.length === 2 && pair.every(Boolean)) ? Object.fromEntries(pairs) : undefined;
  },
};

const anyText = matching('text', () => true);
const hostName = matching('a host name or an IP address', (text) => isIP(text) !== 0 || /^[\w.-]+$/.test(text));
const timeZone = matching('a time zone such as Asia/Shanghai', (text) => IANAZone.isValidZone(text));
const token = matching('at least 16 letters, digits or signs, with no space', (text) => /^[!-~]{16,}$/.test(text));
const mailbox = matching('an e-mail address', (text) => /\S@\S/.test(text));
const mongodbUri = matching('an address that starts with mongodb:// or mongodb+srv://', (text) =>
  /^mongodb(\+srv)?:\/\/\S+$/.test(text),
);

/** An empty value counts as unset. Every wrong value is reported at once, and none is echoed: it may be a secret. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const problems: string[] = [];

  function read<Value>(name: string, kind: Kind<Value>): Value | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = kind.parse(text);
    if (value === undefined) problems.push(`${name} must be ${kind.expected}.`);
    return value;
  }

  const model = read('OPENAI_MODEL', anyText);
  const settings: Settings = {
    host: read('HOST', hostName) ?? '127.0.0.1',
    port: read('PORT', wholeNumber(0, 65_535)) ?? 3000,
    publicUrl: read('PUBLIC_URL', origin),
    dataDir: read('DATA_DIR', folder({ mustExist: false })) ?? resolve('data'),
    mongodbUri: read('MONGODB_URI', mongodbUri),
    skillsDir: read('SKILLS_DIR', folder({ mustExist: true })),
    encoderDir: read('ENCODER_DIR', encoderFolder),
    timeZone: read('DESK_TIME_ZONE', timeZone) ?? machineTimeZone(),
    openai: model
      ? {
          model,
          byCategory: read('OPENAI_MODEL_BY_CATEGORY', modelsByCategory) ?? {},
          baseUrl: read('OPENAI_BASE_URL', address('http')),
          apiKey: read('OPENAI_API_KEY', anyText),
          deadlineMilliseconds: read('OPENAI_DEADLINE_MS', wholeNumber(100, 120_000)) ?? 6_000,
          concurrency: read('OPENAI_CONCURRENCY', wholeNumber(1, 1_000)) ?? 4,
        }
      : undefined,
    smtpUrl: read('SMTP_URL', address('smtp')),
    mailFrom: read('MAIL_FROM', mailbox),
    ...readSignInSettings(read, problems),
    metricsToken: read('METRICS_TOKEN', token),
    chatRateLimit: read('CHAT_RATE_LIMIT', wholeNumber(1, 1_000_000_000)) ?? 120,
    logLevel: read('LOG_LEVEL', logLevel) ?? 'info',
    skillSecrets: Object.fromEntries(
      Object.entries(env).flatMap(([name, value = '']) => (/^SKILL_\w+__/.test(name) ? [[name, value.trim()]] : [])),
    ),
  };
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
  return settings;
}

const machineTimeZone = () => timeZone.parse(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';
