import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { removePerson } from '../../server/desk/accounts/removal.ts';
import { decideApproval, listApprovals } from '../../server/desk/approvals.ts';
import { run } from '../../server/desk/commit.ts';
import { outboxRow } from '../../server/desk/delivery/outbox.ts';
import { editTeam } from '../../server/desk/settings/teams.ts';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { OutcomeUnknown, Permanent } from '../../server/executor/errors-outside.ts';
import { rehearsal } from '../../server/executor/outside.ts';
import { replayRun } from '../../server/executor/replay.ts';
import { openLanguageModel } from '../../server/platform/llm.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { linkSkills } from '../../server/registry/links.ts';
import { loadRegistry } from '../../server/registry/load.ts';
import { tools } from '../../server/tools/tools.ts';
import { chatOf } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';
import { says, startScriptedModel } from '../support/scripted-model.ts';
import { both, comment, get, key, replying, skillOf, status } from './composed-pack.ts';

const builtIn = loadRegistry(['skills'], tools);
const [test, model] = await Promise.all([openTestDesk(), startScriptedModel()]);
const [handler, operator] = await Promise.all([test.hire('handler'), test.hire('operator')]);
afterEach(model.verify);
afterAll(() => Promise.all([test.desk.connection.close(), model.close()]));

const history = (id, more = {}) => ({ id, call: 'tickets.history', args: { key }, ...more });
const broken = () => Promise.reject(new Permanent('down', 'connection reset'));
const needing = (...names) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '^1.0.0'])) });

/** A person with a ticket, at a desk with these cards. `swapped` stands in for tools, and `plan` for the router. */
async function chatWith(cards, { swapped = {}, plan = [], hasModel = false } = {}) {
  const own = Object.entries(cards).map(([name, fields]) => skillOf(name, fields));
  const { skills, problems } = linkSkills([...builtIn.skills, ...own]);
  expect(problems).toEqual([]);
  const route = async () => ({ kind: 'plan', requests: plan, stage: 'rules', sure: true, candidates: [] });
  const understanding = {
    registry: builtIn.copy({ skills }),
    router: { route },
    model: hasModel ? openLanguageModel(readSettings({ ...model.env, OPENAI_DEADLINE_MS: '30000' }).openai) : undefined,
  };
  const [calls, lines] = [[], []];
  const around = (call, proceed) => {
    calls.push(call.name);
    return swapped[call.name] ? swapped[call.name](call, proceed) : proceed();
  };
  const log = pino({}, { write: (line) => lines.push(line) });
  const server = () => createAssistant({ desk: test.desk, understanding, log, outside: { ...rehearsal(), around } });
  const [actor, assistant] = await Promise.all([test.hire('employee'), server()]);
  const ticket = await test.raise(actor, { title: 'Printer jams' });
  const chat = chatOf(assistant, actor);
  const turns = () =>
    test.desk.connection.collection('turns').find({ person: actor.person.id }).sort({ seq: 1 }).toArray();
  return {
    ...chat,
    actor,
    assistant,
    server,
    understanding,
    calls,
    lines,
    turns,
    key: ticket.key,
    start: (name = 'card', slots = {}) => chat.press(name, { key: ticket.key, ...slots }),
    trace: async () => (await turns()).at(-1).trace,
    comments: async () => (await getTicketDetail(test.desk, actor, ticket.key)).comments.map(({ text }) => text),
  };
}

