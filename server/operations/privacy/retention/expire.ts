// Deletes what has outlived its period, a small batch at a time.
import type { Desk } from '../../../desk/desk.ts';
import { deleteFiles } from '../../../desk/files.ts';
import { type TurnRecord, turnsOf } from '../../../dialog/turn-log.ts';
import { learningStore } from '../../../learning/store.ts';
import { type RetainedKind, retainedKinds } from '../../../protocol/privacy.ts';
import { emptiedTrace, emptiedTurn } from '../emptied-turn.ts';
import { readRetention } from './periods.ts';

const batchSize = 200;
const day = 86_400_000;

/** Deals with one batch from before the date, and says how many records that was. */
type Step = (desk: Desk, before: Date) => Promise<number>;

const steps: Record<RetainedKind, Step[]> = {
  conversations: [turnsStep('expired', emptiedTurn), deleteNotices, deleteLooseFiles],
  traces: [turnsStep('trace.expired', ({ trace }) => ({ trace: emptiedTrace(trace) }))],
  handoffs: [emptyHandoffs],
  archive: [deleteArchived],
};

export async function expireOldData(desk: Desk, stopping?: AbortSignal): Promise<void> {
  for (const kind of retainedKinds) {
    for (const step of steps[kind]) {
      for (let count = batchSize; count === batchSize && !stopping?.aborted; ) {
        // Read for each batch, so that an operator who corrects a period stops the deleting at once.
        const days = (await readRetention(desk))[kind];
        count = days === null ? 0 : await step(desk, new Date(desk.clock().getTime() - days * day));
      }
    }
  }
}

/** A mark of how far it has come saves reading the emptied turns again, and an index on every new one. */
function turnsStep(flag: string, empty: (turn: TurnRecord) => Partial<TurnRecord>): Step {
  return async (desk, before) => {
    const marks = desk.connection.collection<{ _id: string; at: Date }>('retention_marks');
    const from = (await marks.findOne({ _id: flag }))?.at ?? new Date(0);
    const turns = await turnsOf(desk)
      .find({ at: { $gte: from, $lt: before }, [flag]: { $exists: false } }, { sort: { at: 1 }, limit: batchSize })
      .toArray();
    const updates = turns.map((turn) => ({ updateOne: { filter: { _id: turn._id }, update: { $set: empty(turn) } } }));
    if (updates.length > 0) await turnsOf(desk).bulkWrite(updates);
    const at = turns.at(batchSize - 1)?.at ?? before;
    await marks.updateOne({ _id: flag }, { $max: { at } }, { upsert: true });
    return turns.length;
  };
}

const idsOf = <Id>(records: { _id: Id }[]) => ({ $in: records.map(({ _id }) => _id) });

/** The outbox's copies of what was said in chat. Those about a ticket are its history of notifications. */
async function deleteNotices({ models: { outbox } }: Desk, before: Date) {
  const delivered = { ticket: null, state: 'sent', mail: false, at: { $lt: before } } as const;
  const notices = await outbox.find(delivered, { _id: 1 }).limit(batchSize).lean();
  await outbox.deleteMany({ _id: idsOf(notices) });
  return notices.length;
}

/** Uploads that no ticket and no hand-off has. */
async function deleteLooseFiles(desk: Desk, before: Date) {
  const { files, handoffs } = desk.models;
  const loose = await files
    .find({ uploadDate: { $lt: before }, 'metadata.tickets': { $size: 0 } }, { _id: 1 })
    .where('_id')
    .nin(await handoffs.distinct('transcript.files.id'))
    .limit(batchSize)
    .lean();
  await deleteFiles(desk, loose);
  return loose.length;
}

async function emptyHandoffs({ models: { handoffs } }: Desk, before: Date) {
  const full = { open: false, since: { $lt: before }, 'transcript.0': { $exists: true } };
  const ended = await handoffs.find(full, { _id: 1 }).limit(batchSize).lean();
  await handoffs.updateMany({ _id: idsOf(ended) }, { $set: { transcript: [], reason: null } });
  return ended.length;
}

async function deleteArchived(desk: Desk, before: Date) {
  const { archive } = learningStore(desk);
  const requests = await archive.find({ at: { $lt: before } }, { projection: { _id: 1 }, limit: batchSize }).toArray();
  await archive.deleteMany({ _id: idsOf(requests) });
  return requests.length;
}
