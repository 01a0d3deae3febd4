// Schemas of what callers send. The web app imports only their types.
import Type, { type Static } from 'typebox';
import { languages, limits, roles } from './basics.ts';
import { NewPassword } from './sign-in-requests.ts';
import { priorities } from './tickets.ts';

const Name = Type.String({ minLength: 1, maxLength: 200, pattern: '\\S' });
const Email = Type.String({ format: 'email', maxLength: 254 });
const LongText = Type.String({ maxLength: limits.messageCharacters });
const SomeText = Type.String({ maxLength: limits.messageCharacters, pattern: '\\S' });
const FileIds = Type.Array(Name, { maxItems: limits.filesInMessage });

export const SlotValues = Type.Record(Type.String(), Type.Union([LongText, Type.Number(), Type.Boolean(), FileIds]), {
  maxProperties: 32,
});

export const ChatMessage = Type.Object({
  id: Name,
  /** May be empty when files come with it. */
  text: LongText,
  files: Type.Optional(FileIds),
  choice: Type.Optional(Type.Object({ skill: Name, slots: Type.Optional(SlotValues) })),
  /** What has been changed in the fields of an open dialog, which this message may answer. */
  edits: Type.Optional(Type.Object({ dialog: Name, slots: SlotValues })),
});
export type ChatMessage = Static<typeof ChatMessage>;

export const DialogAnswer = Type.Object({
  answer: Type.Enum(['confirm', 'cancel']),
  /** Edits made in the dialog. An empty string clears an optional slot. */
  slots: Type.Optional(SlotValues),
});

export const ChatAnswer = Type.Object({ dialog: Name, ...DialogAnswer.properties });
export type ChatAnswer = Static<typeof ChatAnswer>;

export const NewComment = Type.Object({ text: SomeText, internal: Type.Optional(Type.Boolean()) });
export type NewComment = Static<typeof NewComment>;

export const NewAttachments = Type.Object({ files: FileIds });

/** The version of the ticket that the page showed. */
const version = Type.Optional(Type.Integer({ minimum: 0 }));
const text = Type.Optional(LongText);

/** `POST /api/tickets/KEY/actions`: the ticket page's buttons. */
export const TicketCommand = Type.Union([
  Type.Object({ action: Type.Literal('reassign'), version, assignee: Name }),
  Type.Object({ action: Type.Literal('prioritize'), version, priority: Type.Enum(priorities), text }),
  Type.Object({ action: Type.Enum(['start', 'wait', 'solve', 'cancel', 'remind', 'unfollow']), version, text }),
  Type.Object({ action: Type.Literal('reopen'), version, text: SomeText }),
  Type.Object({
    action: Type.Literal('edit'),
    version,
    title: Type.Optional(Name),
    category: Type.Optional(Type.Union([Name, Type.Null()])),
  }),
  Type.Object({ action: Type.Literal('merge'), version, into: Name, follow: Type.Optional(Type.Boolean()) }),
  Type.Object({ action: Type.Literal('share'), version, email: Email, remove: Type.Optional(Type.Boolean()) }),
  Type.Object({ action: Type.Literal('rate'), version, score: Type.Integer({ minimum: 1, maximum: 5 }), text }),
]);
export type TicketCommand = Static<typeof TicketCommand>;

const tickets = Type.Array(Type.Object({ key: Name, version }), { minItems: 1, maxItems: 200 });

/** `POST /api/tickets/bulk` */
export const BulkCommand = Type.Union([
  Type.Object({ action: Type.Literal('reassign'), tickets, assignee: Name }),
  Type.Object({ action: Type.Literal('solve'), tickets, text }),
]);
export type BulkCommand = Static<typeof BulkCommand>;

export const Verdict = Type.Object({ verdict: Type.Enum(['approve', 'reject']), reason: Type.Optional(LongText) });
export type Verdict = Static<typeof Verdict>;

export const DemoSignIn = Type.Object({
  email: Email,
  name: Type.Optional(Name),
  role: Type.Optional(Type.Enum(roles)),
});
export type DemoSignIn = Static<typeof DemoSignIn>;

export const NewInvitation = Type.Object({
  email: Email,
  name: Name,
  role: Type.Enum(roles),
  team: Type.Optional(Name),
  /** A site's id or name. */
  site: Type.Optional(Name),
});
export type NewInvitation = Static<typeof NewInvitation>;

/** The first operator's link names nobody, so it needs `name` and `email` too. */
export const AcceptInvitation = Type.Object({
  /** Needed unless passwords are off. */
  password: Type.Optional(NewPassword),
  name: Type.Optional(Name),
  email: Type.Optional(Email),
  language: Type.Optional(Type.Enum(languages)),
});
export type AcceptInvitation = Static<typeof AcceptInvitation>;

export const PersonEdit = Type.Object({
  role: Type.Optional(Type.Enum(roles)),
  team: Type.Optional(Type.Union([Name, Type.Null()])),
  site: Type.Optional(Name),
});
export type PersonEdit = Static<typeof PersonEdit>;

export const ProfileEdit = Type.Object({ language: Type.Enum(languages) });
export type ProfileEdit = Static<typeof ProfileEdit>;

const WorkingMinutes = Type.Integer({ minimum: 1, maximum: 30_000 });
const Target = Type.Object({ response: WorkingMinutes, resolution: WorkingMinutes });

export const SettingsEdit = Type.Object({
  targets: Type.Optional(Type.Object({ low: Target, normal: Target, high: Target, urgent: Target })),
  daysToClose: Type.Optional(Type.Integer({ minimum: 1, maximum: 365 })),
});
export type SettingsEdit = Static<typeof SettingsEdit>;

const TimeOfDay = Type.Integer({ minimum: 0, maximum: 1440 });
const Days = Type.Array(Type.String({ maxLength: 40 }), { maxItems: 1_000 });

export const SiteEdit = Type.Object({
  name: Name,
  zone: Name,
  workdays: Type.Array(Type.Integer({ minimum: 1, maximum: 7 }), { maxItems: 7 }),
  hours: Type.Array(Type.Object({ from: TimeOfDay, to: TimeOfDay }), { maxItems: 4 }),
  holidays: Days,
  makeUpDays: Days,
});
export type SiteEdit = Static<typeof SiteEdit>;

const Names = Type.Array(Type.String({ maxLength: 200 }), { maxItems: 50 });

export const TeamEdit = Type.Object({ name: Name, aliases: Names, categories: Names });
export type TeamEdit = Static<typeof TeamEdit>;
