import Type, { type Static } from 'typebox';
import { slotTypes } from '../protocol/chat.ts';
import { Vocabulary } from './vocabulary-schema.ts';

export const Words = Type.Object({ en: Type.String(), zh: Type.String() }, { additionalProperties: false });

/** One entry of a card's `inputs`. */
export const SlotCard = Type.Object(
  {
    type: Type.Enum(slotTypes),
    label: Type.Optional(Words),
    required: Type.Optional(Type.Boolean()),
    ask: Type.Optional({
      ...Words,
      description: 'The question. An optional slot that has one is asked, and can be skipped.',
    }),
    why: Type.Optional({ ...Words, description: 'The answer to "why do you ask?"' }),
    default: Type.Optional(
      Type.Union([Type.String(), Type.Number(), Type.Boolean()], { description: 'A value, or an expression in ${}.' }),
    ),
    vocabulary: Type.Optional(
      Type.Union([Type.String(), Vocabulary], {
        description: "How people say the value: an entry of the pack's vocabulary.yaml, or the same written in place.",
      }),
    ),
    minimum: Type.Optional(Type.Integer()),
    maximum: Type.Optional(Type.Integer()),
    among: Type.Optional(
      Type.Enum(['open', 'solved', 'handlers'], {
        description: 'Where to look for a ticket or a person that is described and not named.',
      }),
    ),
    strangers: Type.Optional(Type.Boolean({ description: 'A person slot takes a name that the desk does not know.' })),
    hidden: Type.Optional(Type.Boolean({ description: 'Read from the message, but not shown in the confirmation.' })),
    sensitive: Type.Optional(Type.Boolean({ description: 'Its value is left out of traces.' })),
    carried: Type.Optional(Type.Boolean({ description: 'Lets a button, and so any client, set a hidden slot.' })),
  },
  { additionalProperties: false },
);

/** A slot with its vocabulary looked up. */
export type Slot = Omit<Static<typeof SlotCard>, 'label' | 'vocabulary'> & {
  name: string;
  label: Static<typeof Words>;
  vocabulary?: Static<typeof Vocabulary>;
};
