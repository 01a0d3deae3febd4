import { type Connection, mongo } from 'mongoose';
import pRetry from 'p-retry';
import { type Clock, systemClock } from '../platform/clock.ts';
import { withoutDeadline } from '../platform/database.ts';
import type { Encoder } from '../platform/encoder/encoder.ts';
import type { Meter } from '../platform/meter.ts';
import { defaultRetention } from '../protocol/privacy.ts';
import { migrate } from './format/migrate.ts';
import { dataFormat, readFormat } from './format/stored-format.ts';
import { defineModels, type Models } from './models.ts';
import type { ArticleIndex } from './search/article-index.ts';
import { defaultSlaPolicy, type SlaPolicy } from './sla/policy.ts';

export interface Desk {
  connection: Connection;
  clock: Clock;
  /** The first site's. Periods are days of this zone. */
  timeZone: string;
  models: Models;
  /** Lets search go by meaning as well as by words. */
  encoder?: Encoder;
  meter?: Meter;
  /** On a copy whose changes are never committed: every new ticket's number, so that no real one is used up. */
  sampleNumber?: number;
  /** Replaced whenever any server changes the settings, so read it afresh each time. */
  sla: SlaPolicy;
  /** Built on the first search, and again when any server has saved an article. */
  articleIndex?: { revision: number; index: Promise<ArticleIndex> };
}

/** `timeZone` is only the first value of the desk's setting: a desk that has been opened before keeps its own. */
export async function openDesk(options: Pick<Desk, 'connection' | 'clock' | 'timeZone' | 'encoder'>): Promise<Desk> {
  const { connection, clock, timeZone, encoder } = options;
  // Defining a model builds its indexes, so the format is settled first.
  const format = (await readFormat(connection.getClient().db(connection.name))) ?? dataFormat;
  if (format < dataFormat) await withoutDeadline(connection, migrate);
  const models = defineModels(connection);
  await Promise.all(Object.values(models).map(buildIndexes));

  const { sla } = await models.settings
    .findOneAndUpdate(
      { _id: 'desk' },
      { $setOnInsert: { format: dataFormat, sla: defaultSlaPolicy(timeZone), retention: defaultRetention } },
      { upsert: true, returnDocument: 'after' },
    )
    .orFail()
    .lean();
  return { connection, clock, timeZone: sla.sites[0].zone, models, encoder, sla };
}

/** For reading only: makes no collection or index and upgrades nothing. Undefined unless the data is up to date. */
export async function peekAtDesk(connection: Connection): Promise<Desk | undefined> {
  if ((await readFormat(connection.getClient().db(connection.name))) !== dataFormat) return undefined;
  Object.assign(connection.config, { autoCreate: false, autoIndex: false });
  const models = defineModels(connection);
  const { sla } = await models.settings.findById('desk').orFail().lean();
  return { connection, clock: systemClock, timeZone: sla.sites[0].zone, models, sla };
}

/** On a large desk a new index outlasts the connection's deadline. MongoDB builds on, and asking again waits for it. */
const buildIndexes = (model: Models[keyof Models]) =>
  pRetry(async (attempt) => void (await (attempt === 1 ? model.init() : model.createIndexes())), {
    retries: 100,
    factor: 1,
    shouldRetry: ({ error }) => error instanceof mongo.MongoNetworkTimeoutError,
  });
