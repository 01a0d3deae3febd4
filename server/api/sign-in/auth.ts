import { randomBytes } from 'node:crypto';

import { mongodbAdapter } from 'better-auth/adapters/mongodb';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { betterAuth } from 'better-auth/minimal';
import { bearer } from 'better-auth/plugins/bearer';
import type { Db } from 'mongodb';

import type { Logger } from '../../platform/log.ts';
import { notSignedIn } from '../errors.ts';

export const sessionCollection = 'sessions';

export interface AuthOptions {
  db: Db;
  url: string;
  demo: boolean;
  log: Logger;
}

/**
 * Passwords, sessions and cookies, over the desk's own people. None of the library's routes is mounted: ours call the
 * few that we use, so there is no sign-up to reach.
 */
export async function openAuth({ db, url, demo, log }: AuthOptions) {
  // An expired session is deleted, and the change stream then closes its sockets.
  await db.collection(sessionCollection).createIndex({ expiresAt: 1 }, { expireAfterSeconds: 0 });
  return betterAuth({
    baseURL: url,
    secret: await sharedSecret(db),
    database: mongodbAdapter(db),
    user: { modelName: 'people' },
    account: { modelName: 'accounts' },
    verification: { modelName: 'verifications' },
    session: { modelName: sessionCollection, expiresIn: 30 * 24 * 60 * 60 },
    emailAndPassword: { enabled: true, disableSignUp: true },
    plugins: [bearer(), vouching],
    // Cookies ignore ports, so a demo must not sign its user out of a real desk on the same machine.
    advanced: { cookiePrefix: demo ? 'deskhand-demo' : 'deskhand' },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.error(message) },
  });
}

export type Auth = Awaited<ReturnType<typeof openAuth>>;

/** Starts a session for someone whom we have already recognised, by an invitation or in the demo. */
const vouching = {
  id: 'vouching',
  endpoints: {
    vouchFor: createAuthEndpoint.serverOnly(
      { method: 'POST', metadata: { $Infer: { body: {} as { personId: string } } } },
      async (call) => {
        const user = await call.context.internalAdapter.findUserById(call.body.personId);
        if (!user) throw notSignedIn();
        const session = await call.context.internalAdapter.createSession(user.id);
        await setSessionCookie(call, { session, user });
        return { token: session.token };
      },
    ),
  },
};

/** The key that signs cookies. It is kept in the database, so that every server has the same one. */
async function sharedSecret(db: Db) {
  const secrets = db.collection<{ _id: string; value: string }>('secrets');
  const value = randomBytes(32).toString('hex');
  const earlier = await secrets.findOneAndUpdate({ _id: 'cookies' }, { $setOnInsert: { value } }, { upsert: true });
  return earlier?.value ?? value;
}
