import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskSecrets } from '../../server/language/secrets.ts';

test.each([
  ['my password is sunshine', 'my password is ••••••'],
  ['I set the password to "blue horse" today', 'I set the password to "••••••" today'],
  ['密碼是Abc@1234，登不上', '密碼是••••••，登不上'],
  ['the verification code is 123 456.', 'the verification code is ••••••.'],
  ['my passphrase is correct horse battery staple', 'my passphrase is ••••••'],
  ['The password is purple monkey dishwasher 42, but it fails', 'The password is ••••••, but it fails'],
  ['pass phrase: Blue Horse and it is refused', 'pass phrase: •••••• and it is refused'],
  ['密码是 blue horse lamp，登不上', '密码是 ••••••，登不上'],
  ['the code is 482913', 'the code is ••••••'],
  ['my code was 482 913 but it is refused', 'my code was •••••• but it is refused'],
  ['I tried Hunter22! as my password', 'I tried •••••• as my password'],
  ['验证码482913不对', '验证码••••••不对'],
  ['use postgres://sam:p@ss@db.example.com/app', 'use postgres://sam:••••••@db.example.com/app'],
  [`it rejects ghp_${'a1'.repeat(18)} now`, 'it rejects •••••• now'],
  [`api key: ${'k9'.repeat(400)} fails`, 'api key: •••••• fails'],
  ['see\n-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----\nthanks', 'see\n••••••\nthanks'],
])('masks case %#', (text, masked) => {
  expect(maskSecrets(text)).toEqual({ text: masked, masked: true });
});

test.each([
  'my password is expired',
  'the password is correct but it fails',
  'my password is not working',
  'password reset for IT-1042',
  'the error code is 4013',
  'Outlook shows an error and the code is 500121',
  'the code is 80070005',
  'my password is causing login problems',
  'my password is twelve characters long',
  'my password is due next week',
  'my passphrase is wrong again',
  'my passphrase is not accepted',
  'my token is missing',
  '密码忘了',
  '密码是Outlook的',
  'password for sam2@example.com',
  '密码是对的',
])('leaves "%s" alone', (text) => {
  expect(maskSecrets(text)).toEqual({ text, masked: false });
});

test('a password that is said never survives', () => {
  const sentence = fc.constantFrom(
    'my password is _ and it fails',
    'pwd: _',
    'Password for the VPN was _.',
    '我的密码是_，帮我看看',
  );
  fc.assert(
    fc.property(sentence, fc.stringMatching(/^[A-Za-z]{3,8}[0-9]{1,4}[A-Za-z0-9@#$%]{0,6}$/), (text, password) => {
      expect(maskSecrets(text.replace('_', () => password)).text).toBe(text.replace('_', '••••••'));
    }),
    { seed: 1 },
  );
});

test('masking twice changes nothing more', () => {
  const piece = fc.constantFrom(
    'password',
    ' is ',
    ':',
    '=',
    ' ',
    '"',
    'Hunter22',
    '密码',
    '是',
    'otp',
    '123456',
    'token',
    'x://a:b@',
    'sunshine',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const { text } = maskSecrets(pieces.join(''));
      expect(maskSecrets(text)).toEqual({ text, masked: false });
    }),
    { seed: 1, numRuns: 2000 },
  );
});
