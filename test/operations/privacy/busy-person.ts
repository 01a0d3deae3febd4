// Someone who uses every part of the desk. Each word of theirs begins with "zq", and each of anyone else's with "vx".
import { stringify } from 'yaml';
import { queueMail } from '../../../server/desk/delivery/mailing.ts';
import { toParty } from '../../../server/desk/records.ts';
import { turnsOf } from '../../../server/dialog/turn-log.ts';
import { settle, stake } from '../../../server/executor/http/claims.ts';
import { catchUpArchive } from '../../../server/learning/archive/catch-up.ts';
import { learningStore } from '../../../server/learning/store.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { tools } from '../../../server/tools/tools.ts';
import type { TestServer } from '../../support/server.ts';
import { hire, noticesDelivered } from '../../support/staff.ts';

export async function liveBusyLife(server: TestServer, webhookUrl: string) {
  const operator = await hire(server, 'Olive Operator', 'operator');
  const handler = await hire(server, 'Hal Handler', 'handler');
  const colleague = await hire(server, 'Cora Colleague');
  const zoe = await hire(server, 'Zqoe Zqandt', 'employee', 'zqoe.zqandt');
  const cast = { operator, handler, colleague, zoe };
  await operator.ok('webhooks', { name: 'Board', format: 'generic', url: webhookUrl, topics: ['raised', 'comments'] });

  await signInEveryWay(server, cast);
  const tickets = await workOnTickets(server, cast);
  await talkToHandler(cast);
  await readAndRate(cast, tickets.own);
  await writeOutside(server, cast);
  await noticesDelivered(server);
  await queueMail(server.desk, server.url);
  await teach(server, cast);
  return { ...cast, ...tickets };
}

async function signInEveryWay(server: TestServer, { operator, zoe }) {
  const { name, email } = zoe.person;
  const stranger = (path: string, body: object) => server.stranger().post(`/api/${path}`).send(body);
  await zoe.ok('me/tokens', { name: 'zqscript' });
  await operator.ok('invitations', { name, email, role: 'employee' });
  await stranger('auth/sign-in/email', { email, password: 'not the right one' }).expect(401);
  await stranger('auth/forgotten', { email }).expect(200);
  await stranger('auth/recovery', { name, email, contact: 'zqphone', note: 'zqlocked' }).expect(200);
}

async function workOnTickets(server: TestServer, { operator, handler, colleague, zoe }) {
  const act = (who, key: string, body: object) => who.ok(`tickets/${key}/actions`, body);
  const comment = (who, key: string, text: string, internal = false) =>
    who.ok(`tickets/${key}/comments`, { text, internal });
  const asked = await zoe.press('file_general_request', { description: 'A zqfirst thought' }, 'I need zqchat');
  const { ticket: own } = await zoe.confirm(asked, { description: 'My zqplotter smears' });
  await zoe.ok(`tickets/${own}/attachments`, { files: [await zoe.upload('zqlog')] });
  await zoe.upload('zqloose');
  await act(zoe, own, { action: 'share', email: colleague.person.email });
  await act(handler, own, { action: 'start' });
  await act(handler, own, { action: 'edit', title: 'The zqretitled one' });
  await comment(zoe, own, 'It is zqworse');
  await comment(handler, own, 'Try zqreply');
  await comment(operator, own, 'Suspect zqnote', true);
  await handler.ok(`tickets/${own}/attachments`, { files: [await handler.upload('zqfix')] });
  const { approval } = await act(zoe, own, { action: 'prioritize', priority: 'urgent', text: 'For zqdeadline' });
  await handler.ok(`approvals/${approval}`, { verdict: 'reject', reason: 'Not zqreason' });
  for (const skill of ['query_ticket_status', 'query_ticket_history']) await handler.press(skill, { ticket_id: own });
  await handler.press('list_tickets', { scope: 'all' });
  await act(zoe, own, { action: 'solve', text: 'By zqluck' });
  await act(zoe, own, { action: 'rate', score: 4, text: 'Quite zqgood' });
  const { key: waiting } = await server.raise(zoe, {
    kind: 'access',
    title: 'Need zqaccess',
    details: { why: 'zqwhy' },
  });

  const { key: other } = await server.raise(colleague, { title: 'The vxscanner hums', forPerson: zoe.person.email });
  await comment(zoe, other, 'Mine zqhums too');
  await comment(colleague, other, 'Ask ZQOE ZQANDT at Zqoe.Zqandt@example.com about the vxnoise');
  await zoe.press('query_ticket_history', { ticket_id: other });
  await colleague.press('query_ticket_history', { ticket_id: other });
  await zoe.post(`/api/tickets/${other}/actions`, { action: 'cancel', text: 'zqrefused' }).expect(403);

  const csv = `Key,Title,Requester,Created\nOLD-1,An old zqimport,${zoe.person.email},2026-01-05 10:00\n`;
  await operator.post('/api/imports/tickets').attach('file', Buffer.from(csv), 'old.csv').expect(200);
  return { own, waiting, other };
}

