import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { commit } from '../../server/desk/commit.ts';
import { openFile } from '../../server/desk/files.ts';
import {
  fileFromHandoff,
  getHandoff,
  handBack,
  joinHandoff,
  listHandoffs,
  sayInHandoff,
} from '../../server/desk/handoffs/answering.ts';
import { getOwnHandoff, leaveHandoff } from '../../server/desk/handoffs/asking.ts';
import { settleLapses } from '../../server/desk/handoffs/lapses.ts';
import { reportPresence } from '../../server/desk/handoffs/presence.ts';
import { getTicketDetail } from '../../server/desk/tickets/queries.ts';
import { createAssistant } from '../../server/dialog/assistant.ts';
import { loadUnderstanding } from '../../server/dialog/understanding.ts';
import { createLogger } from '../../server/platform/log.ts';
import { readSettings } from '../../server/platform/settings.ts';
import { chatOf } from '../support/chat.ts';
import { monday, openTestDesk } from '../support/desk.ts';

const { desk, run, hire, raise, upload, setTime } = await openTestDesk();
const understanding = await loadUnderstanding(readSettings({ ENCODER_DIR: 'off' }));
const start = () => createAssistant({ desk, understanding, log: createLogger('error') });
const assistant = await start();
afterAll(async () => {
  await assistant.close();
  await understanding.close();
  await desk.connection.close();
});

const [sam, kim] = [await hire('handler', { name: 'Sam' }), await hire('handler', { name: 'Kim' })];
const wait = (minutes) => setTime(new Date(desk.clock().getTime() + minutes * 60_000).toISOString());
const switchOn = (handler) => reportPresence(desk, handler, { available: true });
const ticketsOf = ({ person }) => desk.models.tickets.countDocuments({ 'requester.id': person.id });
const gibberish = 'what is the capital of Peru?';

beforeEach(async () => {
  setTime(monday);
  await Promise.all([desk.models.handoffs.deleteMany(), desk.models.presence.deleteMany()]);
});

async function newcomer(traits = {}) {
  const emma = await hire('employee', { name: 'Emma', ...traits });
  async function notices() {
    await assistant.deliverNotices();
    return (await assistant.page(emma.person, {})).events.filter(({ type }) => type === 'notice');
  }
  return { emma, notices, ...chatOf(assistant, emma) };
}

async function waiting() {
  await switchOn(sam);
  const asker = await newcomer();
  await asker.say('I want to talk to a person');
  const { id } = (await listHandoffs(desk, sam)).at(-1);
  const texts = async () => (await getHandoff(desk, sam, id)).transcript.map(({ text }) => text);
  return { ...asker, id, texts };
}

async function talking() {
  const asker = await waiting();
  await run(sam, joinHandoff, { id: asker.id });
  await run(sam, sayInHandoff, { id: asker.id, text: 'What happened?' });
  return asker;
}

describe('with nobody available', () => {
  it('files a ticket with the conversation, and says when to expect an answer', async () => {
    const { emma, say, press } = await newcomer();
    await say('hello');
    const [result] = await press('escalate_to_human', { reason: 'My badge is odd' });
    const ticket = await getTicketDetail(desk, sam, result.ticket);
    expect(ticket).toMatchObject({ title: 'My badge is odd', requester: { email: emma.person.email } });
    expect(ticket.conversation[0]).toMatchObject({ from: 'person', text: 'hello' });
    expect(result.text).toContain(`by Mon 15 Mar, ${ticket.respondBy.slice(11, 16)}`);
    expect(await listHandoffs(desk, sam)).toEqual([]);
  });

  it('files no second ticket for asking again, unless it is about something else', async () => {
    const { emma, say } = await newcomer();
    const [first] = await say('转人工');
    expect(await say('转人工')).toMatchObject([{ ticket: first.ticket }]);
    await say(gibberish);
    await say('转人工');
    const [third] = await say('I want to talk to a person about my docking station');
    expect(third.data.ticket.title).toContain('docking station');
    expect(await ticketsOf(emma)).toBe(3);
  });

  it('counts neither the asker nor a handler whose pages are closed', async () => {
    await switchOn(sam);
    expect((await chatOf(assistant, sam).say('talk to a person'))[0].ticket).toBeDefined();
    wait(3);
    expect((await (await newcomer()).say('talk to a person'))[0].ticket).toBeDefined();
    expect(await reportPresence(desk, sam, {})).toMatchObject({ available: true });
    wait(60);
    expect(await reportPresence(desk, sam, {})).toMatchObject({ available: false });
  });
});

