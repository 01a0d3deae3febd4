import { expect, test } from 'vitest';
import { reader } from './forms.ts';

test.each([
  ['add to IT-1042 that I moved desks', 'I moved desks'],
  ['Please add that I moved desks to IT-1042. Thanks, Sam', 'I moved desks'],
  ['note on the printer ticket: no, I still need this', 'no, I still need this'],
  ['comment on IT-1042 “It works now”', 'It works now'],
  ['add to IT-1042 that the error says "disk full: C"', 'the error says "disk full: C"'],
  ['it only happens on Mondays, add that to IT-1042', 'it only happens on Mondays'],
  ['在IT-1042裡備註一下，上週六也失敗過', '上週六也失敗過'],
  ['把资产编号A77写到IT-1042里', '资产编号A77'],
  ['add a note to IT-1042', undefined],
  ['我想给这单留个言', undefined],
])('the comment in %s', (text, comment) => {
  expect(reader('add_ticket_comment').read('comment', text)).toBe(comment);
});

test('a key inside a comment is not where the comment goes', () => {
  const { read } = reader('add_ticket_comment');
  expect(read('ticket_id', 'add to IT-1042: IT-977 has the logs')).toBe('IT-1042');
  expect(read('ticket_id', 'add a note that this is a duplicate of IT-977')).toEqual({ kind: 'pointer' });
});

test.each([
  ['notify_requester', 'message', 'ask the user on IT-1042 to send us the logs', 'send us the logs'],
  [
    'notify_requester',
    'message',
    'let the requester know IT-1042 is booked for Monday',
    'IT-1042 is booked for Monday',
  ],
  ['notify_requester', 'message', '跟IT-1042的提单人说我下午到', '我下午到'],
  ['notify_requester', 'message', 'tell the user on IT-1042 that she needs her badge', 'you need your badge'],
  ['notify_requester', 'message', '告诉IT-1042的提单人他的电脑好了', '你的电脑好了'],
  ['notify_requester', 'message', 'tell the user on IT-1042 the vendor says they ship', 'the vendor says they ship'],
  ['notify_requester', 'message', 'tell the user on IT-1042: they are on site', 'they are on site'],
  ['escalate_to_human', 'reason', 'I want to talk to a person about my docking station', 'my docking station'],
  ['escalate_to_human', 'reason', '我想找个真人聊聊扩展坞的问题', '扩展坞的问题'],
  ['escalate_to_human', 'reason', 'can I speak to someone from support please', undefined],
  ['create_asset_ticket', 'item', 'order two wireless mice because the rooms have none', 'Wireless mice'],
  ['create_asset_ticket', 'item', '经常出差，申请一台轻薄笔记本', '轻薄笔记本'],
  ['create_asset_ticket', 'reason', '申请耳机，开会要用，多久能批下来', '开会要用'],
  ['reopen_ticket', 'reason', "reopen 1042, it's broken again", "it's broken again"],
  ['reopen_ticket', 'reason', 'reopen 1042 still no sound', 'still no sound'],
  ['reopen_ticket', 'reason', '重开IT-1042，又不行了', '又不行了'],
  ['reopen_ticket', 'reason', 'could you reopen IT-1042 please', undefined],
  ['cancel_ticket', 'reason', 'nix IT-1042', undefined],
  ['create_asset_ticket', 'reason', 'need a new mouse, mine died', 'mine died'],
  ['create_asset_ticket', 'reason', '充电器丢了，麻烦补发一个', '充电器丢了'],
  ['create_asset_ticket', 'reason', 'a laptop for Priya', undefined],
  ['create_access_request', 'reason', 'I need access to tableau for the audit', 'for the audit'],
  ['create_access_request', 'reason', '我要申请SAP的使用权限', undefined],
  ['create_access_request', 'system', 'I need access to tableau for the audit', 'Tableau'],
  ['create_access_request', 'system', 'give me access to the Legal Hold folder', 'Legal Hold folder'],
  ['create_access_request', 'system', '需要装一套Stata做分析', 'Stata'],
  ['request_account_recovery', 'system', 'forgot my password', undefined],
  ['query_service_status', 'system', '现在哪些系统不可用', undefined],
  ['mark_ticket_solved', 'resolution', 'close IT-1042, swapped the cable', 'swapped the cable'],
  ['list_tickets', 'query', 'open tickets about the badge reader from last week', 'badge reader'],
  ['list_tickets', 'query', 'run down my urgent tickets for me', undefined],
  [
    'create_incident_ticket',
    'description',
    'Hi team, please file a ticket: my dock died. Thanks, Sam',
    'my dock died.',
  ],
  ['create_incident_ticket', 'description', 'please raise a ticket', undefined],
  ['create_incident_ticket', 'title', '老师好，帮我提个单，投影仪不亮', '投影仪不亮'],
  [
    'create_incident_ticket',
    'title',
    'Hello, my second monitor goes dark every few minutes when the dock is attached to it. It began today.',
    'Second monitor goes dark every few minutes',
  ],
])('%s %s: %s', (skill, slot, text, value) => {
  expect(reader(skill).read(slot, text)).toBe(value);
});

test.each([
  ['create_asset_ticket', 'reason', "because the old one won't stop crashing", "the old one won't stop crashing"],
  ['create_asset_ticket', 'reason', '因为旧的坏了', '旧的坏了'],
  ['create_asset_ticket', 'reason', '?', undefined],
  ['create_access_request', 'system', "it's sap", 'SAP'],
  ['create_access_request', 'system', 'jira and confluence', 'jira and confluence'],
  ['add_ticket_comment', 'comment', 'say that I moved desks', 'I moved desks'],
])('%s %s, answered with %s', (skill, slot, text, value) => {
  expect(reader(skill).answer(slot, text)).toBe(value);
});
