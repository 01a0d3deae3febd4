import type { ChangeStreamDocument } from 'mongodb';
import { sessionCollection } from '../../desk/accounts/records.ts';
import { describeChange, outboxCollection, peopleCollection, watchedCollections } from '../../desk/live.ts';
import { collections } from '../../desk/models.ts';
import { refreshSettings } from '../../desk/settings/policy.ts';
import { turnsCollection } from '../../dialog/turn-log.ts';
import type { Services } from '../services.ts';
import type { Watcher } from './change-stream.ts';
import type { Sockets } from './sockets.ts';

/** A turn's trace and dialog state stay in the database. */
const turnFields = { person: '$fullDocument.person', seq: '$fullDocument.seq', events: '$fullDocument.events' };

const pipeline = [
  {
    $match: {
      $or: [
        { 'ns.coll': { $in: [turnsCollection, outboxCollection] }, operationType: 'insert' },
        { 'ns.coll': sessionCollection, operationType: 'delete' },
        { 'ns.coll': { $in: watchedCollections } },
      ],
      // An import marks all but one record of each batch, so that open pages fetch again once and not for each.
      $nor: [{ operationType: 'insert', 'fullDocument.quiet': true }],
    },
  },
  { $set: { fullDocument: { $cond: [{ $eq: ['$ns.coll', turnsCollection] }, turnFields, '$fullDocument'] } } },
];

/** What this server does about each write, whichever server made it. */
export function feed({ desk, assistant, chat, callers, catalog }: Services, sockets: Sockets): Watcher {
  async function catchUp() {
    // Not awaited, here or below: no message waits for a router to be trained.
    void catalog.refresh();
    await refreshSettings(desk);
    // A person's time zone is their site's.
    callers.forget();
  }

  async function onChange(change: ChangeStreamDocument) {
    if (!('documentKey' in change)) return;
    const collection = change.ns.coll;
    const record = 'fullDocument' in change ? change.fullDocument : undefined;

    if (collection === turnsCollection && record) {
      assistant.sawTurn(record.person, record.seq);
      sockets.sendEvents(record.person, record.events);
      await chat.sawTurn(record.person, record.events);
    } else if (collection === outboxCollection) {
      assistant.deliverNotices();
    } else if (collection === collections.rollouts) {
      void catalog.refresh();
    } else if (collection === collections.settings) {
      await catchUp();
    } else if ([peopleCollection, sessionCollection].includes(collection) && change.operationType !== 'insert') {
      const id = String(change.documentKey._id);
      callers.forget(id);
      // Awaited, so that someone who was demoted hears of nothing that happened afterwards.
      await sockets.review(id);
    }

    const news = describeChange(collection, record);
    if (news) sockets.sendChange(news);
  }

  function onGap() {
    callers.forget();
    sockets.hangUp();
    assistant.deliverNotices();
  }

  return { pipeline, catchUp, onChange, onGap };
}
