// The source of docs/skill.schema.json.
import Type, { type Static } from 'typebox';
import { roles } from '../protocol/basics.ts';
import { closed, Hosts, Identifier, outsideFields, SecretNames } from './outside-schema.ts';
import { SlotCard, Words } from './slot-schema.ts';
import { Condition, Lookup, maxSteps, Precondition, Step, Templates, Variant, Wording } from './step-schema.ts';
import { viewNames } from './views.ts';

export type { Precondition, Step, Wording };
export { maxSteps };

const Strings = Type.Array(Type.String({ minLength: 1 }));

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
    lookups: Type.Optional(Type.Array(Lookup, { maxItems: maxSteps, description: 'Reads that the notes can use.' })),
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

const Permissions = Type.Object(
  {
    tools: Type.Optional(Strings),
    fields: Type.Optional(
      Type.Array(Type.String({ pattern: '^\\w+(\\.\\w+)*$' }), {
        description: "What the card sees of its tools' results, such as `status` or `assignee.name`. All, when absent.",
      }),
    ),
    hosts: Type.Optional(Hosts),
    secrets: Type.Optional(SecretNames),
  },
  closed,
);

const Budget = Type.Object(
  {
    seconds: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 300, description: '30, when absent.' })),
    calls_per_step: Type.Optional(Type.Number({ minimum: 1, maximum: 10, description: '1.5, when absent.' })),
  },
  closed,
);

export const Card = Type.Object(
  {
    name: Identifier,
    version: Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+$', patternErrorMessage: 'three numbers, such as 1.0.0' }),
    title: Words,
    description: Type.String({ minLength: 1 }),
    explanation: Type.Optional({ ...Words, description: 'What it does, said to someone who only asks about it.' }),
    owner: Type.Optional(Type.String({ minLength: 1, description: 'Who looks after it. Shown in the console.' })),
    manual: Type.Optional(Type.Boolean({ description: 'Reached only by /name and the menu.' })),
    model: Type.Optional(Type.String({ minLength: 1, description: "The language model for this skill's slots." })),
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
    dependencies: Type.Optional(
      Type.Record(Type.String(), Type.String(), {
        propertyNames: Identifier,
        description: 'The skills that it calls, each with a semver range.',
      }),
    ),
    permissions: Permissions,
    sensitive: Type.Optional({
      ...Strings,
      description: 'Names of arguments and result fields that traces leave out.',
    }),
    budget: Type.Optional(Budget),
    preconditions: Type.Optional(Type.Array(Precondition, { maxItems: maxSteps })),
    confirm: Type.Optional(Type.Union([Type.Boolean(), Confirmation])),
    approval: Type.Optional(Type.Boolean({ description: 'A handler must agree before the steps run.' })),
    steps: Type.Array(Step, { minItems: 1, maxItems: maxSteps }),
    output: Type.Object(
      {
        view: Type.Optional(Type.Enum(viewNames)),
        data: Type.Optional(Type.Union([Type.String(), Templates], { description: 'What the view draws.' })),
        reply: Wording,
        awaiting: Type.Optional({ ...Wording, description: 'Said when a handler must agree first.' }),
        partial: Type.Optional({
          ...Wording,
          description: 'Said when the budget runs out. Steps not reached are null.',
        }),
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
    ...outsideFields,
  },
  { ...closed, $schema: 'http://json-schema.org/draft-07/schema#', title: 'Deskhand skill card' },
);

export type Card = Static<typeof Card>;
export type Confirmation = Static<typeof Confirmation>;
export type Action = Static<typeof Action>;
