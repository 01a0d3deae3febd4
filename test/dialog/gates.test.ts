// The promises that hold for every skill: a yes covers one call, once, and a turn happens exactly once.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { solveTicket } from '../../server/desk/tickets/commands.ts';
import { listTickets } from '../../server/desk/tickets/list.ts';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { chatOf } from '../support/chat.ts';
import { monday, openTestDesk } from '../support/desk.ts';

const understanding = await loadUnderstanding({ encoderDir: 'off' });
const test = await openTestDesk();
/** Another server on the same database, or the same one after a restart. */
const startServer = () => createAssistant({ desk: test.desk, understanding, log: createLogger('silent') });

beforeEach(() => test.setTime(monday));
afterAll(() => Promise.all([test.desk.connection.close(), understanding.close()]));

async function someone(role = 'employee') {
  const [actor, server] = await Promise.all([test.hire(role), startServer()]);
  const { key } = await test.raise(actor);
  const stored = (name, filter) => test.desk.connection.collection(name).find(filter).toArray();
  return {
    ...chatOf(server, actor),
    actor,
    server,
    key,
    ticket: (which = key) => getTicketDetail(test.desk, actor, which),
    total: async () => (await listTickets(test.desk, actor, { scope: 'mine' })).total,
    turns: () => stored('turns', { person: actor.person.id }),
    audit: () => stored('audit', { 'actor.id': actor.person.id, 'origin.channel': 'chat' }),
  };
}

const fault = { description: 'My mouse is dead', fault_type: 'hardware' };

describe('a confirmation', () => {
  it('changes nothing until it is answered, and survives a restart', async () => {
    const me = await someone();
    const [{ dialog, quote }] = await me.say(`cancel ${me.key}`);
    expect(quote).toBe(`cancel ${me.key}`);
    expect((await me.ticket()).status).toBe('new');
    const events = await chatOf(await startServer(), me.actor).confirm(dialog);
    expect(events).toMatchObject([{ status: 'ok', ticket: me.key, closes: [dialog] }]);
    expect((await me.ticket()).status).toBe('cancelled');
    expect(await me.audit()).toMatchObject([{ outcome: 'done', origin: { skill: 'cancel_ticket', quote } }]);
  });

  it('runs once when it is sent three times at once through two servers', async () => {
    const me = await someone();
    const elsewhere = chatOf(await startServer(), me.actor);
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    const answers = await Promise.all([me.confirm(dialog), elsewhere.confirm(dialog), me.confirm(dialog)]);
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
    expect(await me.total()).toBe(2);
  });

  it('gives a late press the answer of the typed yes', async () => {
    const me = await someone();
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    const [result] = await me.say('yes');
    expect(await me.confirm(dialog)).toContainEqual(result);
    expect(await me.total()).toBe(2);
  });

  it('cannot be confirmed after it was cancelled', async () => {
    const me = await someone();
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    await me.cancel(dialog);
    expect(await me.confirm(dialog)).toMatchObject([{ status: 'cancelled' }]);
    expect(await me.total()).toBe(1);
  });

  it('expires', async () => {
    const me = await someone();
    const [{ dialog, expiresAt }] = await me.say(`cancel ${me.key}`);
    test.setTime(expiresAt);
    await expect(me.confirm(dialog)).rejects.toThrow('expired');
    expect(await me.say('yes')).toMatchObject([{ type: 'reply' }]);
    expect((await me.ticket()).status).toBe('new');
  });

  it('cannot be answered by someone else', async () => {
    const [me, other] = [await someone(), await someone('operator')];
    const [{ dialog }] = await me.say(`cancel ${me.key}`);
    await expect(other.confirm(dialog)).rejects.toMatchObject({ code: 'not_found' });
  });

  it('is not answered by a yes that was typed before it appeared', async () => {
    const me = await someone();
    await me.say('hello');
    const [, afterYes] = await Promise.all([me.say(`cancel ${me.key}`), me.say('yes')]);
    expect(afterYes).toMatchObject([{ type: 'confirmation' }]);
    expect((await me.ticket()).status).toBe('new');
  });

  it('checks the ticket again when it runs, and audits the refusal', async () => {
    const me = await someone();
    const [{ dialog }] = await me.say(`cancel ${me.key}`);
    await test.run(me.actor, solveTicket, { key: me.key });
    expect(await me.confirm(dialog)).toMatchObject([{ status: 'refused', closes: [dialog] }]);
    expect(await me.audit()).toMatchObject([{ outcome: 'refused', action: 'cancel_ticket' }]);
  });

  it('checks the role again when it runs', async () => {
    const [me, requester] = [await someone('handler'), await someone()];
    const [{ dialog }] = await me.press('notify_requester', { ticket_id: requester.key, message: 'Try now' });
    const demoted = chatOf(me.server, { person: { ...me.actor.person, role: 'employee' } });
    expect(await demoted.confirm(dialog)).toMatchObject([{ status: 'refused' }]);
    expect((await requester.ticket()).comments).toEqual([]);
  });

  it('runs with the edits made in it, and with the rest as shown', async () => {
    const me = await someone();
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    const [{ ticket }] = await me.confirm(dialog, { title: 'No mice work', impact: 'team' });
    expect(await me.ticket(ticket)).toMatchObject({
      title: 'No mice work',
      details: { impact: 'team' },
      priority: 'normal',
    });
  });

  it.each([
    { fault_type: 'gremlins' },
    { description: ' ' },
    { security: 'phishing' },
    { colour: 'red' },
    { title: 7 },
  ])('stays open after the bad edit %o', async (edit) => {
    const me = await someone();
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    await expect(me.confirm(dialog, edit)).rejects.toMatchObject({ code: 'invalid' });
    expect(await me.confirm(dialog)).toMatchObject([{ status: 'ok' }]);
  });

  it("refuses an edit to someone else's ticket", async () => {
    const [me, other] = [await someone(), await someone()];
    const [{ dialog }] = await me.say(`cancel ${me.key}`);
    expect(await me.confirm(dialog, { ticket_id: other.key })).toMatchObject([{ status: 'refused' }]);
    expect([(await me.ticket()).status, (await other.ticket()).status]).toEqual(['new', 'new']);
  });

  it("files an employee's edit to urgent at the inferred priority, and asks for the raise", async () => {
    const me = await someone();
    const [{ dialog }] = await me.press('create_incident_ticket', fault);
    const events = await me.confirm(dialog, { priority: 'urgent' });
    expect(events).toMatchObject([{ type: 'result', status: 'ok' }, { type: 'approval_requested' }]);
    expect((await me.ticket(events[0].ticket)).priority).toBe('normal');
  });
});

