import type { Language, Role } from './basics.ts';

export interface PersonRef {
  name: string;
  email: string;
}

/** Someone who is known only by name, unverified or erased has an address here, where no mail can arrive. */
export const standInDomain = 'imported.invalid';

/** The address to show or write to. A stand-in only tells records apart, so it counts as none. */
export const realAddress = ({ email }: { email: string | null }) =>
  email && !email.endsWith(`@${standInDomain}`) ? email : undefined;

export interface Person extends PersonRef {
  id: string;
  role: Role;
  language: Language;
  team: string | null;
  /** The id of their site, and its time zone. */
  site: string;
  timeZone: string;
  /** They cannot sign in, and get no mail. */
  removed?: boolean;
}

/** `GET /api/session`: all that a page needs before it can draw anything. */
export interface Session {
  person: Person | null;
  /** The reader's, or the desk's for a stranger. */
  timeZone: string;
  /** Present in demo mode: the people offered for one-click sign-in. */
  demo?: { people: Person[] };
  /** Things that an operator should put right, such as a card that did not load. */
  warnings: string[];
}
