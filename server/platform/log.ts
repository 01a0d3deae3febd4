import { destination, type Logger, pino } from 'pino';

export type { Logger };

export const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

const standardError = 2;

/** JSON lines on standard error, which leaves standard output to a command's own results. */
export const createLogger = (level: LogLevel): Logger =>
  pino({ level, redact: ['*.password', '*.token', '*.apiKey'] }, destination({ dest: standardError, sync: true }));
