import type { Role, Timestamp } from './basics.ts';
import type { PersonRef } from './people.ts';

/** `GET /api/auth/methods`: what the sign-in page may offer. */
export interface SignInMethods {
  passwords: boolean;
  /** Whether the desk can mail a link. */
  mail: boolean;
  /** Single sign-on: its name, and where a browser starts it. */
  provider: { name: string; url: string } | null;
}

/** Why single sign-on sent someone back to the sign-in page, in its `?problem=`. */
export type SignInProblem = 'unreachable' | 'expired' | 'denied' | 'failed' | 'unverified' | 'taken' | 'not_allowed';

export interface ApiToken {
  id: string;
  name: string;
  createdAt: Timestamp;
  /** True to about a minute. */
  lastUsedAt: Timestamp | null;
  expiresAt: Timestamp | null;
}

/** What a link is for. The first operator's names nobody. */
export interface InvitationDetails {
  name: string | null;
  email: string | null;
  role: Role;
  hasAccount: boolean;
}

export interface PendingInvitation extends PersonRef {
  role: Role;
  expiresAt: Timestamp;
}

export interface Invited extends PersonRef {
  /** Then the link sets a password, and changes nothing else. */
  hasAccount: boolean;
  link?: string;
}

export interface Skipped {
  text: string;
  reason: 'unreadable' | 'removed' | 'no_address';
}

export interface BulkResult {
  invited: Invited[];
  skipped: Skipped[];
  expiresAt: Timestamp;
  /** The links as a file for a spreadsheet. */
  csv?: string;
}

export const setupSteps = ['address', 'sites', 'teams', 'services', 'mail', 'sign-in', 'articles'] as const;
export type SetupStep = (typeof setupSteps)[number];

/** `GET /api/first-run` */
export interface Checklist {
  steps: { id: SetupStep; state: 'todo' | 'done' | 'skipped' }[];
  facts: {
    address: string;
    sites: number;
    teams: number;
    services: number;
    mailServer: string | null;
    /** Single sign-on's name. */
    provider: string | null;
    /** People who have a password, or have come through single sign-on. */
    joined: number;
    articles: number;
  };
}
