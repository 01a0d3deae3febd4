import type { IncomingHttpHeaders } from 'node:http';

import { LRUCache } from 'lru-cache';
import { sessionsOf } from '../../desk/accounts/records.ts';
import type { Desk } from '../../desk/desk.ts';
import { getPerson } from '../../desk/people.ts';
import type { Person } from '../../protocol/people.ts';
import type { Cookies } from './cookies.ts';
import { findSession } from './sessions.ts';

/** A token, or else cookies. Never both: a request with a token skips the origin check, which cookies need. */
export type Credentials = { token: string; cookie?: undefined } | { token?: undefined; cookie?: string };

export function credentialsIn({ authorization = '', cookie }: IncomingHttpHeaders): Credentials {
  const token = /^Bearer +([!-~]+)$/i.exec(authorization)?.[1];
  return token ? { token } : { cookie };
}

export interface Caller {
  /** A session's id, or an API token's. */
  sessionId: string;
  isApiToken: boolean;
  person: Person;
}

/** Says who is calling. Answers are kept for a minute, unless the change stream says sooner that they are stale. */
export function trackCallers(desk: Desk, cookies: Cookies) {
  const known = new LRUCache<string, Caller>({ max: 20_000, ttl: 60_000 });
  let changes = 0;

  async function lookUp(secret: string): Promise<Caller | null> {
    const session = await findSession(desk, secret);
    const person = session && (await getPerson(desk, String(session.userId)));
    if (!person || person.removed) return null;
    const isApiToken = session.name !== undefined;
    if (isApiToken) await sessionsOf(desk).updateOne({ _id: session._id }, { $set: { lastUsedAt: desk.clock() } });
    return { sessionId: String(session._id), isApiToken, person };
  }

  return {
    async identify({ token, cookie }: Credentials): Promise<Caller | null> {
      // A cookie of version 0.1 has a signature after a dot.
      const secret = (token ?? cookies.session.read(cookie))?.split('.', 1)[0];
      if (!secret) return null;
      const kept = known.get(secret);
      if (kept) return kept;

      const changesBefore = changes;
      const caller = await lookUp(secret);
      // What was read while something changed may be stale already.
      if (caller && changes === changesBefore) known.set(secret, caller);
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
