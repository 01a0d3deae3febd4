import { lookup } from 'node:dns/promises';
import { networkInterfaces } from 'node:os';
import type { Desk } from '../../desk/desk.ts';
import { onlyReads } from '../../registry/own-calls.ts';
import type { HttpCaller } from '../own-tools.ts';
import type { Network } from './exchange.ts';
import { buildRequest } from './request.ts';
import { type SecretVariables, secretsOf } from './secrets.ts';
import { send } from './send.ts';
import { writeOnce } from './write.ts';

const usualDatabasePorts = [27017, 27018, 27019];

export const networkAround = (desk: Desk, server: { port: number; publicUrl?: string }): Network => ({
  resolve: (hostname) => lookup(hostname, { all: true }),
  get own() {
    const { hosts } = desk.connection.getClient().options;
    return {
      publicHost: server.publicUrl && new URL(server.publicUrl).host,
      serverPort: server.port,
      databasePorts: [...usualDatabasePorts, ...hosts.flatMap(({ port }) => port ?? [])],
      machineAddresses: Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address)),
    };
  },
});

/** Makes cards' calls for real. */
export const liveCaller =
  (network: Network, variables: SecretVariables): HttpCaller =>
  (skill, name, call) => {
    const line = { call, network, hosts: skill.permissions.hosts, secrets: secretsOf(skill, variables) };
    return async (context, args) =>
      onlyReads(call)
        ? send(line, buildRequest(call, args, line.secrets), { signal: context.signal })
        : writeOnce(line, { skill: skill.name, title: skill.title, call: name }, context, args);
  };
