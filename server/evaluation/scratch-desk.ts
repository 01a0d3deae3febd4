// A desk with a company's people, articles and services, on which one conversation after another starts afresh.
import type { Connection } from 'mongoose';
import { pino } from 'pino';
import { type Desk, openDesk } from '../desk/desk.ts';
import { prepareArticles } from '../desk/knowledge/indexing.ts';
import { createAssistant } from '../dialog/assistant.ts';
import { turnsCollection } from '../dialog/turn-log.ts';
import type { Understanding } from '../dialog/understanding.ts';
import { messageOf } from '../executor/failure.ts';
import { rehearsal } from '../executor/outside.ts';
import type { Outside } from '../executor/workbench.ts';
import { didYouMean } from '../platform/did-you-mean.ts';
import { SetupError } from '../platform/errors.ts';
import type { Person } from '../protocol/people.ts';
import type { Tool } from '../tools/tool.ts';
import { tools } from '../tools/tools.ts';
import { timeZone } from './cases/preview.ts';
import { defaultNow } from './cases/read.ts';
import { type Cast, type Company, hireCast } from './cast.ts';
import { Chat } from './chat.ts';
import { fileGivenTickets, type GivenTickets } from './given-tickets.ts';
import type { Replies } from './scripts/schema.ts';

export interface Setting {
  person: Person;
  given?: GivenTickets;
  now?: Date;
  /** What HTTP calls answer, in place of their `example`. None is ever sent. */
  replies?: Replies;
}

export interface ScratchDesk {
  understanding: Understanding;
  cast: Cast;
  /** The same desk, with other skills. */
  using(understanding: Understanding): ScratchDesk;
  /** Clears away the last conversation, so only one may run at a time. */
  converse<Result>(setting: Setting, talk: (chat: Chat) => Promise<Result>): Promise<Result>;
}

export async function openScratchDesk(
  connection: Connection,
  understanding: Understanding,
  company: Company,
): Promise<ScratchDesk> {
  const time = { now: new Date(defaultNow) };
  const desk = await openDesk({ connection, clock: () => time.now, timeZone, encoder: understanding.encoder });
  const cast = await hireCast(desk, company);
  await prepareArticles(desk);

  const using = (understanding: Understanding): ScratchDesk => ({
    understanding,
    cast,
    using,
    async converse({ person, given = {}, now = new Date(defaultNow), replies }, talk) {
      checkReplies(understanding, replies);
      time.now = now;
      await clear(desk);
      await fileGivenTickets(desk, given, person, cast);
      const path: string[] = [];
      const errors: string[] = [];
      const log = logInto(errors);
      const standIn = rehearsal({ replies });
      const outside: Outside = { ...standIn, toolsOf: (skill) => recordingInto(path, standIn.toolsOf(skill)) };
      const assistant = await createAssistant({ desk, understanding, log, tools: recordingInto(path, tools), outside });
      try {
        return await talk(new Chat({ desk, assistant, person, cast, time, path, errors }));
      } finally {
        await assistant.close();
      }
    },
  });
  return using(understanding);
}

function checkReplies({ registry }: Understanding, replies: Replies = {}): void {
  const calls = registry.skills.flatMap(({ http = {} }) => Object.keys(http).map((name) => `http.${name}`));
  const stray = Object.keys(replies).find((name) => !calls.includes(name));
  if (stray) throw new SetupError(`A reply is given for ${stray}, which no skill has${didYouMean(stray, calls)}`);
}

/** What a desk would only log is what an author needs to read. */
function logInto(errors: string[]) {
  function write(line: string) {
    const { msg, err, error } = JSON.parse(line);
    errors.push(`[why] ${err ?? error ?? msg}`);
  }
  return pino({ level: 'error', serializers: { err: messageOf } }, { write });
}

/** What belongs to the company, and so outlasts a conversation. */
const lasting = ['settings', 'counters', 'people', 'teams', 'articles', 'services', 'outages', 'files'];

/** Emptying collections is far quicker than building the indexes of a new database. */
async function clear({ models, connection }: Desk): Promise<void> {
  const collections = Object.entries(models).flatMap(([name, { collection }]) =>
    lasting.includes(name) ? [] : [collection],
  );
  const unjournalled = { writeConcern: { w: 1, journal: false } };
  await Promise.all([
    ...[...collections, connection.collection(turnsCollection)].map((each) => each.deleteMany({}, unjournalled)),
    models.counters.deleteOne({ _id: 'tickets' }),
  ]);
}

function recordingInto(path: string[], callable: Map<string, Tool>): Map<string, Tool> {
  const recording = (name: string, tool: Tool): Tool => ({
    ...tool,
    run(context, args) {
      path.push(name);
      return tool.run(context, args);
    },
  });
  return new Map([...callable].map(([name, tool]) => [name, recording(name, tool)]));
}
