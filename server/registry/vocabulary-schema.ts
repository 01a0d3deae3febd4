import Type from 'typebox';

const Value = Type.Object({
  label: Type.Object({ en: Type.String(), zh: Type.String() }),
  words: Type.Optional(Type.Array(Type.String())),
});

export const Vocabulary = Type.Object({ values: Type.Optional(Type.Record(Type.String(), Value)) });
