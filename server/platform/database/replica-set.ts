import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { MongoClient } from 'mongodb';

import { SetupError } from '../errors.ts';
import { loopback, replicaSetName } from './mongod.ts';

/** Where an embedded mongod listens, and the contents of its key file. */
export interface Access {
  port: number;
  key: string;
}

const userName = 'deskhand';
const passwordFrom = (key: string) => createHmac('sha256', key).update(userName).digest('hex');

export const uriFor = ({ port, key }: Access) =>
  `mongodb://${userName}:${passwordFrom(key)}@${loopback}:${port}/?authSource=admin&directConnection=true`;

/** Signs in with the key file, which works before any user exists, so the server is never open to strangers. */
async function asMember<Result>(
  { port, key }: Access,
  serverSelectionTimeoutMS: number,
  work: (client: MongoClient) => Promise<Result>,
) {
  const client = new MongoClient(`mongodb://__system:${key}@${loopback}:${port}/?authSource=local`, {
    directConnection: true,
    serverSelectionTimeoutMS,
  });
  try {
    return await work(await client.connect());
  } finally {
    await client.close();
  }
}

/** Makes a one-node replica set with our user. Each step looks before it acts, so a start may be killed anywhere. */
export const prepareReplicaSet = (access: Access) =>
  asMember(access, 30_000, async (client) => {
    const admin = client.db('admin');
    const members = [{ _id: 0, host: `${loopback}:${access.port}` }];
    const config = await client.db('local').collection('system.replset').findOne();

    if (!config) {
      await admin.command({ replSetInitiate: { _id: replicaSetName, members } });
    } else if (config.members[0].host !== members[0]?.host) {
      await until(() => isConfigured(client));
      await admin.command({ replSetReconfig: { ...config, members }, force: true });
    }
    await until(async () => (await admin.command({ hello: 1 })).isWritablePrimary);

    const { users } = await admin.command({ usersInfo: userName });
    const command = users.length === 0 ? 'createUser' : 'updateUser';
    await admin.command({ [command]: userName, pwd: passwordFrom(access.key), roles: ['root'] });
  });

/** The server hangs up instead of answering, and one that is not ours refuses the key: neither is worth reporting. */
export const askToShutDown = (access: Access) =>
  asMember(access, 2_000, (client) => client.db('admin').command({ shutdown: 1, force: true, timeoutSecs: 0 })).catch(
    () => {},
  );

/** A server refuses a new configuration until it has loaded the old one. */
const isConfigured = (client: MongoClient) =>
  client
    .db('admin')
    .command({ replSetGetConfig: 1 })
    .then(
      () => true,
      () => false,
    );

async function until(isReady: () => Promise<boolean>) {
  const deadline = Date.now() + 120_000;
  while (!(await isReady())) {
    if (Date.now() > deadline) throw new SetupError('MongoDB did not become ready. See mongod.log under DATA_DIR.');
    await sleep(25);
  }
}
