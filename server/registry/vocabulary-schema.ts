import Type, { type Static } from 'typebox';

const phrases = (description: string) => Type.Optional(Type.Array(Type.String({ minLength: 1 }), { description }));

const Value = Type.Object(
  {
    label: Type.Object({ en: Type.String(), zh: Type.String() }, { additionalProperties: false }),
    words: phrases('These name the value outright.'),
    signs: phrases('These strongly suggest the value.'),
    hints: phrases('These suggest the value a little. Three weigh as much as a sign.'),
  },
  { additionalProperties: false },
);

export const Vocabulary = Type.Object(
  {
    values: Type.Optional(
      Type.Record(Type.String(), Value, {
        description: 'The choices of an enum, `true` and `false` of a boolean, or the known names of a text slot.',
      }),
    ),
    otherwise: Type.Optional(Type.String({ description: 'The choice when a message describes something unlisted.' })),
    take: Type.Optional(
      Type.Enum(['message', 'title', 'thing', 'quote', 'reason', 'name', 'keywords'], {
        description: 'Which part of the message a text slot takes. Without this, it is filled only by an answer.',
      }),
    ),
    addressed: Type.Optional(
      Type.Boolean({
        description: 'A quote goes to the person it speaks of, so "their laptop" becomes "your laptop".',
      }),
    ),
    after: phrases('The value comes after these.'),
    before: phrases('The value comes before these.'),
    kinds: phrases('Nouns that end a name and belong to it, such as "folder".'),
    self: phrases('These mean that the person is the speaker.'),
    asking: phrases('These ask for the skill, so they are no part of the text.'),
    ignore: phrases('These say nothing about the value, though they may look as if they did.'),
  },
  {
    additionalProperties: false,
    description:
      'How people say a value, as phrases in any language. In a phrase, a|b and (a|b) are choices, [a] is optional, ' +
      '* is any word ending, # is a number, ... is a few words and {a} must be nearby. ' +
      'Case, plurals and character width do not matter.',
  },
);

export type Vocabulary = Static<typeof Vocabulary>;
