import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../server/language/fold.ts';

test.each([
  ['Ｉｔ－１０４２　OK', 'it-1042 ok'],
  ['It’s “down”', `it's "down"`],
  ['請重新開啟這張單，謝謝！', '请重新开启这张单,谢谢!'],
])('folds %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test('keeps every position, and folding twice changes nothing more', () => {
  const awkward = fc.constantFrom('İ', 'ß', 'ﬁ', '½', '㍿', '…', '𠵾', '㗲', '😀', '\ud800', '單');
  const text = fc.array(fc.oneof(fc.string({ unit: 'binary' }), awkward)).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (original) => {
      expect(fold(original)).toHaveLength(original.length);
      expect(fold(fold(original))).toBe(fold(original));
    }),
    { seed: 1 },
  );
});
