// A conversation is a log of turns. Unique keys on their order and their cause give exactly-once across servers.

import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { mongo } from 'mongoose';
import { StaleChange } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import { isDuplicateKey } from '../platform/database/duplicate-key.ts';
import { Refusal } from '../platform/errors.ts';
import type { ChatEvent, ChatPage, ConversationOutcome } from '../protocol/chat.ts';
import { saveTurn, type TurnStore } from './save-turn.ts';
import { type DialogState, emptyState } from './state.ts';
import { phrasesIn, type Trace, type Turn } from './turn.ts';

export const turnsCollection = 'turns';

const attempts = 20;
const turnsInPage = 50;

/** A turn that only the primary has may yet be rolled back, so nobody is shown it or builds on it. */
const lasting = { readConcern: { level: 'majority' } } as const;
/** This waits for such a turn to reach a majority. Without it, a repeat that is close behind finds no first answer. */
const onceLasting = { readConcern: { level: 'linearizable' }, maxTimeMS: 10_000 } as const;

export interface TurnRecord {
  /** The person and `seq`, so that only one of two racing turns can take a place. */
  _id: string;
  format: 1;
  person: string;
  seq: number;
  /** The `seq` of the last event so far. */
  end: number;
  causes: string[];
  /** A turn with several writes commits a record for each. Only the last is `complete`. */
  part: number;
  complete: boolean;
  at: Date;
  events: ChatEvent[];
  state: DialogState;
  trace: Trace;
  /** Present only where the conversation's outcome moved, which keeps its index small. */
  outcome?: { startedAt: Date; kind: ConversationOutcome };
  /** Its words have been deleted. It keeps its place in the order, and counts in reports. */
  expired?: true;
}

type Head = Pick<TurnRecord, 'seq' | 'end' | 'state'>;

export interface Work {
  open(state: DialogState): Turn;
  /** `checkpoint` commits what the turn holds so far. */
  think(turn: Turn, checkpoint: () => Promise<void>): Promise<void>;
  /** Carries on a turn whose first parts are already committed. */
  resume: Work['think'];
}

export const turnsOf = ({ connection }: Desk) =>
  connection.getClient().db(connection.name).collection<TurnRecord>(turnsCollection, { ignoreUndefined: true });

export const dialogCause = (dialog: string) => `dialog:${dialog}`;

export class TurnLog {
  readonly #store: TurnStore;
  readonly #turns: mongo.Collection<TurnRecord>;
  /** Lets a turn that only reads cost one insert. A stale head loses at the insert, and is read again. */
  readonly #heads = new LRUCache<string, Head>({ max: 5_000 });
  readonly #queues = new Map<string, Promise<unknown>>();

  private constructor(desk: Desk) {
    this.#turns = turnsOf(desk);
    this.#store = { desk, turns: this.#turns };
  }

