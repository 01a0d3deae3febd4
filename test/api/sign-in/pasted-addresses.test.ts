import fc from 'fast-check';
import { expect, test } from 'vitest';

import { readPastedAddresses } from '../../../server/api/sign-in/pasted-addresses.ts';

const read = (text: string) => readPastedAddresses(text).people.map(({ name, email }) => `${name} ${email}`);

test.each([
  ['To: "Lee, Ann" <Ann@X.com>, Bo Wu <bo@x.com>', ['Lee, Ann ann@x.com', 'Bo Wu bo@x.com']],
  ["Lee, Ann <ann@x.com>; 'bo@x.com' <bo@x.com>;", ['Lee, Ann ann@x.com', 'bo bo@x.com']],
  ['\ufeff1\tAnn Lee\tann@x.com\tSales\r\n\r\nbo@x.com\tBo Wu\tIT', ['Ann Lee ann@x.com', 'Bo Wu bo@x.com']],
  ['张三（zhang＠x.com）、李四li@x.com；王五：wang@x.com。', ['张三 zhang@x.com', '李四 li@x.com', '王五 wang@x.com']],
  ["mailto:ann@x.com and o'neil@x.com.", ['ann ann@x.com', "o'neil o'neil@x.com"]],
])('reads %j', (text, people) => expect(read(text)).toEqual(people));

test('names what it cannot read, and guesses no address from it', () => {
  expect(readPastedAddresses('Name\tEmail\nann@x, josé@x.com a@b@x.com')).toEqual({
    people: [],
    unreadable: ['Name\tEmail', 'ann@x', 'josé@x.com', 'a@b@x.com'],
  });
});

test('finds each address once, however they are set apart', () => {
  const email = fc.stringMatching(/^[a-z]{1,8}(\.[a-z]{1,8})?@[a-z]{1,8}\.com$/);
  const gap = fc.constantFrom(' ', ',', '; ', '\r\n', '\t', '，', '、', '>, Ann Lee <');
  const property = fc.property(fc.array(fc.tuple(email, gap)), (parts) => {
    const { people } = readPastedAddresses(parts.flat().join(''));
    expect(people.map(({ email }) => email)).toEqual([...new Set(parts.map(([address]) => address))]);
  });
  fc.assert(property, { seed: 1 });
});
