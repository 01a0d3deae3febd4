import { setTimeout as sleep } from 'node:timers/promises';
import { type QueuedNotice, queuedNotices } from '../desk/delivery/notifications.ts';
import type { Desk } from '../desk/desk.ts';
import { getPerson } from '../desk/people.ts';
import { withRenewedLease } from '../platform/database/renewed-lease.ts';
import type { Logger } from '../platform/log.ts';
import type { Person } from '../protocol/people.ts';

const batchSize = 100;
const mostInTurn = 20;
const retryMilliseconds = 5_000;
const lease = { collection: 'leases', name: 'notices', seconds: 5 };
const millisecondsBetweenTries = 200;
/** How long everyone else waits for a person whose turn is slow, as one that calls another system can be. */
const patienceMilliseconds = 250;

/** Empties the outbox into people's chats, in order for each person. One server does so at a time. */
export function noticeCourier(
  desk: Desk,
  log: Logger,
  post: (person: Person, notices: QueuedNotice[]) => Promise<unknown>,
) {
  let round: Promise<void> | undefined;
  let isWanted = false;
  let isStopped = false;
  let retry: NodeJS.Timeout | undefined;

  async function deliverTo(personId: string, notices: QueuedNotice[]) {
    const person = await getPerson(desk, personId);
    if (!person) throw new Error(`A notice is addressed to ${personId}, who is not on this desk`);
    for (const together of inTurns(notices.filter((notice) => notice.personId === personId)))
      await post(person, together);
  }

  /** Takes one batch, and more for as long as anyone's is under way, so that the lease is held until all have ended. */
  async function deliverBatches() {
    const underWay = new Map<string, Promise<unknown>>();
    const failures = new Map<string, unknown>();
    try {
      do {
        const room = batchSize - underWay.size;
        const notices = room > 0 ? await queuedNotices(desk, room, [...underWay.keys(), ...failures.keys()]) : [];
        for (const id of new Set(notices.map(({ personId }) => personId))) {
          const delivery = deliverTo(id, notices)
            .catch((error) => failures.set(id, error))
            .finally(() => underWay.delete(id));
          underWay.set(id, delivery);
        }
        await Promise.race([Promise.all(underWay.values()), sleep(patienceMilliseconds)]);
      } while (underWay.size > 0 && !isStopped);
    } finally {
      await Promise.all(underWay.values());
    }
    for (const error of failures.values()) throw error;
  }

  /** The lease only spares work: a notice has one turn, whoever takes it. Those who wait take over from the dead. */
  async function drain() {
    const db = desk.connection.getClient().db(desk.connection.name);
    while (isWanted && !isStopped) {
      isWanted = false;
      if (!(await desk.models.outbox.exists({ state: 'queued' }))) continue;
      if (!(await withRenewedLease(db, lease, deliverBatches))) await sleep(millisecondsBetweenTries);
      isWanted = true;
    }
  }

  function deliver(): Promise<void> {
    isWanted = true;
    clearTimeout(retry);
    round ??= drain()
      .catch((error) => {
        log.error({ err: error }, 'Could not deliver notices; trying again shortly');
        retry = setTimeout(deliver, retryMilliseconds).unref();
      })
      .finally(() => {
        round = undefined;
      });
    return round;
  }

  return {
    deliver,
    async stop() {
      isStopped = true;
      await round;
      clearTimeout(retry);
    },
  };
}

/** Notices that have piled up share a turn. One that runs an approved request has its own, which may be resumed. */
function inTurns(notices: QueuedNotice[]): QueuedNotice[][] {
  const turns: QueuedNotice[][] = [];
  for (const notice of notices) {
    const last = turns.at(-1);
    if (last && last.length < mostInTurn && !notice.resumes && !last[0]?.resumes) last.push(notice);
    else turns.push([notice]);
  }
  return turns;
}
