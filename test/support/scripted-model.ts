import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect } from 'vitest';

export interface ModelRequest {
  headers: IncomingHttpHeaders;
  model: string;
  messages: { role: string; content: string }[];
  response_format?: { type: string; json_schema: { schema: object } };
}

/** What the server does with one call. */
export type Step = (response: ServerResponse, request: ModelRequest) => unknown;

const asJson = { 'content-type': 'application/json' };
export const usage = { prompt_tokens: 120, completion_tokens: 30 };

/** Answers with this text, or with this object as JSON. */
export const says =
  (reply: string | object): Step =>
  (response) => {
    const message = { role: 'assistant', content: typeof reply === 'string' ? reply : JSON.stringify(reply) };
    response.writeHead(200, asJson).end(JSON.stringify({ choices: [{ index: 0, message }], usage }));
  };

/** Like many real servers, it quotes the request in its error. */
export const fails =
  (status: number): Step =>
  (response, { messages }) =>
    response.writeHead(status, asJson).end(JSON.stringify({ error: { message: JSON.stringify(messages) } }));

export const hangs: Step = () => {};
export const stallsHalfway: Step = (response) => response.writeHead(200, asJson).write('{"choices":[');
export const hangsUp: Step = (response) => response.destroy();

/** An OpenAI-compatible server on loopback that follows a script. `verify` fails on a call too many or too few. */
export async function startScriptedModel() {
  const steps: Step[] = [];
  const requests: ModelRequest[] = [];
  let unexpected = 0;
  const server = createServer(async (incoming, response) => {
    const request = { ...((await json(incoming)) as ModelRequest), headers: incoming.headers };
    requests.push(request);
    const step = incoming.url === '/v1/chat/completions' ? steps.shift() : undefined;
    if (!step) unexpected += 1;
    await (step ?? fails(500))(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    /** The settings that point a desk at this server. */
    env: { OPENAI_MODEL: 'scripted', OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1` },
    requests,
    will(...next: Step[]) {
      steps.push(...next);
    },
    /** Call it after each test. It also clears the script and the requests. */
    verify() {
      const counts = { unexpected, missing: steps.splice(0).length };
      unexpected = 0;
      requests.length = 0;
      expect(counts, 'calls to the language model').toEqual({ unexpected: 0, missing: 0 });
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
