import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

import getPort from 'get-port';
import { type Document, MongoClient } from 'mongodb';

import { findMongod } from '../../server/platform/database/binary.ts';
import { loopback } from '../../server/platform/database/mongod.ts';
import { restartable, until } from './child.ts';

const setName = 'faults';

/** Quicker elections let a run hold more of them. Transactions keep MongoDB's default lifetime of a minute. */
const settings = { electionTimeoutMillis: 2_000, heartbeatIntervalMillis: 500 };

export async function startReplicaSet(folder: string) {
  const members = await Promise.all([1, 2, 3].map((number) => startMember(join(folder, `member-${number}`))));
  const config = { _id: setName, members: members.map(({ host }, _id) => ({ _id, host })), settings };
  await members[0]?.ask({ replSetInitiate: config });

  const isPrimary = async (member: Member) => ((await member.hello()).isWritablePrimary ? member : Promise.reject());
  const primary = (among = members) => until('a primary', () => Promise.any(among.map(isPrimary)));
  await primary();

  return {
    uri: `mongodb://${members.map(({ host }) => host)}/desk?replicaSet=${setName}`,
    members,
    primary,
    stop: () => Promise.all(members.map(({ stop }) => stop())),
  };
}

export type Member = Awaited<ReturnType<typeof startMember>>;

export async function startMember(folder: string) {
  mkdirSync(folder);
  const port = await getPort({ host: loopback });
  const args = [
    ...['--replSet', setName, '--dbpath', folder, '--bind_ip', loopback, '--port', String(port), '--nounixsocket'],
    ...['--wiredTigerCacheSizeGB', '0.25', '--quiet', '--setParameter', 'diagnosticDataCollectionEnabled=false'],
  ];
  const mongod = restartable(findMongod(), args, `${folder}.log`);
  const host = `${loopback}:${port}`;
  const client = new MongoClient(`mongodb://${host}`, { directConnection: true, serverSelectionTimeoutMS: 1_000 });
  const ask = (command: Document) => client.db('admin').command(command);
  const hello = () => ask({ hello: 1 });
  await until('mongod to start', () => client.connect());

  return {
    ...mongod,
    host,
    ask,
    hello,
    async rejoined() {
      await until('a member to rejoin', () => hello().then((role) => role.secondary || role.isWritablePrimary));
    },
    async stop() {
      await client.close();
      await mongod.end('SIGKILL');
    },
  };
}
