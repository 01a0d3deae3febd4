import { once } from 'node:events';
import { createServer } from 'node:http';

import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';

import { mostTurns, openChat } from '../../server/api/chat.ts';
import { listen } from '../../server/api/listen.ts';
import { largestBacklog, limitBacklog } from '../../server/api/live/backlog.ts';
import { openTab } from '../support/server.ts';

/** Its turns last until `finish` is called. */
function stalledChat() {
  let finish = () => {};
  const turn = new Promise<[]>((resolve) => (finish = () => resolve([])));
  const chat = openChat({ send: () => turn, answer: () => turn }, 1_000);
  return { chat, finish, send: (id: string) => chat.send({ id }, { id: '1', text: 'hello' }) };
}

const refusal = (words: string) => ({ code: 'unavailable', message: expect.stringContaining(words) });

test("one person's flood is refused while others are served, and only until it has been answered", async () => {
  const { finish, send } = stalledChat();
  const flood = Array.from({ length: mostTurns.forPerson }, () => send('ada'));
  await expect(send('ada')).rejects.toMatchObject(refusal('earlier messages'));
  const other = send('sam');
  finish();
  await Promise.all([...flood, other]);
  expect(await send('ada')).toEqual({ events: [] });
});

test('a full server sheds turns, and finishes those that it has taken before it closes', async () => {
  const { chat, finish, send } = stalledChat();
  const turns = Array.from({ length: mostTurns.onServer }, (_, person) => send(`${person}`));
  await expect(send('ada')).rejects.toMatchObject(refusal('too busy'));
  const closed = chat.close();
  finish();
  await closed;
  expect(chat.countInProgress()).toBe(0);
  expect(await Promise.all(turns)).toHaveLength(mostTurns.onServer);
});

test('a client that reads keeps its socket however much it is sent, and one that stops reading loses it', async () => {
  const http = createServer();
  const io = new Server(http);
  onTestFinished(() => io.close());
  const connected = once(io, 'connection');
  const { socket } = await openTab(await listen(http, '127.0.0.1', 0), {});
  onTestFinished(() => void socket.io.engine.transport.ws?.terminate());
  const [tab] = await connected;
  limitBacklog(tab.conn);
  const tenth = 'x'.repeat(largestBacklog / 10);

  for (let sent = 0; sent < 12; sent++) {
    tab.emit('news', tenth);
    await new Promise((resolve) => socket.once('news', resolve));
  }
  expect(tab.connected).toBe(true);

  socket.io.engine.transport.ws.pause();
  for (let sent = 0; sent < 100 && tab.connected; sent++) {
    tab.emit('news', tenth);
    await new Promise(setImmediate);
  }
  expect(tab.connected).toBe(false);
});
