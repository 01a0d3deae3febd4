import { setTimeout as sleep } from 'node:timers/promises';

import type { Cluster } from './cluster.ts';
import type { Ledger } from './ledger.ts';
import type { Member } from './replica-set.ts';

interface Scene extends Cluster {
  ledger: Ledger;
}

/** It ends once its part is whole again. `chance`, from 0 to 1, picks its victim or its length. */
interface Fault {
  name: string;
  part: 'servers' | 'database' | 'mail' | 'model';
  strike(scene: Scene, chance: number): Promise<void>;
}

const endServer =
  (signal: NodeJS.Signals) =>
  async ({ servers, ledger }: Scene, chance: number) => {
    const server = servers[Math.floor(chance * servers.length)];
    if (!server?.isRunning()) return void ledger.surprises.push('A server ended by itself.');
    if (signal === 'SIGKILL') ledger.kills.push(performance.now());
    const code = await server.end(signal);
    if (signal === 'SIGTERM' && code !== 0) ledger.surprises.push(`SIGTERM ended a server with code ${code}.`);
    await server.ready();
  };

const losePrimary =
  (harm: (primary: Member, others: Member[], elected: () => Promise<unknown>) => Promise<void>) =>
  async ({ database, ledger }: Scene) => {
    const primary = await database.primary();
    const others = database.members.filter((member) => member !== primary);
    const from = performance.now();
    await harm(primary, others, () => database.primary(others));
    ledger.databaseOutages.push({ from, to: performance.now() });
    if (!primary.isRunning()) primary.restart();
    await primary.rejoined();
  };

const killServer: Fault = { name: 'kill -9 a server', part: 'servers', strike: endServer('SIGKILL') };
const stopServer: Fault = { name: 'SIGTERM a server', part: 'servers', strike: endServer('SIGTERM') };

const killPrimary: Fault = {
  name: 'kill -9 the primary',
  part: 'database',
  strike: losePrimary(async (primary, _others, elected) => {
    await primary.end('SIGKILL');
    await elected();
  }),
};

/** It dies with writes that it has shown to readers and to no other member. They are rolled back. */
const killLonePrimary: Fault = {
  name: 'kill -9 the primary ahead of its secondaries',
  part: 'database',
  strike: losePrimary(async (primary, others, elected) => {
    await Promise.all(others.map((member) => member.end('SIGKILL')));
    await sleep(500);
    await primary.end('SIGKILL');
    for (const member of others) member.restart();
    await elected();
  }),
};

const freezePrimary: Fault = {
  name: 'freeze the primary',
  part: 'database',
  strike: losePrimary(async (primary, _others, elected) => {
    primary.signal('SIGSTOP');
    await elected().finally(() => primary.signal('SIGCONT'));
  }),
};

const stopMail: Fault = {
  name: 'stop the mail server',
  part: 'mail',
  async strike({ mail }, chance) {
    await mail.stop();
    await sleep(1_000 + chance * 3_000);
    await mail.start();
  },
};

const hangModel: Fault = {
  name: 'hang the language model',
  part: 'model',
  async strike({ model }, chance) {
    model.hangs = true;
    await sleep(3_000 + chance * 3_000);
    model.hangs = false;
  },
};

const firstFour = [stopMail, hangModel, killServer, killPrimary];
const deck = [...firstFour, killServer, killServer, killServer, stopServer, killLonePrimary, freezePrimary];

/** Each ten are the deck shuffled, but for the very first, so that a run of four harms every part. */
export function planFaults(count: number, random: () => number) {
  const shuffled = () =>
    deck
      .map((fault) => ({ fault, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ fault }) => fault);
  const faults = [...deck];
  while (faults.length < count) faults.push(...shuffled());
  return faults.slice(0, count).map((fault) => ({ ...fault, chance: random() }));
}

export type PlannedFault = ReturnType<typeof planFaults>[number];

/** Spreads the faults evenly over the messages. Those of different parts overlap; those of one part take turns. */
export async function inflict(plan: PlannedFault[], scene: Scene, messages: number, tell: (line: string) => void) {
  async function inflictOn(part: Fault['part']) {
    for (const [index, fault] of plan.entries()) {
      if (fault.part !== part) continue;
      while (scene.ledger.messages < (messages * (index + 1)) / (plan.length + 1)) await sleep(20);
      tell(`Fault ${index + 1}, after ${scene.ledger.messages} messages: ${fault.name}`);
      await fault.strike(scene, fault.chance);
    }
  }
  await Promise.all([...new Set(plan.map(({ part }) => part))].map(inflictOn));
}
