import fc from 'fast-check';
import { expect, test } from 'vitest';

import { readPastedAddresses } from '../../../server/api/sign-in/pasted-addresses.ts';

const read = async (text: string) =>
  (await readPastedAddresses(text)).people.map(({ name, email }) => `${name} ${email}`);

test.each([
  ['To: "Lee, Ann" <Ann@X.com>, Bo Wu <bo@x.com>', ['Lee, Ann ann@x.com', 'Bo Wu bo@x.com']],
  ["Lee, Ann <ann@x.com>; 'bo@x.com' <bo@x.com>;", ['Lee, Ann ann@x.com', 'bo bo@x.com']],
  ['\ufeff1\tAnn Lee\tann@x.com\tSales\r\n\r\nbo@x.com\tBo Wu\tIT', ['Ann Lee ann@x.com', 'Bo Wu bo@x.com']],
  ['张三（zhang＠x.com）、李四li@x.com；王五：wang@x.com。', ['张三 zhang@x.com', '李四 li@x.com', '王五 wang@x.com']],
  ["mailto:ann@x.com and o'neil@x.com.", ['ann ann@x.com', "o'neil o'neil@x.com"]],
  ['Staff\nDepartment\tE-mail\tManager\tName\nSales\tann@x.com\tboss@x.com\tAnn Lee', ['Ann Lee ann@x.com']],
  ['姓;名;邮箱\r\n王;伟;wei@x.com\r\n;;bo@x.com', ['王伟 wei@x.com', 'bo bo@x.com']],
  ['张伟2 <wei2@x.com>; Bo Wu 13800138000 bo@x.com', ['张伟2 wei2@x.com', 'Bo Wu bo@x.com']],
  ['Email\nann@x.com, Bo Wu <bo@x.com>', ['ann ann@x.com', 'Bo Wu bo@x.com']],
])('reads %j', async (text, people) => expect(await read(text)).toEqual(people));

test('names what it cannot read, and guesses no address from it', async () => {
  expect((await readPastedAddresses('Name\tEmail\nAnn\t\nBo\tbo@x.com')).unreadable).toEqual(['Ann']);
  expect(await readPastedAddresses('Dear all\nann@x, josé@x.com a@b@x.com')).toEqual({
    people: [],
    unreadable: ['Dear all', 'ann@x', 'josé@x.com', 'a@b@x.com'],
  });
});

test('finds each address once, however they are set apart', async () => {
  const email = fc.stringMatching(/^[a-z]{1,8}(\.[a-z]{1,8})?@[a-z]{1,8}\.com$/);
  const gap = fc.constantFrom(' ', ',', '; ', '\r\n', '\t', '，', '、', '>, Ann Lee <');
  const property = fc.asyncProperty(fc.array(fc.tuple(email, gap)), async (parts) => {
    const { people } = await readPastedAddresses(parts.flat().join(''));
    expect(people.map(({ email }) => email)).toEqual([...new Set(parts.map(([address]) => address))]);
  });
  await fc.assert(property, { seed: 1 });
});
