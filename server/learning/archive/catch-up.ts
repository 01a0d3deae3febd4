// Brings the archive up to date from the stored turns, so that a turn itself does no work for it.
import type { Desk } from '../../desk/desk.ts';
import { topicMilliseconds } from '../../dialog/state.ts';
import { type TurnRecord, turnsOf } from '../../dialog/turn-log.ts';
import type { Role } from '../../protocol/basics.ts';
import type { Registry } from '../../registry/registry.ts';
import type { ArchiveRecord, RatingRecord } from '../records.ts';
import { learningStore } from '../store.ts';
import { type Episode, readEpisodes } from './episodes.ts';
import { deskMask } from './mask.ts';

/** Older requests no longer count towards a draft. */
export const rememberedMilliseconds = 30 * 24 * 3_600_000;

/** A rated answer is at most this many events after its request. */
const eventsInEpisode = 40;
const turnsAtOnce = 500;

interface Context {
  desk: Desk;
  registry: Registry;
  mask(message: string): string;
}

/** Each person has a mark of their own, in events. Unlike a time, no slow commit or wrong clock can slip behind it. */
export async function catchUpArchive(desk: Desk, registry: Registry, signal?: AbortSignal): Promise<void> {
  const { marks, ratings } = learningStore(desk);
  const heads = await turnsOf(desk)
    .aggregate<{ _id: string; end: number }>([
      { $sort: { person: -1, end: -1 } },
      { $group: { _id: '$person', end: { $first: '$end' } } },
    ])
    .toArray();
  const ends = new Map(heads.map(({ _id, end }) => [_id, end]));

  for await (const { _id, person, seq, at, thumb } of ratings.find({ isNew: true })) {
    await marks.updateOne({ _id: person }, { $min: { end: Math.max(0, seq - eventsInEpisode) } });
    await ratings.updateOne({ _id, at, thumb }, { $unset: { isNew: true } });
  }
  const read = new Map((await marks.find().toArray()).map(({ _id, end }) => [_id, end]));

  const people = await desk.models.people.find({}, { role: 1 }).lean();
  const context = { desk, registry, mask: await deskMask(desk, registry) };
  for (const { _id, role = 'employee' } of people) {
    const id = String(_id);
    let mark: number | undefined = read.get(id) ?? 0;
    while (mark !== undefined && mark < (ends.get(id) ?? 0)) {
      signal?.throwIfAborted();
      mark = await archivePage(context, { id, role }, mark);
    }
  }
}

/** Archives the turns after the mark. If there are more than a page of them, it gives the mark to go on from. */
async function archivePage({ desk, registry, mask }: Context, { id, role }: { id: string; role: Role }, mark: number) {
  const { archive, marks, ratings } = learningStore(desk);
  const now = desk.clock();
  const [previous, turns, rated] = await Promise.all([
    turnsOf(desk).findOne({ person: id, end: { $lte: mark } }, { sort: { end: -1, seq: -1 } }),
    turnsOf(desk)
      .find({ person: id, end: { $gt: mark } }, { sort: { end: 1, seq: 1 }, limit: turnsAtOnce })
      .toArray(),
    ratings.find({ person: id, seq: { $gt: mark } }).toArray(),
  ]);
  const newest = turns.at(-1);
  if (!newest) return undefined;
  const episodes = readEpisodes(turns, { registry, thumbs: thumbsOf(rated), now, state: previous?.state });

  const age = (at: Date) => now.getTime() - at.getTime();
  const recent = episodes.filter(({ turn }) => age(turn.at) < rememberedMilliseconds);
  const [kept, uneventful] = [recent.filter(({ tags }) => tags.size > 0), recent.filter(({ tags }) => tags.size === 0)];
  await archive.bulkWrite([
    ...kept.map((episode) => {
      const record = recordOf(episode, role, mask);
      // The record is replaced whole, less what the night has noted on it.
      const update = [{ $replaceWith: { $mergeObjects: [{ draft: '$draft', seen: '$seen' }, { $literal: record }] } }];
      return { updateOne: { filter: { _id: record._id }, update, upsert: true } };
    }),
    { deleteMany: { filter: { _id: { $in: uneventful.map(({ turn }) => turn._id) }, draft: { $exists: false } } } },
  ]);

  // An episode that may yet go on is read again from its start, and so is one that the page may have cut short.
  const isFull = turns.length === turnsAtOnce;
  const mayGoOn = ({ turn, lastAt }: Episode) =>
    isFull ? turn.end > newest.end - eventsInEpisode : age(lastAt) < topicMilliseconds;
  const open = episodes.find(mayGoOn);
  const end = open ? startOf(open.turn) : newest.end;
  await marks.updateOne({ _id: id }, { $set: { end } }, { upsert: true });
  return isFull && end > mark ? end : undefined;
}

const startOf = ({ end, events }: TurnRecord) => end - events.length;

const thumbsOf = (ratings: RatingRecord[]) => new Map(ratings.map(({ seq, thumb }) => [seq, thumb]));

function recordOf(episode: Episode, role: Role, mask: Context['mask']): ArchiveRecord {
  const { turn, text, route, tags, routed, label, meant, ticket, rewordings } = episode;
  return {
    _id: turn._id,
    person: turn.person,
    role,
    at: turn.at,
    language: turn.state.language ?? 'en',
    text: mask(text),
    tags: [...tags],
    routed,
    candidates: route.candidates,
    label,
    meant,
    ticket,
    ...(rewordings.length > 0 && { rewordings }),
  };
}
