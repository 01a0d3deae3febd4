import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { ordersOf, spell, timeOf } from '../../../server/desk/moving/dates.ts';
import type { DateOrder } from '../../../server/protocol/imports.ts';

function read(cell: string, order: DateOrder | null = null) {
  const spelling = spell(cell);
  return spelling && timeOf(spelling, order, 'Asia/Shanghai')?.setZone('Asia/Shanghai').toFormat('yyyy-MM-dd HH:mm');
}

test.each([
  '2026-03-04T06:05:00.000Z',
  '2026-03-04 07:05:00 +0100',
  '2026/3/4 14:05',
  '04/Mar/26 2:05 PM',
  '04/三月/26 2:05 下午',
  '04/3月/26 2:05 下午',
  '2026年3月4日 下午2:05',
  '２０２６年３月４日14:05',
  'Wednesday, March 4th, 2026 at 2:05 p.m.',
  '46085.586806',
])('%s needs no order', (cell) => {
  const spelling = spell(cell);
  expect([read(cell), spelling && ordersOf(spelling)]).toEqual(['2026-03-04 14:05', null]);
});

test.each(['soon', '31/02/2026', '2026-03', '2026-03-04 25:00', '4 Foo 2026', '2026-03-04 14:05 CST', '12'])(
  '%s is not a date',
  (cell) => expect(spell(cell)).toBeNull(),
);

test('a date in numbers is read back in the order that wrote it, and that order is never ruled out', () => {
  const layouts = [
    ['dmy', 'd.M.yyyy HH:mm'],
    ['dmy', 'dd/MM/yy H:mm:ss'],
    ['mdy', 'M/d/yy h:mm a'],
    ['ymd', 'yy-MM-dd HH:mm'],
  ] as const;
  const minutes = fc.integer({ min: 0, max: 30 * 365 * 24 * 60 });
  fc.assert(
    fc.property(minutes, fc.constantFrom(...layouts), (after, [order, layout]) => {
      const time = DateTime.utc(2000, 1, 1, { locale: 'en' }).plus({ minutes: after });
      const spelling = spell(time.toFormat(layout));
      expect(spelling && (ordersOf(spelling) ?? [order])).toContain(order);
      expect(read(time.toFormat(layout), order)).toBe(time.toFormat('yyyy-MM-dd HH:mm'));
    }),
    { seed: 5 },
  );
});
