// The source of docs/skill.schema.json.
import Type, { type Static } from 'typebox';
import { roles } from '../protocol/basics.ts';
import { SlotCard, Words } from './slot-schema.ts';
import { viewNames } from './views.ts';

export const maxSteps = 8;

const closed = { additionalProperties: false };
const Identifier = Type.String({ pattern: '^[a-z][a-z0-9_]*$' });
const Strings = Type.Array(Type.String({ minLength: 1 }));
const Condition = Type.String({ description: 'A CEL expression, without ${}.' });
const Templates = Type.Record(Type.String(), Type.Unknown());

const Variant = Type.Object({ when: Type.Optional(Condition), ...Words.properties }, closed);
const Wording = Type.Union([Words, Type.Array(Variant, { minItems: 1 })], {
  description: 'A sentence in each language, or a list of them: the first whose `when` holds is used.',
});

const call = {
  when: Type.Optional(Condition),
  call: Type.String({ description: 'A tool listed under permissions.' }),
  args: Type.Optional(Templates),
};
const Step = Type.Object({ id: Identifier, ...call }, closed);

const Precondition = Type.Object(
  { id: Type.Optional(Identifier), ...call, check: Type.Optional(Condition), otherwise: Type.Optional(Wording) },
  { ...closed, dependencies: { check: ['otherwise'] } },
);

const Action = Type.Object(
  { when: Type.Optional(Condition), skill: Identifier, label: Type.Optional(Words), slots: Type.Optional(Templates) },
  { ...closed, description: 'A button that starts a skill.' },
);

const Note = Type.Object(
  {
    ...Variant.properties,
    tone: Type.Optional(Type.Enum(['info', 'warning'])),
    link: Type.Optional(Type.String({ pattern: '^/[a-z]', description: 'A page of this desk.' })),
    action: Type.Optional(Action),
  },
  closed,
);

const Confirmation = Type.Object(
  {
    question: Type.Optional(Wording),
    button: Type.Optional(Words),
    destructive: Type.Optional(Type.Boolean({ description: 'Draws the button in red.' })),
    lookups: Type.Optional(Type.Array(Step, { maxItems: maxSteps, description: 'Reads that the notes can use.' })),
    notes: Type.Optional(Type.Array(Note)),
  },
  closed,
);

const Trigger = Type.Object(
  { keywords: Strings, needs: Type.Optional(Type.Array(Identifier)), unless: Type.Optional(Strings) },
  {
    ...closed,
    description: 'A shortcut: one of the keywords, a value for each slot in `needs`, and none of `unless`.',
  },
);

export const Card = Type.Object(
  {
    name: Identifier,
    version: Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+$' }),
    title: Words,
    description: Type.String({ minLength: 1 }),
    category: Type.Optional(Identifier),
    tags: Type.Optional(Strings),
    roles: Type.Optional(Type.Array(Type.Enum(roles), { minItems: 1, description: 'Everyone, when absent.' })),
    danger_level: Type.Enum(['low', 'medium', 'high']),
    serves: Type.Optional(
      Type.Enum(['handoff', 'catch_all', 'bare_ticket'], {
        description:
          'A job in the dialog: the way to a person, the way to file unmatched words, or the answer to a key alone.',
      }),
    ),
    starter: Type.Optional(
      Type.Object(
        {
          ...Words.properties,
          roles: Type.Optional(Type.Array(Type.Enum(roles))),
          first: Type.Optional(Type.Boolean()),
        },
        {
          ...closed,
          description: 'Something to say, suggested in an empty chat. `first` puts it ahead of the others.',
        },
      ),
    ),
    trigger: Type.Optional(Type.Array(Trigger)),
    mistakes: Type.Optional({ ...Strings, description: 'Known wrong readings, shown to the language model.' }),
    inputs: Type.Optional(Type.Record(Type.String(), SlotCard, { propertyNames: Identifier })),
    permissions: Type.Object({ tools: Strings }, closed),
    preconditions: Type.Optional(Type.Array(Precondition, { maxItems: maxSteps })),
    confirm: Type.Optional(Type.Union([Type.Boolean(), Confirmation])),
    steps: Type.Array(Step, { minItems: 1, maxItems: maxSteps }),
    output: Type.Object(
      {
        view: Type.Optional(Type.Enum(viewNames)),
        data: Type.Optional(Type.Union([Type.String(), Templates], { description: 'What the view draws.' })),
        reply: Wording,
        awaiting: Type.Optional({ ...Wording, description: 'Said when a handler must agree first.' }),
        question: Type.Optional(
          Type.Object(
            { ...Variant.properties, yes: Action, no: Action },
            { ...closed, description: 'Asked after the reply, and answered by a button or in words.' },
          ),
        ),
        actions: Type.Optional(Type.Array(Action)),
      },
      closed,
    ),
    fallback: Type.Optional({ ...Identifier, description: 'The skill to try when this one fails.' }),
  },
  { ...closed, $schema: 'http://json-schema.org/draft-07/schema#', title: 'Deskhand skill card' },
);

export type Card = Static<typeof Card>;
export type Step = Static<typeof Step>;
export type Precondition = Static<typeof Precondition>;
export type Confirmation = Static<typeof Confirmation>;
export type Action = Static<typeof Action>;
export type Wording = Static<typeof Wording>;
