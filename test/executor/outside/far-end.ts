import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Heard {
  method?: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

type Answer = (heard: Heard, response: ServerResponse) => unknown;

/** Another system, on loopback. It keeps what it hears, and sends as JSON whatever `answer` returns. */
export async function openFarEnd() {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const heard = { method, headers, url: new URL(request.url ?? '', farEnd.url), body: await text(request) };
    farEnd.heard.push(heard);
    const reply = await answer(heard, response);
    if (reply === undefined || reply === response) return;
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  let answer: Answer = () => ({});
  const farEnd = {
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    heard: [] as Heard[],
    /** Also forgets what it has heard. */
    answers(next: Answer) {
      answer = next;
      farEnd.heard.length = 0;
    },
    close: () => void server.close().closeAllConnections(),
  };
  return farEnd;
}

export type FarEnd = Awaited<ReturnType<typeof openFarEnd>>;
