// One person's export, and then their erasure, on a desk with two servers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openCatalog } from '../../../server/catalog/catalog.ts';
import { versionFigures } from '../../../server/catalog/figures.ts';
import { saveExport } from '../../../server/cli/actions/export-person.ts';
import { withLease } from '../../../server/jobs/scheduler.ts';
import { carryOutErasures } from '../../../server/operations/privacy/erasure/carry-out.ts';
import { erasuresOf } from '../../../server/operations/privacy/erasure/erasures.ts';
import { createLogger } from '../../../server/platform/log.ts';
import { loadRegistry } from '../../../server/registry/load.ts';
import { withLearned } from '../../../server/registry/skill-files.ts';
import { tools } from '../../../server/tools/tools.ts';
import { scratchFolders } from '../../support/chat.ts';
import { collectionsWith } from '../../support/everything-stored.ts';
import { startMailServer, startWebhookServer } from '../../support/receivers.ts';
import { openTab, patiently, startTestServer } from '../../support/server.ts';
import { hire, noticesDelivered } from '../../support/staff.ts';
import { liveBusyLife } from './busy-person.ts';

let ahead = 0;
const clock = () => new Date(Date.now() + ahead);
const [mail, webhook] = await Promise.all([startMailServer(), startWebhookServer()]);
const server = await startTestServer({ demo: false, clock, env: { SMTP_URL: mail.url } });
const second = await startTestServer({ demo: false, clock, env: server.env });
const { desk } = server;
afterAll(async () => {
  await Promise.all([server.close(), second.close()]);
  await Promise.all([mail.stop(), webhook.stop()]);
});
const { operator, handler, colleague, zoe, own, waiting, other } = await liveBusyLife(server, webhook.url);
const newFolder = scratchFolders();

const unzip = (bytes: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, strFromU8(content)]));
const download = async (who, path: string) => unzip((await who.get(path).responseType('blob').expect(200)).body);
const wordsIn = (data: unknown) => [...new Set(JSON.stringify(data).match(/(?:zq|vx)[a-z]+/g))];

describe('an export', () => {
  test('has their words and files, and neither a note nor a colleague’s ticket', async () => {
    const files = await download(zoe, '/api/me/export');
    const expected =
      'chat first plotter logbytes loosebytes fixbytes shotbytes worse reply good access why hums import';
    const more = 'private more heard talk script lesson asking';
    expect(wordsIn(files)).toEqual(expect.arrayContaining(`${expected} ${more}`.split(' ').map((word) => `zq${word}`)));
    expect(wordsIn(files).filter((word) => word.startsWith('vx') || word === 'zqnote')).toEqual([]);
    expect(JSON.parse(files[`tickets/${own}.json`])).toMatchObject({ key: own, rating: { score: 4 } });
    expect(files['profile.json']).not.toMatch(/[\w-]{40}/);
  });

  test('by an operator has the notes only when asked, and is audited', async () => {
    const path = `/api/people/${zoe.person.id}/export`;
    expect(wordsIn(await download(operator, path))).not.toContain('zqnote');
    expect(wordsIn(await download(operator, `${path}?notes=true`))).toContain('zqnote');
    const audited = { action: 'exportPerson', 'actor.id': operator.person.id, 'values.id': zoe.person.id };
    expect(await desk.models.audit.countDocuments(audited)).toBe(2);
  });

  test('of a handler has nothing of the tickets that they worked on', async () => {
    expect(wordsIn(await download(handler, '/api/me/export'))).toEqual([]);
  });

  test('is saved by a command, which overwrites nothing', async () => {
    const file = join(newFolder({ keep: '' }), 'zoe.zip');
    vi.stubEnv('MONGODB_URI', server.env.MONGODB_URI);
    onTestFinished(() => vi.unstubAllEnvs());
    await saveExport(zoe.person.email.toUpperCase(), file, { withNotes: true });
    await expect(saveExport(zoe.person.email, file, {})).rejects.toThrow('exists already');
    await expect(saveExport('nobody@example.com', file, {})).rejects.toThrow('no such person');
    expect(wordsIn(unzip(readFileSync(file)))).toEqual(expect.arrayContaining(['zqnote', 'zqlogbytes']));
  });
});

/** Not inside a secret or a hash, whose letters are random. */
const theirs = /(?<![\w+/-])zq[a-z]{2,15}(?![\w+/-])|zqoe|zqandt/i;
const erase = ({ person }, confirm = person.email) => operator.post(`/api/people/${person.id}/erasure`, { confirm });
const detailOf = async (key: string) => (await handler.get(`/api/tickets/${key}`).expect(200)).body;
const finds = async (word: string) => (await handler.get(`/api/tickets?q=${word}`)).body.tickets.map(({ key }) => key);

/** A catalog on the same desk, as another server would hold. */
async function catalogThatLearned() {
  const router = { trained: Promise.resolve(), close: async () => {} };
  const trainer = { sourceOf: () => ({}), train: async () => router };
  const catalog = await openCatalog(loadRegistry(['skills'], tools), trainer, { desk, log: createLogger('error') });
  const files = withLearned(await catalog.filesOf('list_tickets'), {
    en: ['where is my zqlesson', 'where is my vxlesson'],
  });
  await catalog.publish({ ...operator, origin: { channel: 'http' } }, files, { source: 'learning', rollout: 100 });
  return catalog;
}

