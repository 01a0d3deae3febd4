// Schemas of what callers send. The web app imports only their types.
import Type, { type Static } from 'typebox';
import { languages, limits, roles } from './basics.ts';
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

/** `POST /api/tickets/KEY/actions`: the ticket page's buttons. */
export const TicketCommand = Type.Union([
  Type.Object({ action: Type.Literal('reassign'), assignee: Name }),
  Type.Object({ action: Type.Literal('prioritize'), priority: Type.Enum(priorities), text: Type.Optional(LongText) }),
  Type.Object({ action: Type.Enum(['start', 'wait', 'solve', 'cancel', 'remind']), text: Type.Optional(LongText) }),
  Type.Object({ action: Type.Literal('reopen'), text: SomeText }),
]);
export type TicketCommand = Static<typeof TicketCommand>;

export const Verdict = Type.Object({ verdict: Type.Enum(['approve', 'reject']), reason: Type.Optional(LongText) });
export type Verdict = Static<typeof Verdict>;

export const HandoffReply = Type.Object({ text: Type.Optional(SomeText), done: Type.Optional(Type.Boolean()) });
export type HandoffReply = Static<typeof HandoffReply>;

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
});
export type NewInvitation = Static<typeof NewInvitation>;

/** The first operator's link names nobody, so it needs `name` and `email` too. */
export const AcceptInvitation = Type.Object({
  password: Type.String({ minLength: 10, maxLength: 128 }),
  name: Type.Optional(Name),
  email: Type.Optional(Email),
  language: Type.Optional(Type.Enum(languages)),
});
export type AcceptInvitation = Static<typeof AcceptInvitation>;

export const PersonEdit = Type.Object({
  role: Type.Optional(Type.Enum(roles)),
  team: Type.Optional(Type.Union([Name, Type.Null()])),
});
export type PersonEdit = Static<typeof PersonEdit>;

export const ProfileEdit = Type.Object({ language: Type.Enum(languages) });
export type ProfileEdit = Static<typeof ProfileEdit>;
