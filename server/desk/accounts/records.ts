// What sign-in stores.
import { createHash, randomBytes } from 'node:crypto';

import type { Types } from 'mongoose';
import type { Role } from '../../protocol/basics.ts';
import type { Desk } from '../desk.ts';

/** A browser's session or, with a `name`, a personal API token. Deleting either closes its sockets on every server. */
export interface SessionRecord {
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  /** The secret's hash. */
  token: string;
  createdAt: Date;
  /** By the machine's clock, as the database deletes the record then. Only an API token may have none. */
  expiresAt?: Date;
  /** Use does not prolong it. */
  isFixed?: boolean;
  name?: string;
  lastUsedAt?: Date;
}

/** One way in which a person proves who they are. */
export interface AccountRecord {
  userId: Types.ObjectId;
  /** `byPassword`, or an issuer's address. */
  providerId: string;
  /** The person's id there. */
  accountId: string;
  password?: string;
}

/** A new link replaces the old one, and whoever deletes the record is its only user. */
export interface InvitationRecord {
  /** The invitee's address, `firstOperator`, or a `forgottenKey`. */
  _id: string;
  /** Given when the id is not the address. */
  email?: string;
  tokenHashes: string[];
  name: string | null;
  role: Role;
  team: string | null;
  site?: string;
  /** The operator who was shown the link, or who gave a staff role by it. It works only while they are one. */
  vouchedBy?: string;
  expiresAt: Date;
}

export const byPassword = 'credential';
export const firstOperator = 'first operator';
/** Apart from an operator's link, which a stranger must not be able to replace. */
export const forgottenKey = (email: string) => `forgotten ${email}`;

export const sessionCollection = 'sessions';

export const sessionsOf = ({ connection }: Desk) => connection.collection<SessionRecord>(sessionCollection);
export const accountsOf = ({ connection }: Desk) => connection.collection<AccountRecord>('accounts');
export const invitationsOf = ({ connection }: Desk) => connection.collection<InvitationRecord>('invitations');

export const linksOf = (email: string) => ({ _id: { $in: [email, forgottenKey(email)] } });

export const newSecret = () => randomBytes(32).toString('base64url');
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

/** The names are those that existing desks have, as the same index under another name is an error. */
export async function createIndexes(desk: Desk) {
  await Promise.all([
    sessionsOf(desk).createIndexes([
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
      { key: { token: 1 }, name: 'sessions_token_uidx', unique: true },
      { key: { userId: 1 }, name: 'sessions_userId_idx' },
    ]),
    accountsOf(desk).createIndexes([
      { key: { userId: 1 }, name: 'accounts_userId_idx' },
      { key: { providerId: 1, accountId: 1 }, unique: true },
    ]),
    invitationsOf(desk).createIndex({ tokenHashes: 1 }),
  ]);
}
