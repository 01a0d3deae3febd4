import fc from 'fast-check';
import { expect, it } from 'vitest';
import { displeasureIn } from '../../server/learning/archive/displeasure.ts';
import { personalMask } from '../../server/learning/archive/mask.ts';

const mask = personalMask(['Niamh Okafor', 'Will Hart', 'IT Robot', '林晓雯'], {
  'it.system': ['wi fi, outlook, visio, lan, password'],
  'elsewhere.money': ['bill'],
});

it.each([
  ['mail niamh.o@example.com or ring +44 7700 900123', 'mail [email] or ring [phone]'],
  ['a pass for niamh okafor and Dr Zygmunt Brzoza', 'a pass for [name] and Dr [name]'],
  ['ask Okafor, staff number E004512', 'ask [name], staff number [id]'],
  ['send it to 14 Alder Grove Road, M14 6HR', 'send it to [address], [address]'],
  ['my plate is AB12 CDE, see https://x.example/u?id=7', 'my plate is [id], see [link]'],
  ['my password is Hunter22! for IT-2317', 'my password is •••••• for IT-1000'],
  ['帮林晓雯和小王办卡，电话１３８００１３８０００', '帮[name]和[name]办卡，电话[phone]'],
  ['寄到上海市浦东新区张江路88号3栋，车牌沪A12345', '寄到[address]，车牌[id]'],
  ['我叫欧伟强，身份证11010119900307123X', '我叫[name]，身份证[id]'],
  ['give Niamh Visio, and meet Priya Monday', 'give [name] Visio, and meet [name] Monday'],
  ['visitor Lan Nguyen, guest Bill and Dr Lan', 'visitor [name], guest [name] and Dr [name]'],
])('masks %s', (text, masked) => expect(mask(text)).toBe(masked));

it.each([
  'Will you book room 12 for 2pm on 2027-03-15?',
  'I need 2 laptops with Office365 and Windows 11',
  '我想申请一个停车位，周五要用',
  'What is the guest Wi-Fi Password?',
  'It says this is Outlook error 0x80070005, or AADSTS50011',
  '打印机老毛病又犯了',
])('leaves alone: %s', (text) => expect(mask(text)).toBe(text));

it('lets no address or phone number through, wherever the text is cut', () => {
  fc.assert(
    fc.property(fc.nat(330), fc.constantFrom('zq.vx@corp.example', '07700 900123'), (length, detail) => {
      expect(mask(`${'ab '.repeat(110).slice(0, length)} ${detail} thanks`)).not.toMatch(/zq|077/);
    }),
    { seed: 1 },
  );
});

it.each([
  ["That's not what I asked!", 'alone'],
  ['useless', 'alone'],
  ['答非所问', 'alone'],
  ['not what I meant, I need a place to leave my bicycle', 'with more'],
  ['my laptop is useless', undefined],
  ['重启了还是没用', undefined],
])('hears displeasure in %s as %s', (text, heard) => expect(displeasureIn(text)).toBe(heard));
