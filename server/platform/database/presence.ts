import type { MongoClient, TopologyDescriptionChangedEvent } from 'mongodb';

import { Refusal } from '../errors.ts';
import type { Logger } from '../log.ts';

/** A planned change of primary takes less than this, so it only delays people. */
const graceMilliseconds = 2_000;

const notBegun = () =>
  new Refusal('unavailable', {
    en: 'The desk cannot reach its database, so it cannot do this now. Please try again in a moment.',
    zh: '服务台暂时连不上数据库，现在无法处理，请稍后重试。',
  });

const cutShort = () =>
  new Refusal('unavailable', {
    en: 'The desk lost its database and cannot tell whether this was saved. Please check in a moment.',
    zh: '服务台与数据库的连接中断，无法确定这次操作是否已保存，请稍后查看。',
  });

/** Knows, from the driver's own heartbeats, whether there is a primary to write to. */
export function watchPresence(client: MongoClient, log: Logger) {
  const waiting = new Set<(refusal: Refusal) => void>();
  let grace: NodeJS.Timeout | undefined;
  let isAway = false;

  function giveUp() {
    isAway = true;
    log.error('The database is away; requests are refused until it is back');
    for (const refuse of waiting) refuse(cutShort());
    waiting.clear();
  }

  function onChange({ newDescription }: TopologyDescriptionChangedEvent) {
    if (![...newDescription.servers.values()].some(({ isWritable }) => isWritable)) {
      grace ??= setTimeout(giveUp, graceMilliseconds).unref();
      return;
    }
    if (isAway) log.warn('The database is back');
    clearTimeout(grace);
    grace = undefined;
    isAway = false;
  }

  client.on('topologyDescriptionChanged', onChange);
  return {
    isAway: () => isAway,
    /** Refuses at once while the database is away, and as soon as it goes. Work that has begun may still take effect. */
    unlessAway<Result>(work: () => Promise<Result>): Promise<Result> {
      if (isAway) return Promise.reject(notBegun());
      return new Promise((resolve, reject) => {
        waiting.add(reject);
        work()
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      });
    },
    close() {
      client.off('topologyDescriptionChanged', onChange);
      clearTimeout(grace);
    },
  };
}

export type Presence = ReturnType<typeof watchPresence>;
