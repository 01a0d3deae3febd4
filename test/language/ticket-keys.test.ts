import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTicketKeys } from '../../server/language/ticket-keys.ts';

const keys = (text: string) => findTicketKeys(text).map(({ key }) => key);
const fullWidth = (text: string) => text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

test('finds a key in every spelling, with its place', () => {
  const prefix = fc.constantFrom('IT-', 'it', 'IT ', '#', 'ticket ', 'Ticket no. ', 'case #', '工单', '單號：');
  const around = fc.constantFrom(['', ''], ['how is ', ' doing?'], ['帮我看看', '报错还在'], ['(', ')']);
  fc.assert(
    fc.property(
      prefix,
      fc.integer({ min: 1000, max: 999_999 }),
      around,
      fc.boolean(),
      (mark, number, [before, after], wide) => {
        // Before "error", "it 1042" reads as a pronoun and a code.
        fc.pre(!(mark === 'IT ' && after.startsWith('报错')));
        const key = wide ? fullWidth(`${mark}${number}`) : `${mark}${number}`;
        expect(findTicketKeys(before + key + after)).toEqual([
          { key: `IT-${number}`, start: before.length, end: before.length + key.length },
        ]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  'reopen 1042',
  'what became of 1042?',
  'where is 1042',
  'status of tikcet 1042',
  '1042好了吗',
  '把1042关了',
  '1042号单',
  'IT-01042',
])('reads %s as a key', (text) => {
  expect(keys(text)).toEqual(['IT-1042']);
});

test('never takes a number that names or measures something else', () => {
  const sentence = fc.constantFrom(
    'we are in room N',
    'it shows error N',
    'ring me on N',
    'my extension is N',
    'it cost $N',
    'order #N is late',
    'my latitude N is slow',
    'jammed on LaserJet N',
    'N users are waiting',
    'serial AB-N',
    'version 2.N',
    'at plant N',
    '订单号N',
    'N会议室',
    '分机是N',
    '花了N元',
    '开放N端口',
    '传送带N停了',
  );
  fc.assert(
    fc.property(sentence, fc.integer({ min: 1000, max: 9999 }), (text, number) => {
      expect(keys(text.replace('N', String(number)))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['figures for 2026', 'visio 2021 hangs', 'I tried it 100 times', 'a ticket 2 days ago', 'on 2027-03-08'])(
  'finds no key in %s',
  (text) => {
    expect(keys(text)).toEqual([]);
  },
);

test('beside a full key, a bare number counts only in a list', () => {
  expect(keys('IT-1042 and 1043')).toEqual(['IT-1042', 'IT-1043']);
  expect(keys('IT-1042 should go to 4410')).toEqual(['IT-1042']);
});
