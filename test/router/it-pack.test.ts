// How the stages work together on the built-in pack, without the encoder. `npm run eval` measures its accuracy.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { routerSource } from '../../server/dialog/understanding.ts';
import { cacheDir, packagePath } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { createRouter } from '../../server/router/router.ts';
import { tools } from '../../server/tools/tools.ts';
import { skill } from './small-pack.ts';

const source = routerSource(loadRegistry([packagePath('skills')], tools));
const router = await createRouter(source, { cacheDir });

const route = (text, more = {}) => router.route({ text, role: 'handler', hasTicket: false, ...more });
const skillsOf = ({ requests = [] }) => requests.map((request) => request.skill);

it.each([
  ['Please close IT-1042, it works, and also chase IT-977', 'Please close IT-1042, it works', 'chase IT-977'],
  ['把ＩＴ－１０４２改成紧急，然后转给网络组', '把ＩＴ－１０４２改成紧急', '转给网络组'],
  ['close IT-1042, then chase IT-977, then cancel IT-850', 'close IT-1042', 'chase IT-977', 'cancel IT-850'],
])('gives each request of "%s" its own words', async (text, ...parts) => {
  expect((await route(text)).requests.map((request) => request.text)).toEqual(parts);
});

it.each([
  ['the fan is rattling and the lid is cracked, so I need a new laptop', 'create_asset_ticket'],
  ['add to IT-1042: I forgot my password and it is urgent', 'add_ticket_comment'],
  ['tell the requester of IT-1042 that we will close it and order a new dock', 'notify_requester'],
  ["assign IT-1042 to Ann, don't give it to Tom", 'reassign_ticket'],
  ["don't close IT-1042, chase the engineer", 'remind_ticket_assignee'],
])('finds the one request in "%s"', async (text, expected) => {
  expect(skillsOf(await route(text))).toEqual([expected]);
});

it.each([
  'please do not reopen IT-1042',
  'what would happen if I cancelled IT-1042?',
  'Jo said "reassign IT-1042" but I disagree',
  'oh sure, close IT-1042, who needs email anyway',
  '工单1042先不要撤销',
  'IT-1042 is fixed, all good, works perfectly now, but do not mark it as solved',
])('runs nothing for "%s"', async (text) => {
  expect(await route(text, { hasTicket: true })).toMatchObject({ kind: 'none', reason: 'not_a_request' });
});

it("leans toward the conversation's ticket, and still hears a new fault", async () => {
  const scoreOf = async (hasTicket) =>
    (await route('restarted it and nothing changed', { hasTicket })).candidates.find(
      (each) => each.skill === 'add_ticket_comment',
    ).score;
  expect(await scoreOf(true)).toBeGreaterThan(await scoreOf(false));
  expect(skillsOf(await route('my webcam shows a black picture', { hasTicket: true }))).toEqual([
    'create_incident_ticket',
  ]);
});

it('routes to a skill that the role may not use, so that the dialog can say why not', async () => {
  const found = await route('tell the requester of IT-1042 it is ready', { role: 'employee' });
  expect(skillsOf(found)).toEqual(['notify_requester']);
});

it('reads past a pasted log, and hands on the whole message', async () => {
  const log = '2027-03-17 10:00:01 ERROR [pool-3] cancel request id=8812 failed: password reset (code=0x5)\n'.repeat(
    200,
  );
  const text = `Hello,\n${log}Please attach this log to IT-1042.\n${log.slice(0, 900)}`;
  expect((await route(text)).requests).toEqual([{ skill: 'attach_evidence', text }]);
});

it('routes any text, and quotes only what it holds', async () => {
  const pieces = [
    'close',
    'IT-1042',
    'and',
    'then',
    'chase',
    ' ',
    ' ',
    ',',
    ':',
    '"',
    '\n',
    '别',
    '关单',
    '😀',
    '\ud800',
    'constructor',
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 200 }), async (parts) => {
      const text = parts.join('');
      const { confidence, requests = [] } = await route(text);
      expect(confidence).toBeGreaterThan(0);
      expect(confidence).toBeLessThanOrEqual(1);
      for (const request of requests) expect(text).toContain(request.text);
    }),
    { seed: 1 },
  );
});

it('lets skills with 15 examples hold their own, even on a topic that the pack calls out of scope', async () => {
  const visitors = skill('register_visitor', [
    'register a visitor for tomorrow',
    'I have a guest coming at ten, put her on the list',
    'need a visitor pass for a supplier',
    'two clients are visiting on Monday',
    'please let reception know my guest is arriving',
    'can I get a day badge for an auditor',
    'sign in a contractor who is coming on site',
    'book a guest in for Thursday afternoon',
    'visitor registration',
    'a candidate is coming for an interview and needs a pass',
    'add Mr Okoye to the visitor list',
    'expecting three guests from the bank',
    'how do I register someone who is visiting me',
    'arrange a badge for our guest speaker',
    'my visitor arrives at noon, tell the front desk',
  ]);
  const leave = skill('book_leave', [
    'I want to book annual leave next week',
    'can I take Friday off',
    'request three days of holiday in May',
    'put in a sick day for me today',
    'how do I apply for parental leave',
    'I need time off for a wedding',
    'book a half day tomorrow afternoon',
    'how many leave days do I have left',
    '我想请三天年假',
    '下周五请一天假',
    '今天不舒服想请病假',
    '怎么申请产假',
    '帮我提交一个调休',
    '明天下午请半天事假',
    '休假申请在哪里提',
  ]);
  const grown = await createRouter({ ...source, skills: [...source.skills, visitors, leave] }, { cacheDir });
  const chosen = async (text) => skillsOf(await grown.route({ text, role: 'employee', hasTicket: false }))[0];
  for (const text of [
    'I need to register a guest',
    'a visitor is coming on Friday',
    'get a pass for my guest please',
  ]) {
    expect(await chosen(text)).toBe('register_visitor');
  }
  expect(await chosen('the guest wifi keeps dropping')).toBe('create_incident_ticket');

  for (const text of ['I need to request parental leave from April', '今天不舒服想请个病假']) {
    expect(Object.values(source.noSkill.out_of_scope).flat()).toContain(text);
    expect(await chosen(text)).toBe('book_leave');
  }
  expect(await chosen('what is a good recipe for pancakes')).toBeUndefined();
});
