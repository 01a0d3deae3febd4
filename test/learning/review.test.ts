import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { readTarball } from '../../server/authoring/packs/tarball.ts';
import { writeLearned } from '../../server/cli/actions/export-learned.ts';
import { turnsOf } from '../../server/dialog/turn-log.ts';
import { unknownSkills } from '../../server/evaluation/cases/judge.ts';
import { readProjectCases } from '../../server/evaluation/cases/project.ts';
import { draftArticle } from '../../server/learning/drafting/article.ts';
import { filesOf } from '../../server/learning/drafting/card.ts';
import { reviewStore } from '../../server/learning/review/store.ts';
import { packagePath } from '../../server/platform/paths.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { scratchFolders } from '../support/chat.ts';
import { startTestServer } from '../support/server.ts';

const folderOf = scratchFolders();
const server = await startTestServer();
const [olive, omar] = [await server.signIn('operator'), await server.signIn('operator')];
const employee = await server.signIn();
afterAll(() => server.close());

async function file(content, taught = [], heldOut = []) {
  const at = new Date();
  const evidence = [...taught, ...heldOut].map((text, place) => {
    const message = { text, language: 'en', tags: ['no_skill'], heldOut: heldOut.includes(text) };
    return { ...message, request: randomUUID(), person: `asker ${place}`, role: 'employee', at };
  });
  const record = { _id: randomUUID(), status: 'open', createdAt: at, writtenBy: 'rules', people: 3, requests: 3 };
  await reviewStore(server.desk).drafts.insertOne({ ...record, evidence, ...content });
  return `/api/drafts/${record._id}`;
}

function fileSkill(name, taught, heldOut?, more = {}) {
  const title = { en: name, zh: name };
  const files = filesOf({ name, title, description: `Ask for ${name}.`, examples: { en: taught, zh: [] }, ...more });
  return file({ kind: 'skill', skill: name, title, files }, taught, heldOut);
}

const fileArticle = (en) =>
  file(draftArticle('query_knowledge_base', { subject: { en, zh: '签名' }, examples: { en: [], zh: [] } }));

const read = async (path) => (await olive.get(path).expect(200)).body;
const refusal = async (call, status) => (await call.expect(status)).body.error.message;
const approve = (who, path, more = {}) => who.post(path, { verdict: 'approve', ...more });
const audited = (action) => server.desk.models.audit.find({ action, outcome: 'done' }).lean();

function label(text, skills) {
  const record = { _id: randomUUID(), language: 'en', role: 'employee', source: 'operator', by: olive.person };
  return reviewStore(server.desk).cases.insertOne({ ...record, text, skills, at: new Date() });
}

async function edit(who, path, name, change) {
  const { draft, files } = await read(path);
  return who.patch(path, { revision: draft.revision, files: { [name]: change(files[name]) } });
}

