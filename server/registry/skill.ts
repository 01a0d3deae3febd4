import Type, { type TSchema } from 'typebox';
import { oncePer } from '../platform/once-per.ts';
import { type Language, limits, type Role, roles } from '../protocol/basics.ts';
import type { SlotType } from '../protocol/chat.ts';
import { Key, Period } from '../tools/shapes.ts';
import type { Card, Confirmation } from './card-schema.ts';
import type { Slot } from './slot-schema.ts';

export type Examples = Partial<Record<Language, string[]>>;
export type Vocabularies = Record<string, Slot['vocabulary']>;

/** A card, ready to use, with the other files of its folder. */
export interface Skill extends Omit<Card, 'inputs' | 'roles' | 'confirm'> {
  folder: string;
  /** Of all its files. */
  hash: string;
  /** skill.yaml, in which later faults are placed. */
  cardText: string;
  /** run.js */
  code?: string;
  roles: readonly Role[];
  confirm?: Confirmation;
  slots: Slot[];
  /** The trigger keywords, which are part of the request and so of no slot's text. */
  requestWords: string[];
  inputSchema: TSchema;
  /** No step writes or sends. */
  readOnly: boolean;
  examples: Examples;
  prompt?: string;
}

/** A manual skill is started only by its name, and one with neither examples nor a trigger by a button too. */
export const isRouted = ({ manual, trigger, examples }: Skill) =>
  !manual && (trigger !== undefined || Object.values(examples).some((lines) => lines.length > 0));

export const slotsOf = (card: Card, vocabularies: Vocabularies): Slot[] =>
  Object.entries(card.inputs ?? {}).map(([name, slot]) => ({
    ...slot,
    name,
    label: slot.label ?? { en: name.replaceAll('_', ' '), zh: name.replaceAll('_', ' ') },
    vocabulary: typeof slot.vocabulary === 'string' ? vocabularies[slot.vocabulary] : slot.vocabulary,
  }));

const valueSchemas: Record<SlotType, (slot: Slot) => TSchema> = {
  ticket: () => Key,
  period: () => Period,
  enum: ({ vocabulary }) => ({ enum: Object.keys(vocabulary?.values ?? {}) }),
  number: ({ minimum, maximum }) => Type.Integer({ minimum, maximum }),
  boolean: () => Type.Boolean(),
  person: () => Type.String({ pattern: '\\S', maxLength: 254 }),
  text: () => Type.String({ pattern: '\\S', maxLength: limits.messageCharacters }),
  file: () => Type.Array(Type.String(), { minItems: 1, maxItems: limits.filesInMessage }),
};

/** The JSON Schema of a slot's values; the same object each time, so that it is compiled once. */
export const valueSchema = oncePer((slot: Slot) => valueSchemas[slot.type](slot));

export function buildSkill(
  card: Card,
  parts: Pick<Skill, 'folder' | 'hash' | 'cardText' | 'code' | 'slots' | 'readOnly' | 'examples' | 'prompt'>,
): Skill {
  const { inputs: _, confirm, ...fields } = card;
  return {
    ...fields,
    ...parts,
    roles: card.roles ?? roles,
    confirm: confirm === true ? {} : confirm || undefined,
    requestWords: (card.trigger ?? []).flatMap(({ keywords }) => keywords),
    inputSchema: {
      type: 'object',
      properties: Object.fromEntries(parts.slots.map((slot) => [slot.name, valueSchema(slot)])),
      required: parts.slots.filter((slot) => slot.required).map((slot) => slot.name),
      additionalProperties: false,
    },
  };
}
