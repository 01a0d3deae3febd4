import { expect, test } from 'vitest';
import { changedSlots } from '../../../web/chat/edits.ts';

const fields = [
  { name: 'reason', type: 'text' },
  { name: 'quantity', type: 'number' },
  { name: 'internal', type: 'boolean' },
  { name: 'for_person', type: 'person', display: 'Emma Clarke' },
];
const slots = { reason: 'Too slow', quantity: 1, for_person: 'emma@example.com' };

test('a value that is put back as it was is not sent', () => {
  const edits = { reason: 'Too slow ', quantity: '1', internal: 'false', for_person: 'Emma Clarke' };
  expect(changedSlots(fields, slots, edits)).toEqual({});
});

test('a changed value is sent in its slot’s type', () => {
  const edits = { quantity: '3', internal: 'true', for_person: '林晓雯' };
  expect(changedSlots(fields, slots, edits)).toEqual({ quantity: 3, internal: true, for_person: '林晓雯' });
});

test('an emptied control clears its slot, and never becomes zero', () => {
  expect(changedSlots(fields, slots, { reason: ' ', quantity: '' })).toEqual({ reason: '', quantity: '' });
});
