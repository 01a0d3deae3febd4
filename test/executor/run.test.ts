import Type from 'typebox';
import { afterAll, describe, expect, it } from 'vitest';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { tools } from '../../server/tools/tools.ts';
import { chatOf, scratchFolders } from '../support/chat.ts';
import { openTestDesk } from '../support/desk.ts';

const card = (name, body) => `name: ${name}
version: 1.0.0
title: { en: ${name}, zh: ${name} }
description: A test.
danger_level: medium
inputs:
  key: { type: ticket, required: true, ask: { en: Which?, zh: 哪张？ } }
permissions: { tools: [tickets.get, tickets.comment, tickets.history] }
${body}`;
const comment = (id) => `  - { id: ${id}, call: tickets.comment, args: { key: "\${inputs.key}", text: ${id} } }\n`;
const history = '  - { id: history, call: tickets.history, args: { key: "${inputs.key}" } }\n';
const reply = (text, more = '') => `output: { reply: { en: "${text}", zh: "${text}" }${more} }\n`;

const skillsDir = scratchFolders()({
  'own/twice/skill.yaml': card(
    'twice',
    `steps:\n${comment('one')}${comment('two')}${history}${reply('${size(steps.history)}')}`,
  ),
  'own/bad_reply/skill.yaml': card('bad_reply', `steps:\n${comment('one')}${reply('${steps.one.nothing}')}`),
  'own/bad_view/skill.yaml': card(
    'bad_view',
    `steps:\n${history}${reply('ok', ', view: ticket, data: { ticket: none }')}`,
  ),
});

const understanding = await loadUnderstanding({ skillsDir, encoderDir: 'off' });
const test = await openTestDesk();
afterAll(() => Promise.all([test.desk.connection.close(), understanding.close()]));

/** A chat in which each named tool fails so many times before it works. */
async function chatWith(failures = {}, replaced = {}) {
  const calls = [];
  const flaky = new Map(
    [...tools].map(([name, tool]) => {
      const run = async (...args) => {
        calls.push(name);
        if (calls.filter((call) => call === name).length <= (failures[name] ?? 0)) throw new Error('connection reset');
        return tool.run(...args);
      };
      return [name, { ...tool, run, ...replaced[name] }];
    }),
  );
  const actor = await test.hire('employee');
  const { key } = await test.raise(actor);
  const assistant = await createAssistant({
    desk: test.desk,
    understanding,
    log: createLogger('silent'),
    tools: flaky,
  });
  return {
    ...chatOf(assistant, actor),
    key,
    calls,
    comments: async () => (await getTicketDetail(test.desk, actor, key)).comments.map(({ text }) => text),
    trace: async () => (await test.desk.connection.collection('turns').findOne({ person: actor.person.id })).trace,
  };
}

describe('a tool that fails', () => {
  it('is tried twice more when it only reads, and the trace says so', async () => {
    const chat = await chatWith({ 'tickets.get': 2 });
    expect(await chat.press('query_ticket_status', { ticket_id: chat.key })).toMatchObject([{ status: 'ok' }]);
    expect((await chat.trace()).runs).toMatchObject([
      {
        skill: 'query_ticket_status',
        steps: [{ tool: 'tickets.get', args: { key: chat.key }, attempts: 3, outcome: 'ok' }],
      },
    ]);
  });

  it('is never tried again when it writes, and the person is offered a person', async () => {
    const chat = await chatWith({ 'tickets.comment': 1 });
    const [result] = await chat.press('add_ticket_comment', { ticket_id: chat.key, comment: 'hello' });
    expect(result).toMatchObject({ status: 'failed', actions: [{ skill: 'escalate_to_human' }] });
    expect(result.text).not.toContain('connection reset');
    expect(chat.calls).toEqual(['tickets.require', 'tickets.comment']);
    expect(await chat.comments()).toEqual([]);
  });

  it("leads to the card's fallback, with the same slots", async () => {
    const chat = await chatWith({ 'tickets.sla': 3 });
    expect(await chat.press('query_sla_deadline', { ticket_id: chat.key })).toMatchObject([
      { skill: 'query_sla_deadline', status: 'failed' },
      { skill: 'query_ticket_status', status: 'ok', ticket: chat.key },
    ]);
  });

  it('ends in a plain failure when the fallback fails too', async () => {
    const chat = await chatWith({ 'tickets.get': 99 });
    const events = await chat.press('query_sla_deadline', { ticket_id: chat.key });
    expect(events).toMatchObject([
      { status: 'failed' },
      { status: 'failed', actions: [{ skill: 'escalate_to_human' }] },
    ]);
    expect(chat.calls.filter((call) => call === 'tickets.get')).toHaveLength(6);
  });

  it('does not hold up a confirmation when it only feeds a note', async () => {
    const chat = await chatWith({ 'articles.search': 3 });
    const slots = { description: 'The mouse is dead', fault_type: 'hardware' };
    expect(await chat.press('create_incident_ticket', slots)).toMatchObject([{ type: 'confirmation' }]);
  });
});

it('does not retry a refusal', async () => {
  const chat = await chatWith();
  expect(await chat.press('query_ticket_status', { ticket_id: 'IT-999999' })).toMatchObject([{ status: 'refused' }]);
  expect(chat.calls).toEqual(['tickets.get']);
});

describe('validation', () => {
  it("fails a run whose tool's result has the wrong shape", async () => {
    const chat = await chatWith({}, { 'tickets.get': { output: Type.Object({ colour: Type.String() }) } });
    expect(await chat.press('query_ticket_status', { ticket_id: chat.key })).toMatchObject([{ status: 'failed' }]);
    expect((await chat.trace()).runs[0].error).toContain('colour is missing');
  });

  it('fails a run whose output does not fit its view', async () => {
    const chat = await chatWith();
    expect(await chat.press('bad_view', { key: chat.key })).toMatchObject([{ status: 'failed' }]);
  });

  it('writes nothing when the reply cannot be worded', async () => {
    const chat = await chatWith();
    expect(await chat.press('bad_reply', { key: chat.key })).toMatchObject([{ status: 'failed' }]);
    expect(await chat.comments()).toEqual([]);
  });

  it("leaves an expression in the person's own text alone", async () => {
    const chat = await chatWith();
    const [result] = await chat.press('add_ticket_comment', { ticket_id: chat.key, comment: '${me.email} $& ${1/0}' });
    expect(result.text).toContain('${me.email} $& ${1/0}');
    expect(await chat.comments()).toEqual(['${me.email} $& ${1/0}']);
  });
});

describe('a card with several writes', () => {
  it('lets each step see the last', async () => {
    const chat = await chatWith();
    expect(await chat.press('twice', { key: chat.key })).toMatchObject([{ status: 'ok', text: '3' }]);
    expect(await chat.comments()).toEqual(['one', 'two']);
  });

  it('says so when it stops part of the way through', async () => {
    const chat = await chatWith({ 'tickets.history': 3 });
    const [result] = await chat.press('twice', { key: chat.key });
    expect(result).toMatchObject({ status: 'failed', text: expect.stringContaining('earlier steps were saved') });
    expect(await chat.comments()).toEqual(['one', 'two']);
  });
});