describe('steps', () => {
  it('run side by side in a parallel step', async () => {
    let release = () => {};
    const secondHasBegun = new Promise((resolve) => (release = resolve));
    const swapped = {
      'tickets.get': (_, proceed) => secondHasBegun.then(proceed),
      'tickets.history': (_, proceed) => proceed().finally(release),
    };
    const steps = [{ id: 'all', parallel: [get('ticket'), history('lines')] }];
    const chat = await chatWith(
      { card: { steps, ...replying('${steps.all.ticket.title} ${size(steps.lines)}') } },
      { swapped },
    );
    expect(await chat.start()).toMatchObject([{ status: 'ok', text: 'Printer jams 1' }]);
  });

  it('take the repair branch only when the check fails, and are checked again', async () => {
    const repair = [comment('nudge'), history('again')];
    const cardFor = (least) => ({
      steps: [history('lines', { check: `size(result) >= ${least}`, repair, otherwise: both('Too quiet.') })],
      budget: { calls_per_step: 3 },
      ...replying('${size(steps.lines)} ${steps.nudge != null}'),
    });
    const chat = await chatWith({ two: cardFor(2), nine: cardFor(9) });
    expect(await chat.start('two')).toMatchObject([{ text: '2 true' }]);
    expect((await chat.trace()).runs[0].steps).toMatchObject([
      { check: 'failed' },
      { phase: 'repair' },
      { phase: 'repair' },
    ]);
    expect(await chat.start('two')).toMatchObject([{ text: '2 false' }]);
    expect(await chat.start('nine')).toMatchObject([
      { status: 'refused', text: expect.stringContaining('Too quiet.') },
    ]);
  });

  it('repair a failure, but not a refusal or a write whose outcome is unknown', async () => {
    const card = { steps: [history('found', { repair: [get('instead')] })], ...replying('${steps.found.title}') };
    const unknown = { steps: [get('first'), comment('send', { repair: [history('instead')] }), history('last')] };
    const swapped = {
      'tickets.history': (call, proceed) => (call.args.key === 'IT-9' ? proceed() : broken()),
      'tickets.comment': () => Promise.reject(new OutcomeUnknown(both('send'))),
    };
    const chat = await chatWith({ card, unknown }, { swapped });
    expect(await chat.start()).toMatchObject([{ text: 'Printer jams' }]);
    expect(await chat.start('card', { key: 'IT-9' })).toMatchObject([{ status: 'refused' }]);
    expect((await chat.start('unknown'))[0].text).not.toMatch(/Nothing was changed|Not done: send/);
    expect(chat.calls.join()).toBe('tickets.history,tickets.get,tickets.history,tickets.get,tickets.comment');
  });

  it('say what was and was not done', async () => {
    const steps = [
      comment('first_note'),
      history('lines', { title: both('reading the history') }),
      comment('last_note'),
    ];
    const chat = await chatWith({ card: { steps } }, { swapped: { 'tickets.history': broken } });
    expect((await chat.start())[0].text).toContain('Done: first note. Not done: reading the history, last note.');
    expect(await chat.comments()).toEqual(['first_note']);
  });

  it('never claim that nothing changed after a write outside', async () => {
    const card = {
      confirm: true,
      permissions: { hosts: ['a.example'] },
      http: { send: { method: 'POST', url: 'https://a.example/' } },
      steps: [{ id: 'sent', call: 'http.send' }],
      fallback: 'list_tickets',
      ...replying('${steps.sent.body.missing}'),
    };
    const chat = await chatWith({ card });
    const events = await chat.confirm((await chat.start())[0].dialog);
    expect(events).toMatchObject([{ status: 'failed', text: expect.stringContaining('Done: sent.') }]);
  });
});

