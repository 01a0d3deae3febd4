// The files that script a conversation: eval/conversations/*.yaml and each skill's tests/cases.json.
import Type, { type Static } from 'typebox';
import { SlotValues } from '../../protocol/requests.ts';
import { GivenTickets, PersonName, TicketKey } from '../given-tickets.ts';

const closed = { additionalProperties: false };
const Text = Type.String({ minLength: 1 });
const patterns = (...names: string[]) => Object.fromEntries(names.map((name) => [name, Type.Optional(Type.Unknown())]));

const kinds = ['reply', 'clarification', 'question', 'confirmation', 'approval_requested', 'notice', 'error'];
const endings = ['ok', 'refused', 'failed', 'cancelled'];
const eventFields = ['text', 'skill', 'ticket', 'slots', 'quote', 'buttons', 'data'];

const EventPattern = Type.Object(patterns(...kinds, ...endings, ...eventFields), { ...closed, minProperties: 1 });
const TicketPattern = Type.Object(
  patterns(
    ...['title', 'description', 'kind', 'category', 'details', 'status', 'waitingOn', 'priority'],
    ...['requester', 'forPerson', 'assignee', 'team', 'comments', 'notes', 'files', 'history'],
  ),
  closed,
);

const outcome = {
  expect: Type.Optional(Type.Union([EventPattern, Type.Array(EventPattern)])),
  tickets: Type.Optional(Type.Record(Type.String(), TicketPattern, { propertyNames: TicketKey })),
};

export const actions = {
  say: Type.Optional(Type.String()),
  press: Type.Optional({ ...Text, description: '`confirm`, `cancel`, or the label or skill of another button.' }),
  wait_minutes: Type.Optional(Type.Number({ minimum: 0 })),
  verdict: Type.Optional(Type.Enum(['approve', 'reject'])),
  available: Type.Optional(Type.Boolean({ description: "A handler's switch for hand-offs." })),
  hand_back: Type.Optional({ ...Text, description: "A handler's words, which end the hand-off." }),
  answer_handoff: Type.Optional(Text),
};

const Step = Type.Object(
  {
    as: Type.Optional(PersonName),
    ...actions,
    files: Type.Optional(Type.Array(Text)),
    edit: Type.Optional(SlotValues),
    dialog: Type.Optional(Type.Integer({ minimum: 1, description: 'Counts the dialogs shown; the last by default.' })),
    reason: Type.Optional(Text),
    ...outcome,
  },
  closed,
);
export type Step = Static<typeof Step>;

const setting = { name: Text, as: Type.Optional(PersonName), given: Type.Optional(GivenTickets) };

export const Conversations = Type.Array(
  Type.Object({ ...setting, steps: Type.Array(Step, { minItems: 1 }), never_stored: Type.Optional(Text) }, closed),
);
export type Conversation = Static<typeof Conversations>[number];

export const Replies = Type.Record(
  Type.String(),
  Type.Object(
    { status: Type.Optional(Type.Integer({ minimum: 200, maximum: 599 })), body: Type.Optional(Type.Unknown()) },
    closed,
  ),
  { propertyNames: { pattern: '^http\\.' } },
);
export type Replies = Static<typeof Replies>;

export const GoldenCases = Type.Array(
  Type.Object(
    {
      ...setting,
      message: Type.Optional(Text),
      input: Type.Optional(SlotValues),
      files: Type.Optional(Type.Array(Text)),
      edit: Type.Optional(SlotValues),
      replies: Type.Optional(Replies),
      path: Type.Array(Text),
      ...outcome,
      afterwards: Type.Optional(Type.Array(Step)),
    },
    { ...closed, required: ['name', 'path', 'expect'] },
  ),
);
export type GoldenCase = Static<typeof GoldenCases>[number];
