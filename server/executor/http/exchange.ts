// One request and its reply, by Node's own client, because `fetch` cannot check the address that it connects to.
import type { LookupAddress } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { CallFailure, Permanent } from '../errors-outside.ts';
import { addressFault, hostnameOf, type OwnPlaces } from './addresses.ts';
import type { Request } from './request.ts';

export interface Network {
  own: OwnPlaces;
  resolve(hostname: string): Promise<LookupAddress[]>;
}

export interface Terms {
  network: Network;
  mostBytes: number;
  signal: AbortSignal;
  /** Until this is called, nothing has been sent. */
  onConnect?(): void;
}

export interface RawReply {
  status: number;
  headers: IncomingMessage['headers'];
  bytes: Buffer;
}

export async function exchange(request: Request, terms: Terms): Promise<RawReply> {
  const { host } = request.url;
  try {
    const response = await open(request, terms);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      size += chunk.length;
      if (size > terms.mostBytes) throw new Permanent('too_large', `${host} sent more than ${terms.mostBytes} bytes`);
      chunks.push(chunk);
    }
    return { status: response.statusCode ?? 0, headers: response.headers, bytes: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof CallFailure) throw error;
    if (terms.signal.aborted) throw new Permanent('unreachable', `${host} did not answer in time`);
    // An error's message may hold the address or a header, and its code cannot.
    const code = error instanceof Error && 'code' in error ? error.code : 'ERROR';
    throw new CallFailure('unreachable', `${host} could not be reached (${code})`);
  }
}

function open({ method, url, headers, body }: Request, { network, signal, onConnect }: Terms) {
  function check(address: string) {
    const fault = addressFault(url, address, network.own);
    if (fault) throw new Permanent('barred', `${url.host} ${fault}`);
  }
  // The socket connects to the very addresses that were checked, so a name cannot change its answer in between.
  const lookup: LookupFunction = (name, { all }, done) =>
    network
      .resolve(name)
      .then((found) => {
        for (const { address } of found) check(address);
        done(null, all ? found : (found[0]?.address ?? ''), found[0]?.family);
      })
      .catch((error) => done(error, []));
  if (isIP(hostnameOf(url))) check(hostnameOf(url));

  const isSecure = url.protocol === 'https:';
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  return new Promise<IncomingMessage>((resolve, reject) =>
    (isSecure ? https : http)
      // A shared agent could hand over a connection that was made without the check.
      .request(url, { method, headers: { ...headers, ...length }, lookup, agent: false, signal })
      .on('socket', (socket) => socket.once(isSecure ? 'secureConnect' : 'connect', () => onConnect?.()))
      .on('response', resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('closed with no reply')))
      .end(body),
  );
}