describe('a called skill', () => {
  const card = { ...needing('query_ticket_status'), permissions: {}, steps: [status('now')] };

  it('answers with its own tools and fields, and its record is drawn whole', async () => {
    const output = replying('${steps.now.data.ticket.title} ${has(steps.now.data.ticket.createdAt)}', {
      view: 'ticket',
      data: '${steps.now.data}',
    });
    const chat = await chatWith({ card: { ...card, ...output } });
    expect(await chat.start()).toMatchObject([
      { text: expect.stringContaining('Printer jams false'), data: { ticket: { createdAt: expect.any(String) } } },
    ]);
    expect((await chat.trace()).runs[0].steps[1]).toMatchObject({ within: 'now', permission: { effect: 'read' } });
  });

  it('keeps its roles and its preconditions', async () => {
    const calls = (name) => ({ ...needing(name), steps: [{ id: 'inner', when: 'true', skill: name, args: { key } }] });
    const preconditions = [{ call: 'tickets.get', args: { key }, check: 'false', otherwise: both('Not now.') }];
    const chat = await chatWith({
      staff: { roles: ['handler'], steps: [comment('a')] },
      picky: { preconditions, steps: [comment('b')] },
      via_staff: calls('staff'),
      via_picky: calls('picky'),
    });
    expect(await chat.start('via_staff')).toMatchObject([{ status: 'refused', text: expect.stringContaining('role') }]);
    expect(await chat.start('via_picky')).toMatchObject([{ status: 'refused', text: 'Not now.' }]);
    expect(await chat.comments()).toEqual([]);
  });

  it("is named in its caller's confirmation, and does not run once it has gained a gate", async () => {
    const steps = [{ id: 'inner', skill: 'inner', args: { key } }];
    const inner = { confirm: { destructive: true }, steps: [comment('done')] };
    const chat = await chatWith({ inner, card: { ...needing('inner'), confirm: true, steps } });
    const [asked] = await chat.start();
    expect(asked).toMatchObject({ danger: true, notes: [{ text: 'This includes: inner.' }] });
    chat.understanding.registry = chat.understanding.registry.with([skillOf('inner', { ...inner, approval: true })]);
    expect(await chat.confirm(asked.dialog)).toMatchObject([{ status: 'failed' }]);
    expect(await chat.comments()).toEqual([]);
  });

  it("still waits for the desk's approval", async () => {
    const steps = [{ id: 'raise', skill: 'update_ticket_priority', args: { ticket_id: key, priority: 'urgent' } }];
    const chat = await chatWith({ card: { ...needing('update_ticket_priority'), confirm: true, steps } });
    expect(await chat.confirm((await chat.start())[0].dialog)).toMatchObject([{ type: 'approval_requested' }]);
  });

  it('folds a request for it into its caller, unless that names another ticket', async () => {
    const plan = [];
    const chat = await chatWith({ card }, { plan });
    const other = await test.raise(chat.actor);
    const ran = async (first, second) => {
      plan.splice(0, 2, { skill: 'query_ticket_status', text: first }, { skill: 'card', text: second });
      return (await chat.say(`${first} and ${second}`)).map(({ skill }) => skill);
    };
    expect(await ran(`show ${chat.key}`, 'chase it')).toEqual(['card']);
    expect(await ran(`show ${other.key}`, `chase ${chat.key}`)).toEqual(['query_ticket_status', 'card']);
  });
});

it("runs the manual's composed card", async () => {
  const card = parse(/```yaml\n(.*?)```/s.exec(readFileSync('docs/steps.md', 'utf8'))[1]);
  const clock = { state: 'running', minutesLeft: 1 };
  const chat = await chatWith({ card }, { swapped: { 'tickets.sla': async () => ({ result: clock }) } });
  expect(await chat.press(card.name, { ticket_id: chat.key })).toMatchObject([{ status: 'ok', view: 'ticket' }]);
  clock.state = 'overdue';
  await chat.press(card.name, { ticket_id: chat.key });
  expect(await chat.comments()).toEqual(['This is overdue.']);
});

describe('a plan', () => {
  const showing = replying('shown', { view: 'ticket', data: { ticket: '${steps.ticket}' } });
  const failing = (fallback) => ({ steps: [history('lines')], fallback });
  const planOf = async (cards, ...skills) => {
    const plan = skills.map((skill) => ({ skill, text: 'it' }));
    const chat = await chatWith(cards, { plan, swapped: { 'tickets.history': broken } });
    return chat.say(`see to ${chat.key} in full`);
  };

  it('stops at a failure, and says what was and was not done', async () => {
    const events = await planOf({ first: showing, bad: failing(), last: {} }, 'first', 'bad', 'last');
    expect(events).toMatchObject([
      { status: 'ok' },
      { text: expect.stringMatching(/Done before that: first\..*left out “last”/) },
    ]);
  });

  it('changes course once, and not twice', async () => {
    const events = await planOf({ spare: showing, bad: failing('spare'), worse: failing('spare') }, 'bad', 'worse');
    expect(events.map(({ skill, status }) => `${skill} ${status}`)).toEqual(['bad failed', 'spare ok', 'worse failed']);
  });
});

