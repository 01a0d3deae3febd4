// The other ends of mail and webhooks, on loopback.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer, text } from 'node:stream/consumers';

import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server, which can be stopped and started again on its port. */
export async function startMailServer() {
  const inbox: (Email & { envelope: string[]; connection: string })[] = [];
  /** The code with which to answer a sender's or a recipient's address. */
  const refusals = new Map<string, number>();
  const check = ({ address }: { address: string }, _session: unknown, done: (error?: Error) => void) => {
    const responseCode = refusals.get(address);
    done(responseCode ? Object.assign(new Error('Not today'), { responseCode }) : undefined);
  };
  let server: SMTPServer;
  let port = 0;

  async function start() {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      onMailFrom: check,
      onRcptTo: check,
      async onData(stream, { envelope, id }, done) {
        const bytes = await buffer(stream).catch(() => undefined);
        if (!bytes) return done(new Error('Cut short'));
        const mail = await PostalMime.parse(bytes);
        inbox.push({ ...mail, envelope: envelope.rcptTo.map(({ address }) => address), connection: id });
        done();
      },
    });
    await once(server.listen(port, '127.0.0.1'), 'listening');
    // A sender that is killed in mid-mail is no fault of this server's.
    server.on('error', () => {});
    port = (server.server.address() as AddressInfo).port;
  }

  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    inbox,
    refusals,
    start,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
    mailFor: ({ person }: { person: { email: string } }) =>
      inbox.filter((mail) => mail.envelope.includes(person.email)),
  };
}

/** Keeps each request. Set `answer` to say anything but 200. */
export async function startWebhookServer() {
  const requests: { path?: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    answer: (response: ServerResponse): unknown => response.end('{"code":0}'),
    stop: () => server.close().closeAllConnections(),
  };
  return receiver;
}
