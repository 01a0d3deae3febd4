import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createConversation } from '../../../web/chat/conversation.ts';

const PAGE = 3;

/** Pages through a growing list of events, as `GET /api/chat/events` does. */
function storedEvents(count) {
  const events = [];
  const append = (body = {}) => events[events.push({ type: 'reply', text: '', ...body, seq: events.length + 1 }) - 1];
  while (events.length < count) append();

  async function page(query) {
    const [name, value] = query.split('=');
    const rest = name === 'after' ? events.slice(Number(value)) : events.slice(0, Number(value) - 1 || events.length);
    return { events: name === 'after' ? rest.slice(0, PAGE) : rest.slice(-PAGE), more: rest.length > PAGE };
  }
  return { events, append, page };
}

test('pushes that are lost, repeated or out of order end as the stored conversation', async () => {
  const pushes = fc.array(fc.nat(11), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(fc.nat(8), pushes, async (earlier, pushed) => {
      const server = storedEvents(earlier);
      const conversation = createConversation(server);
      await conversation.sync();
      const fresh = Array.from({ length: 12 }, () => server.append());

      for (const place of [...pushed, 11]) conversation.receive([fresh[place]]);

      await expect
        .poll(() => conversation.state().events, { interval: 1 })
        .toEqual(server.events.slice(Math.max(0, earlier - PAGE)));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a message whose acknowledgement is lost is retried under its id, and shown once', async () => {
  const server = storedEvents(0);
  const ids = [];
  async function send({ id, text }) {
    if (ids.push(id) > 1) return server.events;
    server.append({ type: 'user_message', id, text });
    throw new Error('lost');
  }
  const conversation = createConversation({ ...server, send });
  await conversation.sync();

  await conversation.send({ text: 'rebooted twice', files: [] });
  const [failed] = conversation.state().outbox;
  expect(failed.failure).toBeDefined();
  await conversation.retry(failed);

  expect(ids).toEqual([failed.id, failed.id]);
  expect(conversation.state()).toMatchObject({ outbox: [], events: [{ text: 'rebooted twice' }] });
});

test('a message that a reload interrupted is dropped if it did arrive, and offered again if not', async () => {
  const server = storedEvents(0);
  server.append({ type: 'user_message', id: 'arrived' });
  const conversation = createConversation(server, [{ id: 'arrived' }, { id: 'lost' }]);
  await conversation.sync();
  expect(conversation.state().outbox).toEqual([{ id: 'lost', failure: { error: null } }]);
});
