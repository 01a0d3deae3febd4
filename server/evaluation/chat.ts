// One person at the keyboard: what they can do in chat, through the same door as a browser.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Actor } from '../desk/change.ts';
import type { Desk } from '../desk/desk.ts';
import { saveFile } from '../desk/files.ts';
import type { Assistant } from '../dialog/assistant.ts';
import type { ChatEvent, Choice } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { ChatAnswer } from '../protocol/requests.ts';
import type { Cast } from './cast.ts';

interface Parts {
  desk: Desk;
  assistant: Assistant;
  person: Person;
  cast: Cast;
  time: { now: Date };
  path: string[];
  errors: string[];
}

export class Chat {
  readonly desk: Desk;
  readonly person: Person;
  readonly cast: Cast;
  /** The tools called so far, with `confirm` or `cancel` wherever a dialog's button was pressed. */
  readonly path: string[];
  readonly #parts: Parts;
  #seen = 0;

  constructor(parts: Parts) {
    ({ desk: this.desk, person: this.person, cast: this.cast, path: this.path } = parts);
    this.#parts = parts;
  }

  get actor(): Actor {
    return { person: this.person, origin: { channel: 'http' } };
  }

  /** Someone else on the same desk. */
  as(person: Person): Chat {
    return new Chat({ ...this.#parts, person });
  }

  /** `files` are names: a small file is uploaded under each. */
  async say(text: string, files: string[] = [], choice?: Omit<Choice, 'label'>): Promise<ChatEvent[]> {
    const uploads = await Promise.all(
      files.map((name) =>
        saveFile(this.desk, this.actor, { name, type: 'text/plain', stream: Readable.from([Buffer.from(name)]) }),
      ),
    );
    const message = { id: randomUUID(), text, files: uploads.map(({ id }) => id), choice };
    return this.#parts.assistant.send(this.person, message);
  }

  choose({ label, ...choice }: Choice, files?: string[]): Promise<ChatEvent[]> {
    return this.say(label, files, choice);
  }

  answer(answer: ChatAnswer): Promise<ChatEvent[]> {
    this.path.push(answer.answer);
    return this.#parts.assistant.answer(this.person, answer);
  }

  /** Why runs have failed since the last look, as lines for a transcript. */
  takeErrors(): string[] {
    return this.#parts.errors.splice(0);
  }

  wait(minutes: number): void {
    const { time } = this.#parts;
    time.now = new Date(time.now.getTime() + minutes * 60_000);
  }

  /** What has appeared in the conversation since the last look, notices included. */
  async catchUp(): Promise<ChatEvent[]> {
    const { assistant } = this.#parts;
    await assistant.deliverNotices();
    const { events } = await assistant.page(this.person, { after: this.#seen });
    this.#seen = events.at(-1)?.seq ?? this.#seen;
    return events;
  }
}

/** An event's kind, where a result goes by its status, and what it is about. */
export function gistOf(event: ChatEvent): [kind: string, subject: string] {
  switch (event.type) {
    case 'result':
      return [event.status, event.skill];
    case 'question':
      return [event.type, event.slot];
    case 'confirmation':
    case 'approval_requested':
      return [event.type, event.skill];
    default:
      return [event.type, event.text];
  }
}

/** The skill that an event carries through: it ran, or now waits for nothing but a handler. */
export const completedBy = (event: ChatEvent) =>
  event.type === 'approval_requested' || (event.type === 'result' && event.status === 'ok') ? event.skill : undefined;

export function transcriptOf(events: ChatEvent[]): string[] {
  return events.map((event) => {
    if (event.type === 'user_message') return `> ${event.text}`;
    const [kind, subject] = gistOf(event);
    const label = subject === event.text ? kind : `${kind}: ${subject}`;
    return `[${label}] ${event.text.replaceAll('\n', ' / ')}`;
  });
}
