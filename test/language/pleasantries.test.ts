import { expect, test } from 'vitest';
import { withoutPleasantries } from '../../server/language/pleasantries.ts';

test.each([
  ['Hi team, my keyboard is broken, thank you!', 'my keyboard is broken', ', thank you!'],
  ['hey sorry, any news on IT-977? Thanks in advance', 'any news on IT-977?', ' Thanks in advance'],
  ['您好，請問進度，謝謝！', '請問進度', '，謝謝！'],
])('cuts them from %s', (text, gist, ending) => {
  expect(withoutPleasantries(text)).toEqual({ gist, ending });
});

test.each([
  'tell him thanks',
  'hi, thanks!',
  'history of IT-977',
  'hi-res scans fail',
  'morning sync fails',
  '早就坏了',
])('leaves %s whole', (text) => {
  expect(withoutPleasantries(text)).toEqual({ gist: text, ending: '' });
});