  static async open(desk: Desk): Promise<TurnLog> {
    const log = new TurnLog(desk);
    await log.#turns.createIndexes([
      { key: { person: 1, causes: 1, part: 1 }, unique: true },
      { key: { person: 1, end: 1, seq: 1 } },
      { key: { 'outcome.startedAt': 1 }, sparse: true },
      { key: { at: 1 } },
    ]);
    return log;
  }

  /** Takes one turn, after the person's earlier ones. A cause that has had its turn gets that turn's events. */
  take(person: string, cause: string, work: Work): Promise<ChatEvent[]> {
    const taken = (this.#queues.get(person) ?? Promise.resolve()).then(() => this.#take(person, cause, work));
    const settled = taken
      .catch(() => undefined)
      .then(() => {
        if (this.#queues.get(person) === settled) this.#queues.delete(person);
      });
    this.#queues.set(person, settled);
    return taken;
  }

  /** The state that the person can have seen by now: that of no turn still in progress. */
  async settledState(person: string): Promise<DialogState> {
    const known = this.#queues.has(person) ? this.#heads.get(person) : undefined;
    return (known ?? (await this.#readHead(person))).state;
  }

  /** Another server may have taken a turn. */
  sawTurn(person: string, seq: number): void {
    if (!this.#queues.has(person) && (this.#heads.peek(person)?.seq ?? seq) < seq) this.#heads.delete(person);
  }

  async page(person: string, { after = 0, before, latest }: PageRequest): Promise<ChatPage> {
    const backwards = before !== undefined || latest;
    const direction = backwards ? -1 : 1;
    const end = { $gt: after, ...(before !== undefined && { $lt: before }) };
    const records = await this.#turns
      .find(
        { person, end, expired: { $exists: false } },
        { projection: { events: 1 }, sort: { end: direction, seq: direction }, ...lasting },
      )
      .limit(turnsInPage + 1)
      .toArray();
    const page = records.slice(0, turnsInPage);
    const events = (backwards ? page.reverse() : page).flatMap((record) => record.events);
    return { events: events.filter(({ seq }) => seq > after), more: records.length > turnsInPage };
  }

  async idle(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #take(person: string, cause: string, work: Work): Promise<ChatEvent[]> {
    let parts: TurnRecord[] = [];
    for (let attempt = 0; attempt < attempts; attempt++) {
      let head = this.#heads.get(person) ?? (await this.#readHead(person));
      this.#heads.set(person, head);
      const turn = work.open(head.state);
      const append = async (complete: boolean) => {
        const record = recordOf(turn, head, { person, cause, part: parts.length, complete });
        await saveTurn(this.#store, { record, changes: turn.changes.splice(0) });
        parts.push(record);
        head = { seq: record.seq, end: record.end, state: record.state };
        this.#heads.set(person, head);
      };
      try {
        await (parts.length > 0 ? work.resume : work.think)(turn, () => append(false));
        await append(true);
        return parts.flatMap(({ events }) => events);
      } catch (error) {
        this.#heads.delete(person);
        if (!(error instanceof Refusal || error instanceof StaleChange || isDuplicateKey(error))) throw error;
        parts = await this.#turns.find({ person, causes: cause }, { sort: { part: 1 }, ...onceLasting }).toArray();
        if (parts.at(-1)?.complete) return parts.flatMap(({ events }) => events);
        // A refusal may have come of a stale head, such as one without the dialog that another server opened.
        if (error instanceof Refusal && attempt > 0) throw error;
        await sleep(Math.random() * attempt * 5);
      }
    }
    throw new Refusal('conflict', { en: phrasesIn.en.tooBusy, zh: phrasesIn.zh.tooBusy });
  }

  async #readHead(person: string): Promise<Head> {
    const options = { sort: { end: -1, seq: -1 }, projection: { seq: 1, end: 1, state: 1 }, ...lasting } as const;
    return (await this.#turns.findOne({ person }, options)) ?? { seq: 0, end: 0, state: emptyState() };
  }
}

export interface PageRequest {
  after?: number;
  /** The `seq` of the first event of the page already held. */
  before?: number;
  latest?: boolean;
}

/** Moves what the turn has said so far into a record. */
function recordOf(
  turn: Turn,
  head: Head,
  { cause, ...place }: Pick<TurnRecord, 'person' | 'part' | 'complete'> & { cause: string },
): TurnRecord {
  const at = turn.now.toISOString();
  const events = turn.events.splice(0).map((event, index) => ({ seq: head.end + index + 1, at, ...event }));
  const [outcome, before] = [turn.state.outcome, head.state.outcome];
  const hasMoved = outcome && (outcome.kind !== before?.kind || outcome.startedAt !== before.startedAt);
  return {
    _id: `${place.person}:${head.seq + 1}`,
    format: 1,
    ...place,
    seq: head.seq + 1,
    end: head.end + events.length,
    causes: [...new Set([cause, ...turn.answered.map(dialogCause)])],
    at: turn.now,
    events,
    // The turn goes on changing its state after a checkpoint.
    state: place.complete ? turn.state : structuredClone(turn.state),
    trace: turn.trace,
    ...(hasMoved && { outcome: { ...outcome, startedAt: new Date(outcome.startedAt) } }),
  };
}