describe('a budget', () => {
  it('of time ends a run with its partial result, and operators hear of the cause once', async () => {
    const slow = {
      budget: { seconds: 0.4 },
      steps: [get('ticket'), history('lines', { repair: [get('never')] })],
      ...replying('all', { partial: both('So far: ${steps.ticket.title}, ${steps.lines == null}.') }),
    };
    const ticket = { key: 'IT-1', title: 'Printer jams', status: 'new', priority: 'low' };
    const swapped = { 'tickets.get': async () => ({ result: ticket }), 'tickets.history': () => new Promise(() => {}) };
    const chat = await chatWith({ slow }, { swapped });
    const [[result]] = [await chat.start('slow'), await chat.start('slow')];
    expect(result.text).toContain(
      'took too long, so I stopped it. So far: Printer jams, true. Done: ticket. Not done: lines.',
    );
    const [first, second] = (await chat.turns()).map(({ trace }) => trace.runs[0]);
    expect(first).toMatchObject({ status: 'overrun', overrun: { limit: 'seconds', step: 'lines' } });
    expect(second.overrun).toEqual(first.overrun);
    expect(await test.desk.models.outbox.countDocuments({ 'text.en': new RegExp(first.overrun.fingerprint) })).toBe(1);
  });

  it('of calls counts repairs and not preconditions, and keeps what was written', async () => {
    const preconditions = [get('a'), get('b'), get('c')];
    const steps = [get('ticket', { check: 'false', repair: [comment('one'), comment('two')] })];
    const chat = await chatWith({ card: { preconditions, steps } });
    expect((await chat.start())[0].text).toMatch(/more steps than it is allowed.*is saved/);
    expect(await chat.comments()).toEqual(['one']);
    expect((await chat.trace()).runs[0].overrun).toMatchObject({ limit: 'calls', step: 'two' });
  });
});

describe('a sub-agent', () => {
  const skills = ['query_ticket_status', 'add_ticket_comment', 'notify_requester'];
  const steps = [{ id: 'work', agent: { goal: 'Look at ${inputs.key}, and add the note please hurry.', skills } }];
  const card = { ...needing(...skills), steps, fallback: 'list_tickets', ...replying('${steps.work.ran.join()}') };
  const picks = (skill, slots) => says({ requests: [{ skill, text: '', slots }], no_skill: null });
  const stops = says({ requests: [], no_skill: null });

  it('reads by itself, and writes only what the person confirms', async () => {
    const chat = await chatWith({ card }, { hasModel: true });
    const ticket_id = chat.key;
    model.will(
      picks('query_ticket_status', { ticket_id }),
      picks('add_ticket_comment', { ticket_id, comment: 'please hurry' }),
      stops,
    );
    const events = await chat.start();
    expect(events).toMatchObject([
      { skill: 'query_ticket_status', status: 'ok', view: 'ticket' },
      { skill: 'card', text: 'query_ticket_status' },
      { type: 'confirmation', slots: { ticket_id, comment: 'please hurry' } },
    ]);
    expect(JSON.stringify(model.requests)).not.toContain('Skill notify_requester');
    expect(await chat.comments()).toEqual([]);
    await chat.confirm(events[2].dialog);
    expect(await chat.comments()).toEqual(['please hurry']);
  });

  it('shows the person a sensitive answer, and not the model', async () => {
    const chat = await chatWith({ card: { ...card, sensitive: ['title'] } }, { hasModel: true });
    model.will(picks('query_ticket_status', { ticket_id: chat.key }), stops);
    expect(JSON.stringify(await chat.start())).toContain('Printer jams');
    expect(JSON.stringify(model.requests)).toContain('[redacted]');
    expect(JSON.stringify(model.requests)).not.toContain('Printer jams');
  });

  it('asks the model that its card names', async () => {
    const chat = await chatWith({ card: { ...card, model: 'tuned' } }, { hasModel: true });
    model.will(stops);
    await chat.start();
    expect(model.requests).toMatchObject([{ model: 'tuned' }]);
  });

  it("stays within its budget, and within the person's rights", async () => {
    const hidden = await test.raise(await test.hire('employee'));
    const goal = `Look at ${hidden.key}, IT-1 and IT-2.`;
    const chat = await chatWith(
      { card: { ...card, steps: [{ id: 'work', agent: { goal, skills: [skills[0]] } }] } },
      { hasModel: true },
    );
    model.will(...[hidden.key, 'IT-1', 'IT-2'].map((ticket_id) => picks(skills[0], { ticket_id })));
    expect((await chat.start()).map(({ status }) => status)).toEqual(['refused', 'refused', 'failed']);
    expect((await chat.trace()).runs[0].overrun.limit).toBe('calls');
  });

  it('says that it has no model, and goes to the fallback', async () => {
    const chat = await chatWith({ card });
    expect(await chat.start()).toMatchObject([
      { text: expect.stringContaining('needs a language model') },
      { skill: 'list_tickets' },
    ]);
  });
});

