// Messages wait in lines, one for mail and one for each webhook, and leave oldest first.
import type { Setback } from '../../protocol/delivery.ts';
import type { Desk } from '../desk.ts';
import { clip } from '../text.ts';
import { oldestFirst } from './models.ts';
import type { DeliveryRecord } from './records.ts';

const second = 1_000;
const keepTrying = 3 * 24 * 3_600 * second;
/** Renewed while the send lasts. If its server dies, the message is tried again after this. */
const claimLasts = 15 * second;
/** A round ends after this, so that a server can stop. The next carries on. */
const roundLasts = 10 * second;

/** In seconds. A line that is down costs one try each time however long it is, so it can be tried often. */
const waits = { unreachable: { first: 2, longest: 30 }, deferred: { first: 5, longest: 900 } };

const after = (at: Date, milliseconds: number) => new Date(at.getTime() + milliseconds);

export const freshStart = (now: Date) => ({ state: 'queued', nextAt: now, giveUpAt: after(now, keepTrying) }) as const;

export const stateOf = ({ state }: Pick<DeliveryRecord, 'state'>) => (state === 'dismissed' ? 'failed' : state);

type NewDelivery = Pick<DeliveryRecord, '_id' | 'at' | 'line' | 'to' | 'subject' | 'ticket' | 'message'>;

export const deliveryRow = (delivery: NewDelivery, now: Date): DeliveryRecord => ({
  ...delivery,
  ...freshStart(now),
  attempts: 0,
  claimed: false,
  setback: null,
  sentAt: null,
});

/** Sends what is due in one line. Any number of servers may do so at once. */
export async function sendDue<Message extends DeliveryRecord['message']>(
  desk: Desk,
  line: string,
  send: (id: string, message: Message) => Promise<Setback | null>,
): Promise<void> {
  const end = Date.now() + roundLasts;
  while (Date.now() < end) {
    const delivery = await claimNext(desk, line);
    if (!delivery) return;
    const { _id, attempts, message } = delivery;
    const renewal = setInterval(() => renewClaim(desk, delivery), claimLasts / 5);
    // A line holds one kind of message.
    const setback = await send(_id, message as Message).finally(() => clearInterval(renewal));
    const now = desk.clock();
    await (setback
      ? desk.models.deliveries.updateOne({ _id, attempts, state: 'queued' }, afterSetback(delivery, setback, now))
      : desk.models.deliveries.updateOne(
          { _id },
          { claimed: false, state: 'sent', sentAt: now, setback: null, message: null },
        ));
  }
}

/** A message that found its line down holds up those behind it. One that was only deferred does not. */
async function claimNext(desk: Desk, line: string): Promise<DeliveryRecord | null> {
  const { deliveries } = desk.models;
  const now = desk.clock();
  const isDue = { state: 'queued', nextAt: { $lte: now } } as const;
  const first = await deliveries
    .findOne({ state: 'queued', line, $or: [isDue, { 'setback.kind': 'unreachable' }] }, { _id: 1 })
    .sort(oldestFirst)
    .lean();
  if (!first) return null;
  return deliveries
    .findOneAndUpdate(
      { _id: first._id, ...isDue },
      { $set: { claimed: true, nextAt: after(now, claimLasts) }, $inc: { attempts: 1 } },
      { returnDocument: 'after' },
    )
    .lean();
}

/** One that fails risks only a second copy, with the same id. */
const renewClaim = (desk: Desk, { _id, attempts }: DeliveryRecord) =>
  desk.models.deliveries
    .updateOne({ _id, attempts, claimed: true }, { nextAt: after(desk.clock(), claimLasts) })
    .catch(() => {});

function afterSetback({ attempts, giveUpAt }: DeliveryRecord, { kind, detail }: Setback, now: Date) {
  const setback = { kind, detail: clip(detail, 300) };
  if (kind === 'refused' || now >= giveUpAt) return { claimed: false, setback, state: 'failed' };
  const { first, longest } = waits[kind];
  return { claimed: false, setback, nextAt: after(now, Math.min(first * 2 ** (attempts - 1), longest) * second) };
}