describe('in the queue', () => {
  it('gives each person one place', async () => {
    await waiting();
    const { say } = await waiting();
    expect(await say('talk to a person')).toMatchObject([{ data: { position: 2 } }]);
    expect(await listHandoffs(desk, sam)).toHaveLength(2);
  });

  it('shows the current conversation alone, and only to staff', async () => {
    const { emma, say } = await newcomer();
    await say('good morning');
    wait(31);
    await switchOn(sam);
    await say('hello');
    await say('talk to a person');
    const [{ id }] = await listHandoffs(desk, sam);
    const { transcript } = await getHandoff(desk, sam, id);
    expect(transcript.map(({ from }) => from)).toEqual(['person', 'assistant', 'person']);
    expect(transcript[0].text).toBe('hello');
    await expect(getHandoff(desk, emma, id)).rejects.toMatchObject({ code: 'forbidden' });
  });

  it('keeps working, and passes on what it cannot place with one reply', async () => {
    const { emma, say, texts } = await waiting();
    const { key } = await raise(emma);
    const [status] = await say(`any news on ${key}?`);
    expect(status).toMatchObject({ skill: 'query_ticket_status', status: 'ok' });
    expect(await say(gibberish)).toMatchObject([{ type: 'reply', text: expect.stringContaining('added that') }]);
    expect((await texts()).slice(1)).toEqual([`any news on ${key}?`, status.headline, gibberish]);
  });

  it.each(['never mind', '算了'])('is left by “%s”, which an open question takes first', async (words) => {
    const { emma, say, press } = await waiting();
    await press('create_asset_ticket');
    expect(await say(words)).toMatchObject([{ status: 'cancelled' }]);
    expect(await getOwnHandoff(desk, emma)).toMatchObject({ status: 'waiting' });
    expect(await say(words)).toMatchObject([{ type: 'reply' }]);
    wait(4);
    await settleLapses(desk);
    expect([await getOwnHandoff(desk, emma), await ticketsOf(emma)]).toEqual([null, 0]);
  });

  it('lets one of two racing handlers join, and tells the other who did', async () => {
    const { id, emma } = await waiting();
    const tries = await Promise.allSettled([sam, kim].map((handler) => run(handler, joinHandoff, { id })));
    const { handler } = await getOwnHandoff(desk, emma);
    expect(tries.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'conflict', message: `${handler.name} is already talking with Emma.` } },
    ]);
  });

  it('becomes one ticket after three minutes, however many servers notice', async () => {
    const { emma, say, notices } = await waiting();
    await say(gibberish);
    wait(2.9);
    await settleLapses(desk);
    expect(await ticketsOf(emma)).toBe(0);
    wait(0.1);
    await Promise.all([settleLapses(desk), settleLapses(desk), settleLapses(desk)]);
    const [notice, ...others] = await notices();
    expect([await ticketsOf(emma), others]).toEqual([1, []]);
    expect(notice.text).toContain('Expect an answer by Mon 15 Mar');
    expect(await getTicketDetail(desk, emma, notice.ticket)).toMatchObject({ title: gibberish });
    expect(await say('any news?')).toMatchObject([{ skill: 'query_ticket_status', ticket: notice.ticket }]);
  });

  it('ends in a ticket or a join, never both', async () => {
    const late = await waiting();
    wait(3);
    const joining = await joinHandoff(desk, sam, { id: late.id });
    await settleLapses(desk);
    await expect(commit(desk, [joining])).rejects.toThrow('has changed');
    expect(await ticketsOf(late.emma)).toBe(1);

    const { id, emma } = await waiting();
    wait(3);
    const [join] = await Promise.allSettled([run(sam, joinHandoff, { id }), settleLapses(desk)]);
    expect(await ticketsOf(emma)).toBe(join.status === 'fulfilled' ? 0 : 1);
  });
});