describe('a card with approval', () => {
  const inputs = { key: { type: 'ticket', required: true, ask: both('Which?') }, note: { type: 'text' } };
  const card = {
    inputs,
    confirm: true,
    approval: true,
    steps: [comment('do', { args: { key, text: '${inputs.note}' } })],
  };

  async function asked(options) {
    const chat = await chatWith({ card }, options);
    const [dialog] = await chat.start('card', { note: 'first thought' });
    expect(dialog.notes).toMatchObject([{ text: 'A handler must approve this.' }]);
    const [{ approval: id, ticket }] = await chat.confirm(dialog.dialog, { note: 'as confirmed' });
    const decide = async (verdict) => {
      await run(test.desk, handler, decideApproval, { id, verdict });
      const servers = [chat.assistant, await chat.server()];
      await Promise.all(servers.map((server) => server.deliverNotices()));
      return getTicketDetail(test.desk, handler, ticket);
    };
    return { chat, id, decide };
  }

  it('cannot be approved by the handler whom it names', async () => {
    const chat = await chatWith({ card: { ...card, inputs: { ...inputs, whom: { type: 'person' } } } });
    const [dialog] = await chat.start('card', { note: 'more rights', whom: handler.person.email });
    const [{ approval: id }] = await chat.confirm(dialog.dialog);
    const verdict = { id, verdict: 'reject' };
    await expect(run(test.desk, handler, decideApproval, verdict)).rejects.toMatchObject({ code: 'forbidden' });
    expect(await run(test.desk, operator, decideApproval, verdict)).toMatchObject({ status: 'rejected' });
  });

  it('runs once on two servers, after the verdict, on the confirmed values, and leaves an open dialog alone', async () => {
    const { chat, id, decide } = await asked();
    expect(await listApprovals(test.desk, operator)).toContainEqual(
      expect.objectContaining({ id, skill: 'card', slots: { key: chat.key, note: 'as confirmed' } }),
    );
    const [open] = await chat.press('cancel_ticket', { ticket_id: chat.key });
    expect(await chat.comments()).toEqual([]);
    expect(await decide('approve')).toMatchObject({ status: 'solved' });
    expect(await chat.comments()).toEqual(['as confirmed']);
    expect(await chat.confirm(open.dialog)).toMatchObject([{ status: 'ok' }]);
  });

  it('is taken up by another server when the first dies after the verdict', async () => {
    const life = new EventEmitter();
    const swapped = {
      'tickets.comment': () => {
        delete swapped['tickets.comment'];
        life.emit('stopped');
        return once(life, 'over').then(broken);
      },
    };
    const { chat, id } = await asked({ swapped });
    const { ticket } = await run(test.desk, handler, decideApproval, { id, verdict: 'approve' });
    const stuck = chat.assistant.deliverNotices();
    await once(life, 'stopped');
    // A server that had really died would not go on renewing this.
    await test.desk.connection.collection('leases').deleteOne({ _id: 'notices' });
    await (await chat.server()).deliverNotices();
    life.emit('over');
    await stuck;
    expect(await getTicketDetail(test.desk, handler, ticket)).toMatchObject({ status: 'solved' });
    expect(await chat.comments()).toEqual(['as confirmed']);
  });

  it("holds up nobody else's news while a step is slow", async () => {
    const life = new EventEmitter();
    const slow = (_, proceed) => {
      life.emit('waiting');
      return once(life, 'answered').then(proceed);
    };
    const { chat, id } = await asked({ swapped: { 'tickets.comment': slow } });
    await run(test.desk, handler, decideApproval, { id, verdict: 'approve' });
    const delivering = chat.assistant.deliverNotices();
    await once(life, 'waiting');
    const { _id } = await test.desk.models.outbox.create(outboxRow(handler.person, test.desk.clock(), both('News.')));
    const stateOfNews = async () => (await test.desk.models.outbox.findById(_id).lean()).state;
    await expect
      .poll(stateOfNews, { timeout: 10_000 })
      .toBe('sent')
      .finally(() => life.emit('answered'));
    await delivering;
    expect(await chat.comments()).toEqual(['as confirmed']);
  });

  it('never runs for someone who has been removed', async () => {
    const { chat, decide } = await asked();
    await test.run(operator, removePerson, { id: chat.actor.person.id });
    expect(await decide('approve')).toMatchObject({ status: 'new', comments: [{ internal: true }] });
    expect(await chat.comments()).toEqual([]);
  });

  it('never runs when rejected', async () => {
    const { chat, decide } = await asked();
    expect(await decide('reject')).toMatchObject({ status: 'cancelled' });
    expect(await chat.comments()).toEqual([]);
  });

  it('never runs on another version, and leaves its ticket to a handler', async () => {
    const { chat, decide } = await asked();
    chat.understanding.registry = chat.understanding.registry.with([skillOf('card', { ...card, version: '1.1.0' })]);
    expect(await decide('approve')).toMatchObject({ status: 'new', comments: [{ internal: true }] });
    expect(await chat.comments()).toEqual([]);
  });
});