describe('a turn', () => {
  it('happens once for a message id, across a restart', async () => {
    const me = await someone();
    const [text, id] = [`add to ${me.key}: rebooted twice`, randomUUID()];
    const first = await me.say(text, id);
    await me.say('hello');
    expect(await chatOf(await startServer(), me.actor).say(text, id)).toEqual(first);
    expect((await me.ticket()).comments).toMatchObject([{ text: 'rebooted twice' }]);
  });

  it('keeps its place in order when two servers race', async () => {
    const me = await someone();
    const elsewhere = chatOf(await startServer(), me.actor);
    const texts = Array.from({ length: 12 }, (_, index) => `note ${index}`);
    await Promise.all(
      texts.map((comment, index) =>
        (index % 2 ? me : elsewhere).press('add_ticket_comment', { ticket_id: me.key, comment }),
      ),
    );
    const { events } = await me.server.page(me.actor.person, {});
    expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
    expect((await me.ticket()).comments.map(({ text }) => text).sort()).toEqual(texts.sort());
  });

  it('stores a password nowhere, and says so', async () => {
    const me = await someone();
    const events = await me.say(`add to ${me.key}: my password is Tr0ub4dor&3 and it fails`);
    expect(events).toMatchObject([{ type: 'notice' }, { status: 'ok' }]);
    expect(JSON.stringify([await me.turns(), await me.audit(), await me.ticket()])).not.toContain('Tr0ub4dor');
  });

  it('leaves a state of bounded size, however long the conversation', async () => {
    const me = await someone();
    for (let index = 0; index < 30; index++) {
      await me.press('create_incident_ticket', { ...fault, description: `${index} ${'log line\n'.repeat(400)}` });
      await me.say(`my monitor number ${index} is broken`);
    }
    const sizes = (await me.turns()).sort((a, b) => a.seq - b.seq).map(({ state }) => JSON.stringify(state).length);
    expect(sizes.at(-1)).toBeLessThan(sizes[19] * 1.1);
  });

  it('is paged in both directions without a gap', async () => {
    const me = await someone();
    for (let index = 0; index < 60; index++) await me.say('hi');
    const { person } = me.actor;
    const latest = await me.server.page(person, { latest: true });
    const earlier = await me.server.page(person, { before: latest.events[0].seq });
    expect([latest.more, earlier.more]).toEqual([true, false]);
    expect([...earlier.events, ...latest.events].map(({ seq }) => seq)).toEqual(
      Array.from({ length: 120 }, (_, i) => i + 1),
    );
    expect((await me.server.page(person, { after: 117 })).events.map(({ seq }) => seq)).toEqual([118, 119, 120]);
  });
});

it('in any order of words and presses, acts only on a yes to an open dialog, and never twice', async () => {
  const lines = [
    ...['my laptop is broken', 'I need a new monitor', 'I need access to Figma', 'cancel KEY', 'close it', 'any news?'],
    ...['yes', 'yes', 'no', 'never mind', 'why?', 'skip', 'make it urgent', 'for the audit', 'the second', '2'],
    ...['show my tickets', '我的键盘坏了', '算了', '确认', 'purple monkey dishwasher', 'talk to a person'],
  ];
  const move = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...lines) }, { weight: 1, arbitrary: fc.nat(5) });
  let done = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 8, maxLength: 16 }), async (moves) => {
      const me = await someone();
      const dialogs = [];
      const closed = new Set();
      for (const step of moves) {
        const pressed = typeof step === 'number' ? dialogs[step % dialogs.length] : undefined;
        if (typeof step === 'number' && !pressed) continue;
        const before = (await me.audit()).length;
        const open = dialogs.filter((dialog) => !closed.has(dialog));
        const events = await (pressed ? me.confirm(pressed).catch(() => []) : me.say(step.replace('KEY', me.key)));

        const acts = (await me.audit())
          .slice(before)
          .filter(({ outcome, origin }) => outcome !== 'refused' && understanding.registry.find(origin.skill)?.confirm);
        const saidYes = pressed ? open.includes(pressed) : ['yes', '确认'].includes(step) && open.length > 0;
        expect(acts.length).toBeLessThanOrEqual(saidYes ? 1 : 0);
        done += acts.length;
        for (const event of events) {
          for (const dialog of event.closes ?? []) closed.add(dialog);
          if (event.type === 'confirmation' && !dialogs.includes(event.dialog)) dialogs.push(event.dialog);
        }
      }
    }),
    { seed: 2027, numRuns: 25 },
  );
  expect(done).toBeGreaterThan(5);
});
