import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readAnswer, readSlots } from '../../../server/dialog/slots/read.ts';

export const vocabularies = parse(readFileSync('skills/it-ticket/vocabulary.yaml', 'utf8'));
export const context = { now: new Date('2027-03-17T10:00:00Z'), timeZone: 'UTC' };

/** The form of one of the pack's cards. */
export function formOf(skill) {
  const card = parse(readFileSync(`skills/it-ticket/${skill}/skill.yaml`, 'utf8'));
  return {
    slots: Object.entries(card.inputs).map(([name, slot]) => ({
      ...slot,
      name,
      vocabulary: vocabularies[slot.vocabulary] ?? slot.vocabulary,
    })),
    requestWords: (card.trigger ?? []).flatMap(({ keywords }) => keywords),
  };
}

/** A reading as a test states it: a value or a name alone, and anything else whole. */
const plain = (reading) => reading?.value ?? reading?.name ?? reading;

export function reader(skill) {
  const form = formOf(skill);
  return {
    read: (slot, text) => plain(readSlots(form, text, context)[slot]),
    isStated: (slot, text) => readSlots(form, text, context)[slot]?.stated,
    answer: (slot, text) =>
      plain(
        readAnswer(
          form,
          form.slots.find(({ name }) => name === slot),
          text,
          context,
        ),
      ),
  };
}