async function figures() {
  const day = (offset: number) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const { conversations } = (await handler.get(`/api/reports?period=${day(-1)}~${day(1)}`).expect(200)).body;
  const { createdAt, solvedAt, solvedIn, respondedIn, rating } = await desk.models.tickets
    .findOne({ status: 'solved' })
    .lean();
  const { abandoned: _mayYetLapse, ...outcomes } = conversations.now;
  return {
    outcomes,
    ticket: { createdAt, solvedAt, solvedIn, respondedIn, score: rating.score },
    tickets: await desk.models.tickets.countDocuments(),
    skill: await versionFigures(desk, 'query_ticket_history', new Date(0)),
  };
}

describe('an erasure', () => {
  test('needs the right address, and another operator than its subject', async () => {
    await erase(zoe, colleague.person.email).expect(400);
    await erase(operator).expect(409);
    await zoe.get('/api/tickets').expect(200);
  });

  test('shuts them out at once, survives a stop, and leaves no word of theirs in any collection', async () => {
    const catalog = await catalogThatLearned();
    const tabs = [await zoe.openTab(), await openTab(second.url, { auth: { token: zoe.token } })];
    const before = await figures();
    const holders =
      'alerts approvals archive articles attachments.chunks audit deliveries drafts handoffs labelled_cases';
    const more =
      'imported_tickets invitations outage_links outbox outside_writes sessions skill_versions tickets turns';
    expect(Object.keys(await collectionsWith(desk, theirs))).toEqual(
      expect.arrayContaining(`${holders} ${more}`.split(' ')),
    );

    // Holding the job's lease keeps the servers from finishing it first.
    let isCut = false;
    async function eraseAndCutShort() {
      await erase(zoe).expect(200);
      await zoe.get('/api/tickets').expect(401);
      let records = 0;
      const stopping = { throwIfAborted: () => expect(++records).toBeLessThan(25) };
      isCut = await carryOutErasures(desk, stopping).then(
        () => false,
        () => true,
      );
      expect((await erasuresOf(desk).findOne()).swept).toContain('tickets');
      expect((await operator.get('/api/privacy')).body.erasures).toMatchObject([
        { by: 'Olive Operator', doneAt: null },
      ]);
      await carryOutErasures(second.desk);
    }
    while (!isCut) await withLease(desk, { name: 'erase people', run: eraseAndCutShort });
    await noticesDelivered(server);

    await expect.poll(() => tabs.map(({ socket }) => socket.connected), patiently).toEqual([false, false]);
    expect(await collectionsWith(desk, theirs)).toEqual({});
    expect(await figures()).toEqual(before);
    await catalog.refresh();
    expect(wordsIn(catalog.stable().registry.find('list_tickets').examples)).toEqual(['vxlesson']);
    await catalog.close();
  });

  test('leaves the rest of the desk in working order', async () => {
    expect(await detailOf(waiting)).toMatchObject({ status: 'cancelled', requester: { name: 'Erased 已删除' } });
    expect((await detailOf(other)).comments.at(-1).text).toMatch(
      /^Ask Erased 已删除 at erased-\w+@\S+ about the vxnoise$/,
    );
    expect([await finds('vxnoise'), await finds('zqandt')]).toEqual([[other], []]);
    expect(Object.keys(await collectionsWith(desk, /vxlesson/)).sort()).toEqual(
      expect.arrayContaining(['articles', 'drafts']),
    );
    expect(await handler.press('query_ticket_status', { ticket_id: own })).toMatchObject({ status: 'ok' });
    expect((await handler.get('/api/people')).body.people).toHaveLength(3);
    await operator.post(`/api/people/${zoe.person.id}/restore`).expect(404);
    await erase(zoe).expect(404);
  });

  test('comes back for what was saved while it ran', async () => {
    const late = { description: 'zqlate' };
    await desk.models.tickets.updateOne(
      { 'requester.id': zoe.person.id },
      { ...late, 'requester.name': zoe.person.name },
    );
    ahead += 16 * 60_000;
    await carryOutErasures(desk);
    expect(await collectionsWith(desk, theirs)).toEqual({});
    expect(await erasuresOf(desk).findOne()).not.toHaveProperty('dueAt');
  });

  test('of a handler keeps their work, and spares a namesake and the words that a short name is', async () => {
    const [leaver, namesake] = [await hire(server, 'new', 'handler'), await hire(server, 'new')];
    const [worked, apart] = [await server.raise(colleague), await server.raise(namesake, { title: 'A new mouse' })];
    await leaver.ok(`tickets/${worked.key}/comments`, { text: 'Replace the vxroller' });
    await erase(leaver).expect(200);
    await carryOutErasures(desk);
    const comments = [{ text: 'Replace the vxroller', author: { name: 'Erased 已删除' } }];
    expect(await detailOf(worked.key)).toMatchObject({ status: 'new', comments });
    expect(await detailOf(apart.key)).toMatchObject({ title: 'A new mouse', requester: { name: 'new' } });
    expect(await collectionsWith(desk, new RegExp(leaver.person.email))).toEqual({});
  });
});

test('someone imported with no address is left out of people.csv, and erased by name', async () => {
  const file = Buffer.from('Key,Title,Requester,Created\nOLD-9,Old one,Nora Nameonly,2026-01-05 10:00\n');
  await operator.post('/api/imports/tickets').attach('file', file, 'old.csv').expect(200);
  expect((await operator.get('/api/people.csv')).text).not.toContain('Nameonly');

  const person = (await operator.get('/api/people')).body.people.find(({ name }) => name === 'Nora Nameonly');
  await erase(handler, handler.person.name).expect(400);
  await erase({ person }, 'Nora').expect(400);
  await erase({ person }, 'nora nameonly').expect(200);
});