describe('with a handler', () => {
  it('stays quiet from the join, before its notice arrives, after a restart and after a long pause', async () => {
    const { emma, id, say, texts } = await waiting();
    await run(sam, joinHandoff, { id });
    expect(await say('show my tickets')).toEqual([]);
    wait(45);
    const restarted = await start();
    expect(await chatOf(restarted, emma).say('never mind')).toEqual([]);
    await restarted.close();
    expect((await texts()).slice(1)).toEqual(['show my tickets', 'never mind']);
  });

  it('passes files on, to staff and to the ticket that the handler files once', async () => {
    const { emma, id } = await talking();
    const [sent, kept] = [await upload(emma, 'sent.log'), await upload(emma, 'kept.log')];
    await assistant.send(emma.person, { id: randomUUID(), text: '', files: [sent.id] });
    expect((await openFile(desk, sam, sent.id)).file.name).toBe('sent.log');
    await expect(openFile(desk, sam, kept.id)).rejects.toMatchObject({ code: 'not_found' });
    await expect(openFile(desk, await hire('employee'), sent.id)).rejects.toMatchObject({ code: 'not_found' });

    const filings = await Promise.all([1, 2].map(() => run(sam, fileFromHandoff, { id, title: 'Disk full' })));
    expect([filings[1].ticket, await ticketsOf(emma)]).toEqual([filings[0].ticket, 1]);
    const detail = await getTicketDetail(desk, emma, filings[0].ticket);
    expect(detail).toMatchObject({ files: [{ name: 'sent.log' }], typist: { email: emma.person.email } });
    expect(detail.conversation).toContainEqual(expect.objectContaining({ from: 'person' }));
  });

  it('never takes a yes to the handler for an earlier confirmation', async () => {
    const { emma, id, say, press, notices } = await waiting();
    await press('file_general_request', { description: 'A new chair' });
    await run(sam, joinHandoff, { id });
    await run(sam, handBack, { id, text: 'Is that all?' });
    await notices();
    await say('yes');
    expect(await ticketsOf(emma)).toBe(0);
  });

  it('answers for itself the day after, with no new escalation, and stops asking the desk', async () => {
    const { emma, id, say, notices } = await talking();
    const { key } = await raise(emma);
    await run(sam, handBack, { id, text: 'All done' });
    expect((await notices()).map(({ from }) => from?.name)).toEqual([undefined, 'Sam', 'Sam', undefined]);
    wait(24 * 60);
    expect(await say(`any news on ${key}?`)).toMatchObject([{ skill: 'query_ticket_status', status: 'ok' }]);
    expect(await desk.models.handoffs.countDocuments()).toBe(1);
    expect(await desk.models.outbox.countDocuments({ 'recipient.id': emma.person.id, mail: true })).toBe(0);

    const asking = vi.spyOn(desk.models.handoffs, 'findOne');
    await say('show my tickets');
    expect(asking).not.toHaveBeenCalled();
    asking.mockRestore();
  });

  it('lets the person leave, and refuses the handler’s later words', async () => {
    const { emma, id, say } = await talking();
    await run(emma, leaveHandoff, {});
    await expect(run(sam, sayInHandoff, { id, text: 'Hello?' })).rejects.toMatchObject({ code: 'conflict' });
    expect(await say('hello')).toMatchObject([{ type: 'reply' }]);
  });

  it('goes back to the queue when the handler’s pages close, or to a ticket if nobody else is there', async () => {
    const { emma, id, notices } = await talking();
    wait(2);
    await switchOn(kim);
    await settleLapses(desk);
    expect(await getOwnHandoff(desk, emma)).toEqual({ status: 'waiting', handler: null });

    await run(kim, joinHandoff, { id });
    wait(2);
    await settleLapses(desk);
    expect((await notices()).at(-1)).toMatchObject({
      text: expect.stringContaining('Kim'),
      ticket: expect.any(String),
    });
  });

  it.each([
    { words: 'are you there?', minutes: 5, ending: 'unanswered', tickets: 1 },
    { words: 'thanks', minutes: 20, ending: 'idle', tickets: 0 },
  ])('ends $minutes silent minutes after “$words”', async ({ words, minutes, ending, tickets }) => {
    const { emma, id, say } = await talking();
    await say(words);
    async function endingAfter(pause) {
      wait(pause);
      await switchOn(sam);
      await settleLapses(desk);
      return (await getHandoff(desk, sam, id)).ending;
    }
    expect([await endingAfter(minutes - 1), await endingAfter(1)]).toEqual([null, ending]);
    expect(await ticketsOf(emma)).toBe(tickets);
  });
});