describe('a draft for a new topic', { timeout: 120_000 }, async () => {
  const taught = [
    'I want to book annual leave for next week',
    'how do I request annual leave',
    'put in two days of annual leave for me',
    'need to take annual leave in June',
    'how many days of annual leave do I have',
    'annual leave request for Christmas',
  ];
  const heldOut = 'could I have annual leave on the last Friday of term';
  const path = await fileSkill('book_leave', taught, [heldOut, `${taught[0]}!`]);

  it('is listed with its messages and its card, to operators alone', async () => {
    const [listed] = (await read('/api/drafts')).drafts;
    expect(listed).toMatchObject({ kind: 'skill', skill: 'book_leave', card: expect.stringContaining('book_leave') });
    expect(listed.messages).toContain(heldOut);
    expect(JSON.stringify(listed)).not.toContain('asker');

    const handler = await server.signIn('handler');
    for (const page of ['/api/drafts', path, '/api/archive', '/api/cases', '/api/learned.tgz'])
      await handler.get(page).expect(403);
    const body = { verdict: 'approve', moves: [], turn: 'any', skills: [] };
    for (const call of ['/api/drafts/run', path, `${path}/lint`, `${path}/evaluation`, `${path}/chat`, '/api/cases'])
      await handler.post(call, body).expect(403);
    await handler.patch(path, { revision: 'any', files: {} }).expect(403);
    await approve(olive, '/api/drafts/unknown').expect(404);
    await approve(olive, path, { rollout: 7 }).expect(400);
  });

  it('can be talked to, which leaves nothing in the database', async () => {
    const { models } = server.desk;
    const { id } = olive.person;
    // The sample company's own jobs are writing meanwhile.
    const contents = () =>
      Promise.all([
        models.counters.findById('tickets').orFail().lean(),
        models.tickets.countDocuments(),
        models.handoffs.countDocuments(),
        models.audit.countDocuments({ 'actor.id': id }),
        turnsOf(server.desk).countDocuments({ person: id, 'events.type': { $ne: 'notice' } }),
      ]);
    const before = await contents();
    const moves = [
      { text: 'annual leave for Monday please' },
      { answer: 'confirm' },
      { text: 'let me talk to a person' },
    ];
    const { turns } = (await olive.post(`${path}/chat`, { moves }).expect(200)).body;
    expect(turns[0].events.at(-1)).toMatchObject({ type: 'confirmation', skill: 'book_leave' });
    expect(turns[1]).toMatchObject({ held: ['tickets.create'], events: [{ status: 'ok', ticket: 'IT-1000' }] });
    expect(turns[2].held).toEqual(['handoffs.request']);
    expect(await contents()).toEqual(before);
  });

  it('takes over the case that expected no skill for its topic, unless the operator says otherwise', async () => {
    const evaluate = async (body) => (await olive.post(`${path}/evaluation`, body).expect(200)).body;
    const { passed, moved, heldOut: measured } = await evaluate({});
    expect(passed).toBe(true);
    expect(moved).toContainEqual(expect.objectContaining({ id: 'en-109', move: 'claimed' }));
    expect(measured[0]).toMatchObject({ text: heldOut, reached: true });
    const unclaimed = await evaluate({ claims: [] });
    expect(unclaimed.moved).toContainEqual(expect.objectContaining({ id: 'en-109', move: 'stolen' }));
  });

  it('is published once when two operators approve it together, and serves at once', async () => {
    await Promise.all([approve(olive, path).expect(200), approve(omar, path).expect(200)]);
    expect(await audited('approveDraft')).toHaveLength(1);
    expect((await read('/api/skills/book_leave')).versions).toMatchObject([{ state: 'stable', source: 'learning' }]);
    expect(await refusal(omar.post(path, { verdict: 'reject' }), 409)).toContain('already approved');
    await approve(omar, path, { rollout: 5 }).expect(409);
    expect((await employee.say('annual leave for my wedding please')).at(-1).skill).toBe('book_leave');
    await employee.say('cancel');
  });

  it('leaves labelled cases that know who wrote them, and none that repeats an example', async () => {
    expect(await reviewStore(server.desk).cases.find().sort({ source: 1 }).toArray()).toMatchObject([
      { _id: 'en-109', source: 'claimed', skills: ['book_leave'] },
      { text: heldOut, source: 'held_out', skills: ['book_leave'], person: 'asker 6' },
    ]);
  });

  it('is exported, to be loaded and evaluated as files', async () => {
    const root = folderOf({ 'notes.txt': '' });
    for (const name of ['skills', 'eval']) cpSync(packagePath(name), join(root, name), { recursive: true });
    for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
    vi.spyOn(console, 'log').mockImplementation(() => {});
    await writeLearned(root, { demo: true });

    const [registry, cases] = [loadRegistry([join(root, 'skills')], tools), await readProjectCases(root)];
    expect([...registry.problems, ...unknownSkills(registry, cases)]).toEqual([]);
    const texts = cases.filter(({ expect }) => expect.skills?.[0] === 'book_leave').map(({ text }) => text);
    expect(texts).toContain(heldOut);
    expect(cases.filter(({ id }) => id === 'en-109')).toMatchObject([{ expect: { skills: ['book_leave'] } }]);

    const download = await olive.get('/api/learned.tgz').responseType('blob').expect(200);
    writeFileSync(join(root, 'learned.tgz'), download.body);
    const inTarball = String(readTarball(join(root, 'learned.tgz')).get('learned/eval/learned.jsonl'));
    expect(inTarball).toBe(readFileSync(join(root, 'eval/learned.jsonl'), 'utf8'));
    expect(inTarball).not.toContain('asker');

    writeFileSync(join(root, 'skills/learned/book_leave/prompt.md'), 'Mine.');
    await expect(writeLearned(root, { demo: true })).rejects.toThrow('has edits');
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
});

describe('the gate', { timeout: 120_000 }, () => {
  it('refuses a draft that steals, shipped cases and labelled ones alike, and names them', async () => {
    const shipped = (await readProjectCases()).filter(({ expect }) => expect.skills?.length === 1).slice(0, 40);
    const copies = shipped.flatMap(({ text }) => [`${text} today`, `hi, ${text}`]);
    await label(copies[0], shipped[0].expect.skills);
    const path = await fileSkill('greedy', copies);
    const message = await refusal(approve(olive, path), 400);
    expect(message).toMatch(/Routing accuracy: .* where the mark is/);
    expect(message).toMatch(/“.+”: \w+ → .*greedy/);
    expect(message).toContain('Remove the examples and trigger words');

    const { figures, moved } = (await olive.post(`${path}/evaluation`).expect(200)).body;
    expect(figures).toContainEqual(expect.objectContaining({ set: 'labelled', passed: false }));
    const claims = moved.map(({ id }) => id);
    await approve(olive, path, { claims, rollout: 'shadow' }).expect(400);
    await olive.get('/api/skills/greedy').expect(404);
    expect((await read(path)).draft.status).toBe('open');
  });

  it('refuses a card with an error, or with the name of another skill', async () => {
    const path = await fileSkill('order_cake', ['a cake for the party']);
    await edit(olive, path, 'skill.yaml', (card) => card.replace('order_cake', 'cancel_ticket'));
    expect(await refusal(approve(olive, path), 400)).toContain(
      'skill.yaml:1: name: cancel_ticket is the name of another',
    );
    await edit(olive, path, 'skill.yaml', () => 'name: [');
    expect(await refusal(approve(olive, path), 400)).toContain('skill.yaml:1');
    expect((await edit(olive, path, 'examples.yaml', () => 'en: [')).status).toBe(400);
    expect((await edit(olive, path, '../run.sh', () => 'true')).status).toBe(400);
  });

  it('refuses a card that loads but fails as it runs', async () => {
    const path = await fileSkill('order_flowers', []);
    await edit(olive, path, 'skill.yaml', (card) =>
      card.replace('I filed', () => '${string(1 / (size(steps.ticket.key) - 7))}'),
    );
    expect(await refusal(approve(olive, path), 400)).toContain('fails as it runs');
  });

  it('lints examples at their lines, holds them to no worse than now, and puts them in shadow', async () => {
    const additions = {
      examples: { en: ['light a fire under IT-1000', 'how do I request annual leave'], zh: [] },
      vocabulary: [],
    };
    const path = await file({
      kind: 'examples',
      skill: 'remind_ticket_assignee',
      title: { en: '', zh: '' },
      additions,
    });
    const { findings, diff, permissions } = (await olive.post(`${path}/lint`).expect(200)).body;
    expect(findings).toMatchObject([{ severity: 'error', file: 'learned.yaml', line: 3 }]);
    expect({ diff, permissions }).toMatchObject({ diff: [{ path: 'learned.yaml' }], permissions: [] });

    await edit(
      olive,
      path,
      'learned.yaml',
      (text) => `\uFEFF${text.replace(/.*annual.*\n/, '').replaceAll('\n', '\r\n')}`,
    );
    await label('good morning', ['cancel_ticket']);
    const { figures } = (await olive.post(`${path}/evaluation`).expect(200)).body;
    expect(figures).toContainEqual(expect.objectContaining({ set: 'labelled', before: 75, mark: 75, passed: true }));
    expect((await approve(olive, path).expect(200)).body.draft.decision.rollout).toBe('shadow');
    expect((await read('/api/skills/remind_ticket_assignee')).trial.stage).toBe('shadow');
  });
});

describe('an article', { timeout: 60_000 }, () => {
  it('is published only once it is written, in the languages that are', async () => {
    const path = await fileArticle('signing');
    expect(await refusal(approve(olive, path), 400)).toContain('only an outline');
    await edit(olive, path, 'en.md', (text) => text.replace('1. …', '1. Choose Sign.'));
    expect(await refusal(approve(olive, path), 400)).toContain('en.md:5: is left from the outline');
    await edit(olive, path, 'en.md', () => '# Sign a PDF\n\nChoose Sign.');
    const { slug } = (await approve(olive, path).expect(200)).body.draft.decision;
    const source = await read(`/api/articles/${slug}/source`);
    expect([source.en, source.zh]).toEqual([{ title: 'Sign a PDF', body: 'Choose Sign.' }, undefined]);
  });

  it('is neither approved nor overwritten by someone who has not read the last edit', async () => {
    const path = await fileArticle('stamping');
    const { revision } = (await read(path)).draft;
    const saved = await edit(olive, path, 'en.md', () => '# Stamp a PDF\n\nChoose Stamp.');
    expect(await refusal(approve(omar, path, { revision }), 409)).toContain(olive.person.name);
    await approve(omar, path).expect(409);
    await omar.patch(path, { revision, files: { 'en.md': '# Mine\n\nText' } }).expect(409);
    await approve(omar, path, { revision: saved.body.draft.revision }).expect(200);
  });

  it('gets one of two opposite verdicts', async () => {
    const path = await fileArticle('folding');
    await edit(olive, path, 'en.md', () => '# Fold a PDF\n\nPrint it first.');
    const [yes, no] = await Promise.all([
      approve(olive, path),
      omar.post(path, { verdict: 'reject', reason: 'Silly' }),
    ]);
    expect([yes.status, no.status].sort()).toEqual([200, 409]);
    await olive.get('/api/articles/fold-a-pdf').expect(yes.ok ? 200 : 404);
    expect((await read(path)).draft.decision.reason).toBe(no.ok ? 'Silly' : undefined);
  });
});

it('makes any message a masked case, which can be labelled again and removed', async () => {
  const asker = await server.signIn();
  await asker.say('what is the capital of Peru? reply to zed@example.org');
  const [archived] = (await read('/api/archive?tag=no_skill')).requests;
  const { _id: turn } = await turnsOf(server.desk).findOne({ person: asker.person.id });
  expect(archived.id).toBe(turn);

  await olive.post('/api/cases', { turn, skills: ['no_such_skill'] }).expect(400);
  await olive.post('/api/cases', { turn: 'nobody:1', skills: [] }).expect(404);
  await olive.post('/api/cases', { turn, skills: ['list_tickets'] }).expect(200);
  const { id, text } = (await olive.post('/api/cases', { turn, skills: [] }).expect(200)).body;
  expect(text).toBe('what is the capital of Peru? reply to [email]');
  const stored = () => reviewStore(server.desk).cases.find({ person: asker.person.id }).toArray();
  expect(await stored()).toMatchObject([{ skills: [] }]);
  expect((await read('/api/archive?tag=no_skill')).requests[0].labelled).toEqual([]);

  await server.stranger().delete(`/api/cases/${id}`).auth(olive.token, { type: 'bearer' }).expect(200);
  expect(await stored()).toEqual([]);
}, 60_000);
