// The work of an erasure. Every step is safe to repeat, so one that is cut short goes on at the job's next run.
import { commit, run } from '../../../desk/commit.ts';
import type { Desk } from '../../../desk/desk.ts';
import { deskActor } from '../../../desk/desk-actor.ts';
import { deleteFiles } from '../../../desk/files.ts';
import { leaveHandoff } from '../../../desk/handoffs/asking.ts';
import { collections, fileBucket } from '../../../desk/models.ts';
import { getPerson } from '../../../desk/people.ts';
import { cancelTicket } from '../../../desk/tickets/commands.ts';
import { keyOf, openStatuses } from '../../../desk/tickets/record.ts';
import { deskCollections } from '../../backup/collections.ts';
import { uploadsOf } from '../belongings.ts';
import { type ErasureRecord, erasedWords, erasuresOf } from './erasures.ts';
import { rules } from './rules.ts';
import { type Subject, subjectOf } from './subject.ts';
import { sweep } from './sweep.ts';
import { unlearn } from './unlearn.ts';

/** A turn or a command that began before the first pass may be saved after it, so there is a second. */
const secondPassMilliseconds = 15 * 60_000;

/** Bytes, and other people, of whom one may have the same name. */
const passedOver: string[] = [`${fileBucket}.chunks`, collections.people];

export async function carryOutErasures(desk: Desk, stopping?: AbortSignal): Promise<void> {
  const erasures = erasuresOf(desk);
  const due = await erasures.find({ dueAt: { $lte: desk.clock() } }, { sort: { dueAt: 1 } }).toArray();
  for (const erasure of due) {
    await pass(desk, erasure, stopping);
    const now = desk.clock();
    const again = { swept: [], doneAt: now, dueAt: new Date(now.getTime() + secondPassMilliseconds) };
    await erasures.updateOne(
      { _id: erasure._id, dueAt: erasure.dueAt },
      erasure.was ? { $set: again, $unset: { was: '' } } : { $set: { swept: [] }, $unset: { dueAt: '' } },
    );
  }
}

async function pass(desk: Desk, erasure: ErasureRecord, stopping?: AbortSignal): Promise<void> {
  const { _id, dueAt, swept } = erasure;
  const subject = await subjectOf(desk, erasure);
  await endWhatIsOpen(desk, subject);
  await eraseFiles(desk, subject);
  await unlearn(desk, _id);

  const { connection } = desk;
  const present = await deskCollections(connection.getClient().db(connection.name));
  for (const name of new Set([...Object.keys(rules), ...present.map(({ name }) => name)])) {
    if (swept.includes(name) || passedOver.includes(name)) continue;
    await sweep(desk, name, subject, stopping);
    await erasuresOf(desk).updateOne({ _id, dueAt }, { $addToSet: { swept: name } });
  }
}

/** Nobody can work on an empty ticket, or talk to someone who has gone. */
async function endWhatIsOpen(desk: Desk, { id, own }: Subject): Promise<void> {
  const { tickets } = desk.models;
  const open = { _id: { $in: [...own] }, status: { $in: openStatuses } };
  // First, because the notices of a cancellation give the title.
  await tickets.updateMany(open, { $set: { title: erasedWords } });
  for (const number of await tickets.distinct('_id', open)) {
    await run(desk, deskActor, cancelTicket, { key: keyOf(number) });
  }
  const person = await getPerson(desk, id);
  if (person) await commit(desk, [await leaveHandoff(desk, { ...deskActor, person })]);
}

/** Their uploads, and anyone's that are attached to their tickets and to no other. */
async function eraseFiles(desk: Desk, subject: Subject): Promise<void> {
  const attached = await desk.models.files.find({ 'metadata.tickets': { $in: [...subject.own] } }).lean();
  const theirsAlone = attached.filter(({ metadata }) => metadata.tickets.every((number) => subject.own.has(number)));
  const files = [...(await uploadsOf(desk, subject)), ...theirsAlone];
  // The audit trail has each upload's name.
  const uploads = { action: 'saveFile', 'values.id': { $in: files.map(({ _id }) => String(_id)) } };
  await desk.models.audit.updateMany(uploads, { $set: { values: {} } });
  await deleteFiles(desk, files);
}
