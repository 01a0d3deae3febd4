// Schemas of what callers send to sign in and to let others in. The web app imports only their types.
import Type, { type Static } from 'typebox';
import { roles } from './basics.ts';

const Name = Type.String({ minLength: 1, maxLength: 200, pattern: '\\S' });
const Email = Type.String({ format: 'email', maxLength: 254 });
const GivenPassword = Type.String({ maxLength: 128 });
export const NewPassword = Type.String({ minLength: 10, maxLength: 128 });

export const PasswordSignIn = Type.Object({
  email: Type.String({ maxLength: 254 }),
  password: GivenPassword,
});
export type PasswordSignIn = Static<typeof PasswordSignIn>;

export const PasswordChange = Type.Object({ current: GivenPassword, password: NewPassword });
export type PasswordChange = Static<typeof PasswordChange>;

export const ForgottenPassword = Type.Object({ email: Email });

export const RecoveryRequest = Type.Object({
  name: Name,
  email: Email,
  /** How to reach them without the account. */
  contact: Name,
  note: Type.Optional(Type.String({ maxLength: 2_000 })),
});
export type RecoveryRequest = Static<typeof RecoveryRequest>;

export const NewApiToken = Type.Object({
  name: Name,
  days: Type.Optional(Type.Integer({ minimum: 1, maximum: 3_650 })),
});
export type NewApiToken = Static<typeof NewApiToken>;

export const BulkInvitation = Type.Object({
  /** Addresses as they were pasted. */
  text: Type.Optional(Type.String({ maxLength: 1_000_000 })),
  /** Ids of people who are already here. */
  people: Type.Optional(Type.Array(Name)),
  role: Type.Optional(Type.Enum(roles)),
  team: Type.Optional(Name),
  site: Type.Optional(Name),
  /** `preview` says who would be invited, and changes nothing. */
  by: Type.Enum(['mail', 'links', 'preview']),
});
export type BulkInvitation = Static<typeof BulkInvitation>;
