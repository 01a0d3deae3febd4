// Node's own client, because `fetch` cannot check the address that it is about to connect to. It follows no redirect.
import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { isBarredAddress } from './addresses.ts';

export interface Reply {
  status: number;
  body: string;
}

const mostBytes = 16 * 1024;

export const barredCode = 'BARRED_ADDRESS';

const guardedLookup: LookupFunction = (name, options, done) =>
  lookup(name, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(
      addresses.some(isBarredAddress) ? Object.assign(new Error(barredCode), { code: barredCode }) : null,
      found,
      family,
    );
  });

/** Reads only the start of a long reply. */
export async function postJson(
  url: string,
  body: string,
  headers: Record<string, string>,
  signal: AbortSignal,
): Promise<Reply> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    (url.startsWith('https:') ? https : http)
      .request(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json; charset=utf-8', 'User-Agent': 'Deskhand', ...headers },
        lookup: guardedLookup,
        // A shared agent could hand over a connection that was made without the check.
        agent: false,
        signal,
      })
      .on('response', resolve)
      .on('error', reject)
      .end(body),
  );
  let start = Buffer.alloc(0);
  for await (const chunk of response) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= mostBytes) break;
  }
  return { status: response.statusCode ?? 0, body: start.toString('utf8', 0, mostBytes) };
}
