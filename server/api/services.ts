import type { Catalog } from '../catalog/catalog.ts';
import type { Desk } from '../desk/desk.ts';
import type { Assistant } from '../dialog/assistant.ts';
import type { Understanding } from '../dialog/understanding.ts';
import type { LiveOutside } from '../executor/outside.ts';
import type { Metrics } from '../operations/metrics/metrics.ts';
import type { Presence } from '../platform/database/presence.ts';
import type { Logger } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';
import type { Chat } from './chat.ts';
import type { Callers } from './sign-in/callers.ts';
import type { SignIn } from './sign-in/sign-in.ts';

/** What routes and sockets are handed. */
export interface Services {
  desk: Desk;
  database: Presence;
  settings: Settings;
  understanding: Understanding;
  outside: LiveOutside;
  catalog: Catalog;
  assistant: Assistant;
  chat: Chat;
  signIn: SignIn;
  callers: Callers;
  /** Where people reach this desk. */
  publicUrl: string;
  /** Present when `METRICS_TOKEN` is set. */
  metrics?: Metrics;
  demo: boolean;
  log: Logger;
}
