// What a write to the database means for open pages, and who may be told.
import type { mongo } from 'mongoose';
import type { DeskChange } from '../protocol/desk.ts';
import { collections } from './models.ts';
import { keyOf } from './tickets/record.ts';

export interface LiveChange {
  change: DeskChange;
  audience: { handlers: boolean; personIds: string[] };
}

export const outboxCollection = collections.outbox;
export const peopleCollection = collections.people;

const tell = (change: DeskChange, personIds: string[] = []): LiveChange => ({
  change,
  audience: { handlers: true, personIds },
});

// Events are watched rather than tickets: each names its own readers, so an internal note stirs no requester's page.
const meanings: Record<string, (record: mongo.Document) => LiveChange> = {
  [collections.events]: (event) => tell({ kind: 'ticket', key: keyOf(event.ticket) }, event.readerIds),
  [collections.approvals]: () => tell({ kind: 'approvals' }),
  [collections.handoffs]: (handoff) => tell({ kind: 'handoffs' }, [handoff.person.id]),
  [collections.people]: (person) => tell({ kind: 'people' }, [String(person._id)]),
  [collections.settings]: () => tell({ kind: 'settings' }),
  [collections.articles]: () => tell({ kind: 'articles' }),
  [collections.outages]: () => tell({ kind: 'outages' }),
  [collections.rollouts]: () => tell({ kind: 'skills' }),
  [collections.services]: () => tell({ kind: 'services' }),
};

export const watchedCollections = Object.keys(meanings);

export function describeChange(
  collection: string,
  fullDocument: mongo.Document | null | undefined,
): LiveChange | undefined {
  return fullDocument ? meanings[collection]?.(fullDocument) : undefined;
}
