// A request, through its redirects, to a reply that is checked and holds no secret.
import { describeFaults, faultsIn } from '../../platform/schema.ts';
import { type HttpCall, httpDefaults } from '../../registry/outside-schema.ts';
import { isListedHost } from '../../registry/own-calls.ts';
import { CallFailure, Permanent } from '../errors-outside.ts';
import { parseForeign } from '../foreign-json.ts';
import { exchange, type Network, type RawReply } from './exchange.ts';
import { type Request, standardHeaders } from './request.ts';
import type { Secrets } from './secrets.ts';

export interface Reply {
  status: number;
  body: unknown;
}

/** One declared call of one skill. */
export interface Line {
  call: HttpCall;
  hosts?: string[];
  secrets: Secrets;
  network: Network;
}

/** The other system understood the request and turned it down. */
export class Rejected extends Permanent {}

const mostRedirects = 3;
const redirects = [301, 302, 303, 307, 308];

export const millisecondsFor = ({ seconds = httpDefaults.seconds }: HttpCall) => Math.round(seconds * 1_000);

export async function send(line: Line, first: Request, watch: { signal?: AbortSignal; onConnect?(): void }) {
  const { call, network, secrets } = line;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), millisecondsFor(call));
  const signal = AbortSignal.any([deadline.signal, ...(watch.signal ? [watch.signal] : [])]);
  const mostBytes = (call.max_kilobytes ?? httpDefaults.max_kilobytes) * 1_024;
  try {
    let request = first;
    for (let hop = 0; hop <= mostRedirects; hop++) {
      if (!isListedHost(request.url, line.hosts)) {
        throw new Permanent('not_listed', `${request.url.host} is not under permissions.hosts`);
      }
      const reply = await exchange(request, { network, mostBytes, signal, onConnect: watch.onConnect });
      // Only a GET is safe to make again somewhere else.
      const moves =
        request.method === 'GET' && redirects.includes(reply.status) && !call.accept?.includes(reply.status);
      if (!moves) return readReply(line, request.url.host, reply);
      request = redirected(request, reply.headers.location, secrets);
    }
    throw new Permanent('bad_redirect', `${first.url.host} redirected more than ${mostRedirects} times`);
  } catch (error) {
    // The far end chooses the host in a redirect, and so a part of some messages. A stack repeats the message.
    if (error instanceof Error) {
      Object.assign(error, { message: secrets.hide(error.message), stack: secrets.hide(error.stack ?? '') });
    }
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function redirected(request: Request, location: string | undefined, secrets: Secrets): Request {
  const from = request.url;
  const refusal = (where: string) => new Permanent('bad_redirect', `${from.host} redirected ${where}`);
  if (!location || !URL.canParse(location, from.href)) throw refusal('to no address');
  const url = new URL(location, from);
  if (url.origin === from.origin) return { ...request, url };
  if (url.protocol !== 'https:' && url.protocol !== from.protocol) throw refusal('to an address that is not https');
  if (secrets.hide(url.href) !== url.href) throw refusal('to another host with a secret in the address');
  return { method: 'GET', url, headers: standardHeaders };
}

const isSuccess = (status: number) => status >= 200 && status < 300;

export function checkStatus({ accept }: HttpCall, from: string, status: number): void {
  if (isSuccess(status) || accept?.includes(status)) return;
  const failure = [`status_${status}`, `${from} answered ${status}`] as const;
  if (status >= 500) throw new CallFailure(...failure);
  throw status >= 400 ? new Rejected(...failure) : new Permanent(...failure);
}

function readReply({ call, secrets }: Line, host: string, reply: RawReply): Reply {
  const { status } = reply;
  checkStatus(call, host, status);
  const body = bodyOf(reply, host, secrets);
  const faults = isSuccess(status) && call.returns ? faultsIn(call.returns, body).slice(0, 3) : [];
  if (faults.length > 0)
    throw new Permanent('bad_reply', `${host} does not fit \`returns\`: ${describeFaults(faults)}`);
  return { status, body };
}

/** JSON is parsed, any other text stays text, and nothing at all is null. */
function bodyOf({ headers, bytes }: RawReply, host: string, { hide }: Secrets): unknown {
  if (bytes.length === 0) return null;
  const type = headers['content-type'] ?? '';
  try {
    const text = new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]).decode(bytes);
    return /[/+]json\b/i.test(type) ? parseForeign(text, hide) : hide(text);
  } catch (error) {
    // A parser's own message quotes the text.
    throw error instanceof Permanent ? error : new Permanent('bad_reply', `${host} sent a body that cannot be read`);
  }
}
