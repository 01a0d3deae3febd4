import { describe, expect, test } from 'vitest';
import { reader } from './forms.ts';

describe('tickets', () => {
  const { read, answer } = reader('cancel_ticket');

  test.each([
    ['no, I meant IT-977', 'IT-977'],
    ['not 1042, 1043', 'IT-1043'],
    ['不是1042，是1043', 'IT-1043'],
    ['cancel IT-1042, it is a duplicate of IT-977', 'IT-1042'],
    ['cancel IT-1042 and IT-977', { kind: 'several', values: ['IT-1042', 'IT-977'] }],
    ['cancel 977', 'IT-977'],
    ['工单一零四二撤了', 'IT-1042'],
    ['工单一千零四十二撤了', 'IT-1042'],
    ['job 7731 is stuck', undefined],
    ['still getting 404', undefined],
    ['cancel it', { kind: 'pointer' }],
    ['刚才那个', { kind: 'pointer' }],
    ['the second', { kind: 'pointer', ordinal: 2 }],
    ['第三个撤了', { kind: 'pointer', ordinal: 3 }],
    ['the last one', { kind: 'pointer', ordinal: -1 }],
    ['cancel my old VPN ticket', { kind: 'pointer', words: 'VPN' }],
    ['the ticket about the label printer', { kind: 'pointer', words: 'label printer' }],
    ['取消打印机那单', { kind: 'pointer', words: '打印机' }],
    ['cancel a second monitor', undefined],
  ])('%s', (text, ticket) => {
    expect(read('ticket_id', text)).toEqual(ticket);
  });

  test.each([
    ['977', 'IT-977'],
    ['2', { kind: 'pointer', ordinal: 2 }],
    ['the printer', { kind: 'pointer', words: 'printer' }],
    ['no idea', undefined],
    ['不知道', undefined],
  ])('the answer %s', (text, ticket) => {
    expect(answer('ticket_id', text)).toEqual(ticket);
  });
});

describe('choices', () => {
  test.each([
    ['update_ticket_priority', 'priority', 'not high, urgent', 'urgent'],
    ['update_ticket_priority', 'priority', 'take IT-1042 from P1 down to P3', 'normal'],
    ['update_ticket_priority', 'priority', '很紧急，麻烦调成高', 'high'],
    ['update_ticket_priority', 'priority', 'make it urgnet', 'urgent'],
    ['update_ticket_priority', 'priority', 'bump it up', undefined],
    ['update_ticket_priority', 'priority', '优先级调高一点', undefined],
    ['create_asset_ticket', 'asset_type', 'I need a laptop charger', 'peripheral'],
    ['create_asset_ticket', 'asset_type', 'my desktop is too slow, can I get a laptop', 'laptop'],
    ['create_asset_ticket', 'asset_type', '筆電螢幕太小，想要一台外接顯示器', 'monitor'],
    ['create_incident_ticket', 'fault_type', 'the laptop will not join the wifi', 'network'],
    ['create_incident_ticket', 'fault_type', 'the ledger totals come out wrong', 'software'],
    ['create_incident_ticket', 'fault_type', 'I want to report a fault', undefined],
    ['create_incident_ticket', 'impact', '我们科室都上不了网', 'team'],
    ['create_incident_ticket', 'impact', 'the copier on the second floor is jammed', undefined],
    ['create_incident_ticket', 'security', 'I left my laptop on the train', 'lost_device'],
    ['create_incident_ticket', 'security', "got a suspicious mail but didn't click it", undefined],
    ['create_incident_ticket', 'security', 'I followed a link. Now I think it was a scam', 'phishing'],
    ['create_incident_ticket', 'security', '包被偷了，公司电脑在里面', 'lost_device'],
    ['create_incident_ticket', 'security', 'I clicked the reset link and entered my new password', undefined],
    ['create_incident_ticket', 'fault_type', 'the vpn client crashes', 'software'],
    ['create_incident_ticket', 'fault_type', "can't log in to Outlook, Teams and SharePoint", 'account'],
    ['create_asset_ticket', 'asset_type', 'my two screens flicker, so order me a USB-C dock', 'peripheral'],
    ['request_account_recovery', 'recovery_kind', '密码连错三回不让登了', 'unlock'],
    ['list_tickets', 'scope', 'my tickets', undefined],
    ['list_tickets', 'status', 'which are still not solved', 'open'],
    ['list_tickets', 'status', '和打印机有关的单', undefined],
    ['add_ticket_comment', 'internal', 'private note on IT-1042: check the logs', true],
    ['add_ticket_comment', 'internal', 'add to IT-1042 that the internal site is down', undefined],
  ])('%s %s: %s', (skill, slot, text, value) => {
    expect(reader(skill).read(slot, text)).toBe(value);
  });

  test('a value is stated only when it is named', () => {
    const { isStated } = reader('create_incident_ticket');
    expect(isStated('fault_type', "no, it's hardware")).toBe(true);
    expect(isStated('fault_type', 'the fan rattles')).toBe(false);
  });

  test('an answer may be a label, and is never a guess', () => {
    expect(reader('create_asset_ticket').answer('asset_type', 'Something else')).toBe('other');
    expect(reader('create_incident_ticket').answer('fault_type', 'hard to say')).toBeUndefined();
  });
});

describe('numbers', () => {
  const { read, answer } = reader('create_asset_ticket');

  test.each([
    ['make it 2', 2],
    ['need 2x 24" monitors', 2],
    ['twenty-five wired mice please', 25],
    ['要三台带独显的台式机', 3],
    ['来了4个实习生，每人一台笔记本', 4],
    ['laptops for 4 new nurses', 4],
    ['order 5000 mice', 5000],
    ['I need 1,250 keyboards', 1250],
    ['要五千个鼠标', 5000],
    ['a Dell 5420 laptop', undefined],
    ['a 27 inch monitor for room 12', undefined],
    ['a dock to connect two monitors', undefined],
    ['a printer for 5 people', undefined],
  ])('%s', (text, quantity) => {
    expect(read('quantity', text)).toBe(quantity);
  });

  test('an answer', () => {
    expect(['about 12 I think', '二十五', 'lots'].map((text) => answer('quantity', text))).toEqual([12, 25, undefined]);
  });
});

describe('people', () => {
  const { read, answer } = reader('reassign_ticket');

  test.each([
    ['move IT-1042 from Raj to the network team please', 'network team'],
    ['let Olga take it', 'Olga'],
    ['not Tom, Priya', 'Priya'],
    ['这单别让小王弄了，转给李明处理', '李明'],
    ['take the first one', { kind: 'self' }],
    ['这单我来接', { kind: 'self' }],
    ['give it to someone else', undefined],
  ])('%s', (text, assignee) => {
    expect(read('assignee', text)).toEqual(assignee);
  });

  test('an answer', () => {
    const answers = ['priya nair', '给小王吧', 'me', "I don't know"];
    expect(answers.map((text) => answer('assignee', text))).toEqual([
      'priya nair',
      '小王',
      { kind: 'self' },
      undefined,
    ]);
  });

  test.each([
    ["it's for Priya", 'Priya'],
    ['a laptop for Thandiwe Moyo, she starts on Monday', 'Thandiwe Moyo'],
    ['帮财务部周姐申请一台显示器', '周姐'],
    ['给李明申请一台笔记本', '李明'],
    ['a laptop for the audit', undefined],
    ['a laptop for Photoshop', undefined],
    ['给高管配一台笔记本', undefined],
  ])('%s', (text, person) => {
    expect(reader('create_asset_ticket').read('for_person', text)).toBe(person);
  });
});
