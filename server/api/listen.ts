import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

import { SetupError } from '../platform/errors.ts';
import type { ErrorBody } from '../protocol/basics.ts';
import { acceptedLanguage, unavailable } from './errors.ts';

/** The address to open on the machine itself. */
export function localUrl(host: string, port: number) {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

/** Gives the address, with the port that was really taken. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const advice: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use, perhaps by another Deskhand. Stop that program, or set another PORT.`,
      EACCES: `This user may not listen on port ${port}. Set a PORT above 1023.`,
    };
    throw new SetupError(advice[error.code ?? ''] ?? `HOST must be an address of this machine (${error.message}).`);
  });
  return localUrl(host, (server.address() as AddressInfo).port);
}

/** Answers for a server that holds its port but is not ready. */
export const answerNotReady: RequestListener = (request, response) => {
  const { code, words } = unavailable();
  const body: ErrorBody = { error: { code, message: words[acceptedLanguage(request.headers)] } };
  response.writeHead(503, { 'Content-Type': 'application/json; charset=utf-8', 'Retry-After': 1 });
  response.end(JSON.stringify(body));
};

/** Takes no more connections, and gives the requests in progress ten seconds to finish. */
export async function stopListening(server: Server) {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), 10_000);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