it('foresees the approval that a called skill will wait for', async () => {
  const args = { ticket_id: key, priority: '${inputs.level}' };
  const chat = await chatWith({
    card: {
      ...needing('update_ticket_priority'),
      inputs: { key: { type: 'ticket', required: true, ask: both('Which?') }, level: { type: 'text' } },
      confirm: true,
      steps: [{ id: 'raise', skill: 'update_ticket_priority', args }],
    },
  });
  const notes = async (level) => (await chat.start('card', { level }))[0].notes.map(({ text }) => text);
  expect(await notes('urgent')).toContain('A handler must approve this.');
  expect(await notes('low')).not.toContain('A handler must approve this.');
});

describe('edits in a dialog that is answered by typing', () => {
  async function editing() {
    const chat = await chatWith({});
    const [{ dialog }] = await chat.press('update_ticket_priority', { ticket_id: chat.key, priority: 'high' });
    const say = (text, slots) => chat.assistant.send(chat.actor.person, { id: text, text, edits: { dialog, slots } });
    return { chat, dialog, say, ticket: () => getTicketDetail(test.desk, handler, chat.key) };
  }

  it('go with a yes', async () => {
    const { say, ticket } = await editing();
    await say('yes', { priority: 'low' });
    expect(await ticket()).toMatchObject({ priority: 'low' });
  });

  it('are not kept while the dialog stays open', async () => {
    const { chat, dialog, say, ticket } = await editing();
    await say('hold on', { priority: 'low' });
    await chat.confirm(dialog);
    expect(await ticket()).toMatchObject({ priority: 'high' });
  });

  it('stop a yes when they are bad, but not a no', async () => {
    const { say } = await editing();
    await expect(say('yes', { priority: 'purple' })).rejects.toMatchObject({ code: 'invalid' });
    expect((await say('no', { priority: 'purple' })).at(-1)).toMatchObject({ status: 'cancelled' });
  });
});

it('files a request for the team that a card names', async () => {
  await run(test.desk, operator, editTeam, { name: 'Facilities', aliases: [], categories: [] });
  const steps = [
    { id: 'filed', call: 'tickets.create', args: { kind: 'request', team: 'facilities', description: 'A desk' } },
  ];
  const chat = await chatWith({
    card: { confirm: true, permissions: { tools: ['tickets.create'] }, steps, ...replying('${steps.filed.team}') },
  });
  expect(await chat.confirm((await chat.start())[0].dialog)).toMatchObject([{ text: 'Facilities' }]);
});