async function talkToHandler({ handler, zoe }) {
  await handler.ok('presence', { available: true });
  await zoe.press('escalate_to_human', { reason: 'About zqprivate things' });
  const [{ id }] = (await handler.get('/api/handoffs')).body.handoffs;
  await handler.ok(`handoffs/${id}/join`);
  await zoe.ok('chat/messages', { id: 'to a person', text: 'Here is zqmore', files: [await zoe.upload('zqshot')] });
  await handler.ok(`handoffs/${id}/messages`, { text: 'I see zqheard' });
  await handler.ok(`handoffs/${id}/ticket`, { title: 'From zqtalk' });
  await handler.ok(`handoffs/${id}/hand-back`);
}

async function readAndRate({ handler, zoe }, key: string) {
  const { slug } = await handler.ok('articles', { en: { title: 'Plotters', body: 'Clean the pens.' } });
  await zoe.ok(`articles/${slug}/feedback`, { helped: true });
  const { id } = await handler.ok('outages', {
    kind: 'down',
    title: { en: 'Printing' },
    text: { en: 'Down' },
    services: [(await handler.ok('services', { name: { en: 'Printing' } })).id],
  });
  await zoe.ok(`outages/${id}/follow`, { following: true });
  const answer = (await zoe.say(`what is the status of ${key} zqasking`)).at(-1);
  await zoe.ok('chat/ratings', { seq: answer.seq, thumb: 'down' });
}

async function writeOutside({ desk }: TestServer, { zoe }) {
  const title = { en: 'Permit', zh: '停车证' };
  const claim = { skill: 'permit', title, call: 'http.order', input: '', idempotencyKey: 'key', until: new Date() };
  const settlements = { done: { reply: '"zqpermit"' }, unknown: { error: 'no answer' } };
  for (const [state, rest] of Object.entries(settlements)) {
    await stake(
      desk,
      { person: zoe.person, origin: { channel: 'chat', quote: 'zqpark' } },
      { ...claim, _id: state, isTold: true },
    );
    await settle(desk, { ...claim, _id: state }, toParty(zoe.person), { state, ...rest });
  }
}

/** Drafts of each kind, with a message of theirs and one of a colleague's. */
async function teach({ desk }: TestServer, { operator, handler, colleague, zoe }) {
  const turn = await turnsOf(desk).findOne({ 'events.text': /zqasking/ });
  await operator.ok('cases', { turn: turn._id, skills: ['query_ticket_status'] });
  await catchUpArchive(desk, loadRegistry(['skills'], tools));
  const [hers, his] = ['where is my zqlesson', 'where is my vxlesson'];
  const evidence = [
    { person: zoe.person.id, text: hers, at: desk.clock() },
    { person: zoe.person.id, text: 'is IT-1000 zqkeyed', at: desk.clock() },
    { person: colleague.person.id, text: his, at: desk.clock() },
  ];
  // The night gives each example a key of its own, and takes an article's title from a message.
  const examples = { en: [hers, 'is #4321 zqkeyed', his], zh: [] };
  const article = { en: { title: 'Lessons', body: 'Upstairs.' }, phrasings: examples.en };
  const title = 'Where is my zqlesson';
  await learningStore(desk).drafts.insertMany(
    [
      { kind: 'examples', skill: 'list_tickets', additions: { examples, vocabulary: [] } },
      { kind: 'skill', skill: 'lessons', files: { 'examples.yaml': stringify(examples) } },
      { kind: 'article', skill: 'query_knowledge_base', title: { en: title }, article: { ...article, en: { title } } },
    ].map((content) => ({ _id: content.kind, status: 'approved', evidence, ...content })),
  );
  await handler.ok('articles', article);
}
