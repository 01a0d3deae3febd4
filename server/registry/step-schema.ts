// The steps of a card, and the small parts that the rest of its schema shares with them.
import Type, { type Static } from 'typebox';
import { closed, Identifier, StepCache } from './outside-schema.ts';
import { Words } from './slot-schema.ts';

export const maxSteps = 8;

export const Condition = Type.String({ description: 'A CEL expression, without ${}.' });
export const Templates = Type.Record(Type.String(), Type.Unknown());

export const Variant = Type.Object({ when: Type.Optional(Condition), ...Words.properties }, closed);
export const Wording = Type.Union([Words, Type.Array(Variant, { minItems: 1 })], {
  description: 'A sentence in each language, or a list of them: the first whose `when` holds is used.',
});

const call = {
  when: Type.Optional(Condition),
  call: Type.String({ description: "A tool listed under permissions, or one of the card's own." }),
  args: Type.Optional(Templates),
};
const check = {
  check: Type.Optional({ ...Condition, description: 'What must hold of `result`.' }),
  otherwise: Type.Optional({ ...Wording, description: 'Said when the check fails.' }),
};

export const Lookup = Type.Object({ id: Identifier, ...call }, closed);

export const Precondition = Type.Object(
  { id: Type.Optional(Identifier), ...call, ...check },
  { ...closed, dependencies: { check: ['otherwise'] } },
);

const Agent = Type.Object(
  {
    goal: Type.String({ minLength: 1, description: 'What the language model is to bring about.' }),
    skills: Type.Array(Identifier, { minItems: 1, maxItems: maxSteps, uniqueItems: true }),
  },
  { ...closed, description: 'The language model sequences these skills, each listed under dependencies.' },
);

const single = {
  id: Identifier,
  ...call,
  title: Type.Optional({ ...Words, description: 'Names it in an account of what was and was not done.' }),
  call: Type.Optional(call.call),
  skill: Type.Optional({ ...Identifier, description: 'A skill listed under dependencies. `args` are its inputs.' }),
  cache: Type.Optional(StepCache),
  ...check,
};
const repairable = {
  ...single,
  repair: Type.Optional(
    Type.Array(Type.Object(single, closed), {
      minItems: 1,
      maxItems: maxSteps,
      description: "Run when the step fails, or its check does. The last result takes the step's place.",
    }),
  ),
};

export const Step = Type.Object(
  {
    ...repairable,
    agent: Type.Optional(Agent),
    parallel: Type.Optional(
      Type.Array(Type.Object(repairable, closed), {
        minItems: 2,
        maxItems: maxSteps,
        description: 'Reads, made at once.',
      }),
    ),
  },
  { ...closed, description: 'Has one of call, skill, agent and parallel.' },
);

export type Step = Static<typeof Step>;
export type Agent = Static<typeof Agent>;
export type Precondition = Static<typeof Precondition>;
export type Wording = Static<typeof Wording>;