describe('a trace', () => {
  it('holds only the listed fields, and shares its id with the log and the tool', async () => {
    let seen = '';
    const swapped = {
      'tickets.get': ({ context }, proceed) => proceed().finally(() => (seen = context.actor.origin.traceId)),
    };
    const permissions = { tools: ['tickets.get'], fields: ['key', 'requester.name'] };
    const chat = await chatWith({ card: { permissions, ...replying("${'title' in steps.ticket}") } }, { swapped });
    expect(await chat.start()).toMatchObject([{ text: 'false' }]);
    const { id, runs, milliseconds } = await chat.trace();
    expect(JSON.parse(runs[0].steps[0].saved)).toEqual({ key: chat.key, requester: { name: chat.actor.person.name } });
    expect(runs[0]).toMatchObject({
      inputHash: expect.any(String),
      slots: { key: { source: 'choice' } },
      validation: { input: 'passed', output: 'passed' },
      steps: [{ permission: { effect: 'read', fields: permissions.fields } }],
    });
    expect(Object.keys(milliseconds)).toEqual(['turn', 'recall', 'validation']);
    expect([seen, JSON.parse(chat.lines[0]).traceId]).toEqual([id, id]);
  });

  it('has no sensitive value, in any part of any turn or in the log', async () => {
    const inputs = {
      key: { type: 'ticket', required: true, ask: both('Which?') },
      plate: { type: 'text', required: true, sensitive: true, ask: both('Plate?') },
    };
    const steps = [
      comment('loud', { args: { key, text: '${inputs.plate.upperAscii()}!' } }),
      history('lines'),
      get('ticket'),
      get('echo', { call: 'tickets.sla' }),
    ];
    const swapped = { 'tickets.sla': () => Promise.reject(new Error('no such car as zebra77')) };
    const plan = [];
    const chat = await chatWith({ card: { inputs, sensitive: ['title'], confirm: true, steps } }, { swapped, plan });
    plan.push({ skill: 'card', text: `permit on ${chat.key} for zebra77` });
    await chat.say(plan[0].text);
    const [dialog] = await chat.press('card', { plate: 'zebra77' });
    await chat.confirm(dialog.dialog);
    expect(await chat.comments()).toEqual(['ZEBRA77!']);
    const kept = JSON.stringify([(await chat.turns()).map(({ trace }) => trace), chat.lines]);
    expect(kept).toContain('no such car as [redacted]');
    expect(kept).not.toMatch(/zebra77|Printer jams/i);
  });

  it("has no sensitive value in a fallback's later turns", async () => {
    const asked = { key: { type: 'ticket', required: true, ask: both('Which?') }, plate: { type: 'text' } };
    const card = { inputs: { ...asked, plate: { type: 'text', sensitive: true } }, fallback: 'spare' };
    const spare = {
      inputs: asked,
      confirm: true,
      steps: [comment('note', { args: { key, text: '${inputs.plate}' } })],
    };
    const chat = await chatWith({ card, spare }, { swapped: { 'tickets.get': broken } });
    for (const answer of ['cancel', 'confirm']) {
      const { dialog } = (await chat.start('card', { plate: 'zebra77' })).at(-1);
      await chat.assistant.answer(chat.actor.person, { dialog, answer });
    }
    expect(await chat.comments()).toEqual(['zebra77']);
    expect(JSON.stringify((await chat.turns()).map(({ trace }) => trace))).not.toContain('zebra77');
  });

  it('leaves out a result that is too large', async () => {
    const swapped = { 'tickets.history': async () => ({ result: [{ at: 'now', summary: 'x'.repeat(200_000) }] }) };
    const chat = await chatWith({ card: { steps: [history('lines')] } }, { swapped });
    expect(await chat.start()).toMatchObject([{ status: 'ok' }]);
    expect((await chat.trace()).runs[0].steps[0].clipped).toBe(true);
    expect(JSON.stringify(await chat.trace()).length).toBeLessThan(2_000);
  });

  it('is replayed with no call and no write, on its own version or another', async () => {
    const steps = [comment('note'), { id: 'all', parallel: [status('now'), history('lines')] }];
    const card = { ...needing('query_ticket_status'), steps, ...replying('${steps.now.reply} ${size(steps.lines)}') };
    const chat = await chatWith({ card });
    const [{ text }] = await chat.start();
    const [saved] = (await chat.trace()).runs;
    const { registry } = chat.understanding;
    const replay = (skill) =>
      replayRun(saved, {
        skill,
        skills: registry,
        tools,
        desk: test.desk,
        person: chat.actor.person,
        at: test.desk.clock(),
      });

    expect(await replay(registry.find('card'))).toMatchObject({ reply: text, differences: [] });
    const changed = [comment('note', { args: { key, text: 'other' } }), comment('more')];
    expect((await replay(skillOf('card', { steps: changed }))).differences).toEqual(
      expect.arrayContaining([
        'note (tickets.comment) has other arguments',
        'more (tickets.comment) is new',
        'it ends as failed, not ok',
      ]),
    );
    expect(await chat.comments()).toEqual(['note']);
  });
});
