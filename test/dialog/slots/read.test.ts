import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnswer, readSlots } from '../../../server/dialog/slots/read.ts';
import { Vocabulary } from '../../../server/registry/vocabulary-schema.ts';
import { context, formOf, vocabularies } from './forms.ts';

test("the pack's vocabularies fit the schema, which refuses an unknown field", () => {
  const fits = new Ajv().compile(Vocabulary);
  expect(Object.keys(vocabularies).filter((name) => !fits(vocabularies[name]))).toEqual([]);
  expect(fits({ synonyms: ['leave'] })).toBe(false);
});

test('a unit of time counts when the slot names it', () => {
  const slots = [{ name: 'months', type: 'number', vocabulary: { before: ['month', '个月'] } }];
  const read = (text) => readSlots({ requestWords: [], slots }, text, context).months?.value;
  expect(['a 3-month pass', 'for twelve months', '停 6 个月', 'for 2 years'].map(read)).toEqual([3, 12, 6, undefined]);
});

test('another trade needs only a vocabulary', () => {
  const label = { en: '', zh: '' };
  const values = {
    sick: { label, words: ['sick leave', '病假'], signs: ['flu | fever'] },
    annual: { label, words: ['(annual|paid) leave', '年假'] },
  };
  const form = {
    requestWords: ['book'],
    slots: [
      { name: 'kind', type: 'enum', label, vocabulary: { values } },
      { name: 'days', type: 'period', label },
      { name: 'why', type: 'text', label, vocabulary: { take: 'reason' } },
    ],
  };
  expect(readSlots(form, 'book sick leave for yesterday because I had a migraine', context)).toMatchObject({
    kind: { value: 'sick', stated: true },
    days: { value: '2027-03-16~2027-03-16' },
    why: { value: 'I had a migraine' },
  });
});

test('a long message is read at both ends, and its text is kept whole', () => {
  const comment = `the log says ${'retry 7731 failed; $& '.repeat(800)}done`;
  const form = formOf('add_ticket_comment');
  expect(readSlots(form, `add to IT-1042 that ${comment}`, context).comment).toMatchObject({ value: comment });
  expect(readSlots(form, `${comment}. Add that to IT-1042`, context).ticket_id).toMatchObject({ value: 'IT-1042' });
});

test('any jumble of words gives readings that are not blank, and titles that are short', () => {
  const forms = [
    'create_incident_ticket',
    'create_asset_ticket',
    'create_access_request',
    'add_ticket_comment',
    'reassign_ticket',
    'list_tickets',
  ].map(formOf);
  const piece = fc.constantFrom(
    ...'add|to|that|IT-1042|the|printer|one|for|Priya|because|2|laptops|folder|since|March|thanks|,|:|"|.|\n|😀|给|小李|的单|备注'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...forms),
      fc.array(piece, { maxLength: 30 }),
      fc.constantFrom(' ', ''),
      (form, pieces, gap) => {
        const text = pieces.join(gap);
        const readings = readSlots(form, text, context);
        const answers = form.slots.map((slot) => readAnswer(form, slot, text, context));
        for (const reading of [...Object.values(readings), ...answers]) {
          expect(String(reading?.value ?? reading?.name ?? reading?.words ?? 'none').trim()).not.toBe('');
        }
        expect(readings.title?.value.length ?? 0).toBeLessThanOrEqual(60);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
