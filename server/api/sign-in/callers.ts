import type { IncomingHttpHeaders } from 'node:http';

import { LRUCache } from 'lru-cache';

import type { Desk } from '../../desk/desk.ts';
import { getPerson } from '../../desk/people.ts';
import type { Person } from '../../protocol/people.ts';
import { unavailable } from '../errors.ts';
import type { Auth } from './auth.ts';

/** A token, or else cookies. Never both: a request with a token skips the origin check, which cookies need. */
export type Credentials = { token: string; cookie?: undefined } | { token?: undefined; cookie?: string };

export function credentialsIn({ authorization = '', cookie }: IncomingHttpHeaders): Credentials {
  const token = /^Bearer +([!-~]+)$/i.exec(authorization)?.[1];
  return token ? { token } : { cookie };
}

export const asHeaders = ({ token, cookie = '' }: Credentials) =>
  new Headers(token ? { authorization: `Bearer ${token}` } : { cookie });

export interface Caller {
  sessionId: string;
  person: Person;
}

/** Says who is calling. Answers are kept for a minute, unless the change stream says sooner that they are stale. */
export function trackCallers(auth: Auth, desk: Desk) {
  const known = new LRUCache<string, Caller>({ max: 20_000, ttl: 60_000 });
  let changes = 0;

  async function lookUp(credentials: Credentials): Promise<Caller | null> {
    const found = await auth.api
      .getSession({ headers: asHeaders(credentials), query: { disableRefresh: true } })
      .catch(() => {
        // The library has logged the cause, and only the database can be it.
        throw unavailable();
      });
    const person = found && (await getPerson(desk, found.user.id));
    return person && { sessionId: found.session.id, person };
  }

  return {
    async identify(credentials: Credentials): Promise<Caller | null> {
      if (!credentials.token && !credentials.cookie) return null;
      const key = JSON.stringify(credentials);
      const kept = known.get(key);
      if (kept) return kept;

      const changesBefore = changes;
      const caller = await lookUp(credentials);
      // What was read while something changed may be stale already.
      if (caller && changes === changesBefore) known.set(key, caller);
      return caller;
    },

    /** Drops what is known about a person or a session, or with no `id` about everyone. */
    forget(id?: string) {
      changes++;
      for (const [key, { sessionId, person }] of [...known]) {
        if (id === undefined || id === sessionId || id === person.id) known.delete(key);
      }
    },
  };
}

export type Callers = ReturnType<typeof trackCallers>;
