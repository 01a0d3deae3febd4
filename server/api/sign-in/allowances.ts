import type { Connection } from 'mongoose';
import { RateLimiterMongo } from 'rate-limiter-flexible';

import type { Localized } from '../../protocol/basics.ts';
import { spend } from '../rate-limit.ts';

const attempts = { en: 'attempts to sign in', zh: '登录尝试' };
const requests = { en: 'requests', zh: '请求' };

/** What strangers may try. It is counted in the database, so that all servers share each allowance. */
export async function openAllowances(connection: Connection) {
  const store = { storeClient: connection, tableName: 'sign_in_attempts', disableIndexesCreation: true };

  function allowance(keyPrefix: string, points: number, minutes: number, what: Localized) {
    const limiter = new RateLimiterMongo({ ...store, keyPrefix, points, duration: minutes * 60 });
    return {
      spend: (key: string) => spend(limiter, key, what),
      refund: (key: string) => limiter.reward(key),
      reset: (key: string) => limiter.delete(key),
    };
  }

  await new RateLimiterMongo({ ...store, points: 1, duration: 1 }).createIndexes();
  return {
    signIn: { byAccount: allowance('account', 10, 15, attempts), byAddress: allowance('address', 100, 1, attempts) },
    forgotten: {
      byAccount: allowance('forgotten account', 3, 60, requests),
      byAddress: allowance('forgotten address', 60, 60, requests),
    },
    recovery: {
      byAccount: allowance('recovery account', 3, 60, requests),
      byAddress: allowance('recovery address', 10, 60, requests),
      inAll: allowance('recovery', 60, 60, requests),
    },
  };
}

export type Allowances = Awaited<ReturnType<typeof openAllowances>>;
