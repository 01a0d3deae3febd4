// The door to the dialog. Sockets, HTTP and evaluation all come in here.
import type { Desk } from '../desk/desk.ts';
import { rehearsal } from '../executor/outside.ts';
import type { Outside } from '../executor/workbench.ts';
import { maskSecrets } from '../language/secrets.ts';
import type { Logger } from '../platform/log.ts';
import type { ChatEvent, ChatPage, Starters } from '../protocol/chat.ts';
import type { Person } from '../protocol/people.ts';
import type { ChatAnswer, ChatMessage } from '../protocol/requests.ts';
import { deskDirectory } from '../tools/directory.ts';
import type { Tool } from '../tools/tool.ts';
import { tools as deskTools } from '../tools/tools.ts';
import { advance, type Hands } from './advance.ts';
import { finishNotice, takeDialogAnswer, takeMessage, takeNotice } from './converse.ts';
import { transcriptOf } from './handoff.ts';
import { after } from './hearing/cues.ts';
import { startersFor } from './hearing/requests.ts';
import { noticeCourier } from './notices.ts';
import { openShadows, type Taken } from './shadow.ts';
import { dialogOf } from './state.ts';
import { type Mind, Turn } from './turn.ts';
import { dialogCause, type PageRequest, TurnLog } from './turn-log.ts';
import type { Understanding } from './understanding.ts';
import { keepVersions } from './versions.ts';

export interface Assistant {
  /** All that the turn added. A repeated `id` gives the first answer, and does nothing again. */
  send(person: Person, message: ChatMessage): Promise<ChatEvent[]>;
  answer(person: Person, answer: ChatAnswer): Promise<ChatEvent[]>;
  page(person: Person, request: PageRequest): Promise<ChatPage>;
  starters(person: Person): Starters;
  /** Turns the outbox into chat notices. It settles when the outbox is empty, and never rejects. */
  deliverNotices(): Promise<void>;
  sawTurn(personId: string, seq: number): void;
  warnings(): string[];
  close(): Promise<void>;
}

type Thought = (turn: Turn, hands: Hands) => void | Promise<void>;

export async function createAssistant(parts: {
  desk: Desk;
  understanding: Understanding;
  log: Logger;
  tools?: Map<string, Tool>;
  /** Without it, cards' HTTP calls are rehearsed and nothing is sent. */
  outside?: Outside;
}): Promise<Assistant> {
  const { desk, understanding, log, tools = deskTools, outside = rehearsal() } = parts;
  const { catalog, model } = understanding;
  const directory = deskDirectory(desk);
  function mindFor(person: Person): Mind {
    const { registry, router } = catalog?.editionFor(person.id) ?? understanding;
    return { registry, router, model, directory, timeZone: desk.timeZone };
  }
  const turns = await TurnLog.open(desk);
  const shadows = catalog && openShadows(catalog);

  /** `resume` ends a turn that was cut off after it had committed a part. */
  function take(person: Person, cause: string, think: Thought, resume: Thought = advance) {
    const handsFor = (turn: Turn, checkpoint: Hands['checkpoint']): Hands => {
      const transcript = async () => transcriptOf(turn, (await turns.page(person.id, { latest: true })).events);
      const keep = catalog && (() => keepVersions(turn, catalog));
      return { desk, tools, outside, log, transcript, checkpoint, keepVersions: keep };
    };
    let latest: Turn | undefined;
    const onHeldVersions = (work: Thought) => async (turn: Turn, checkpoint: Hands['checkpoint']) => {
      latest = turn;
      const hands = handsFor(turn, checkpoint);
      await hands.keepVersions?.();
      await work(turn, hands);
    };
    const taken = turns.take(person.id, cause, {
      open: (state) => new Turn(mindFor(person), person, state, desk.clock(), { cause: `${person.id}:${cause}`, log }),
      think: onHeldVersions(think),
      resume: onHeldVersions(resume),
    });
    desk.meter?.turn(taken, () => latest?.trace);
    return taken;
  }

  const courier = noticeCourier(desk, log, (person, notices) => {
    const forEach =
      (work: typeof takeNotice): Thought =>
      async (turn, hands) => {
        for (const notice of notices) await work(turn, notice, hands);
      };
    return take(person, `notice:${notices[0]?.id}`, forEach(takeNotice), forEach(finishNotice));
  });

  return {
    async send(person, { id, files, choice, edits, ...typed }) {
      const { text, masked } = maskSecrets(typed.text);
      // Looked up on arrival, ahead of the queue, so that a yes can never land on a dialog that came after it.
      const seen = after('yes', text) === undefined ? undefined : turns.settledState(person.id).catch(() => undefined);
      let taken: Taken | undefined;
      const events = await take(person, `message:${id}`, async (turn, hands) => {
        const message = { id, files, choice, edits, text, masked, seenDialog: dialogOf((await seen)?.tasks[0]) };
        taken = catalog?.shadow() && { turn, hands, message, before: structuredClone(turn.state) };
        await takeMessage(turn, message, hands);
      });
      if (taken) shadows?.follow(taken);
      return events;
    },
    answer: (person, answer) =>
      take(person, dialogCause(answer.dialog), (turn, hands) => takeDialogAnswer(turn, answer, hands)),
    page: (person, request) => turns.page(person.id, request),
    starters: (person) => startersFor(mindFor(person).registry, person),
    deliverNotices: courier.deliver,
    sawTurn: (personId, seq) => turns.sawTurn(personId, seq),
    warnings: () => understanding.warnings,
    async close() {
      await courier.stop();
      await turns.idle();
      await shadows?.idle();
    },
  };
}
