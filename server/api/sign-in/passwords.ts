import { isAPIError } from 'better-auth/api';
import type { Connection } from 'mongoose';
import { RateLimiterMongo } from 'rate-limiter-flexible';

import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import { spend } from '../rate-limit.ts';
import type { Auth } from './auth.ts';

const attempts = { en: 'attempts to sign in', zh: '登录尝试' };

const wrongPassword = () =>
  new Refusal('unauthenticated', { en: 'The e-mail address or the password is wrong.', zh: '邮箱或密码不正确。' });

/** Checks and sets passwords. Attempts are counted in the database, so that all servers share one allowance. */
export async function openPasswords(auth: Auth, connection: Connection) {
  const store = { storeClient: connection, tableName: 'sign_in_attempts', disableIndexesCreation: true };
  const byAccount = new RateLimiterMongo({ ...store, keyPrefix: 'account', points: 10, duration: 15 * 60 });
  const byAddress = new RateLimiterMongo({ ...store, keyPrefix: 'address', points: 100, duration: 60 });
  await byAccount.createIndexes();

  return {
    /** Gives the new session's token, and the headers that set its cookie. */
    async signIn({ email, password }: { email: string; password: string }, address: string) {
      // Counted before the check, so that parallel guesses cannot overdraw; a right password gets its points back.
      await spend(byAddress, address, attempts);
      await spend(byAccount, email.toLowerCase(), attempts);
      const { headers, response } = await auth.api
        .signInEmail({ body: { email, password }, returnHeaders: true })
        .catch((error) => {
          throw isAPIError(error) && error.statusCode < 500 ? wrongPassword() : error;
        });
      await Promise.all([byAddress.reward(address), byAccount.delete(email.toLowerCase())]);
      return { headers, token: response.token, personId: response.user.id };
    },

    /** Also ends the person's sessions, in case the old password was stolen, and lifts a lock-out. */
    async set({ id, email }: Person, password: string) {
      const { internalAdapter: accounts, password: hasher } = await auth.$context;
      const hash = await hasher.hash(password);
      if (await accounts.findCredentialAccount(id)) await accounts.updatePassword(id, hash);
      else await accounts.linkAccount({ providerId: 'credential', userId: id, accountId: id, password: hash });
      await accounts.deleteUserSessions(id);
      await byAccount.delete(email);
    },
  };
}

export type Passwords = Awaited<ReturnType<typeof openPasswords>>;
