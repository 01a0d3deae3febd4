import { Readable } from 'node:stream';
import type { Actor, Change } from '../../server/desk/change.ts';
import { perform } from '../../server/desk/commit.ts';
import { queuedNotices } from '../../server/desk/delivery/notifications.ts';
import { type Desk, openDesk } from '../../server/desk/desk.ts';
import { saveFile } from '../../server/desk/files.ts';
import { addPerson, type NewPerson } from '../../server/desk/people.ts';
import { createTicket, type NewTicket } from '../../server/desk/tickets/create.ts';
import type { Role } from '../../server/protocol/basics.ts';
import { scratchConnection } from './database.ts';

type Command<Input, Result> = (desk: Desk, actor: Actor, input: Input) => Promise<Change<Result>>;

export const monday = '2027-03-15T09:00:00Z';

/** An empty desk on a database of its own, with a clock that the test moves. Close `desk.connection` afterwards. */
export async function openTestDesk({ timeZone = 'UTC', at = monday } = {}) {
  let now = new Date(at);
  let people = 0;
  const desk = await openDesk({ connection: await scratchConnection(), clock: () => now, timeZone });

  /** Decides and commits a command, as the REST API does. */
  const run = <Input, Result>(actor: Actor, command: Command<Input, Result>, input: Input) =>
    perform(desk, actor, 'test', input, () => command(desk, actor, input));

  return {
    desk,
    run,
    setTime(time: string) {
      now = new Date(time);
    },
    async hire(role: Role, traits: Partial<NewPerson> = {}): Promise<Actor> {
      people += 1;
      const person = { name: `Person ${people}`, email: `person${people}@example.com`, role, ...traits };
      return { person: await addPerson(desk, person), origin: { channel: 'http' } };
    },
    upload: (actor: Actor, name = 'error.log', bytes = Buffer.from('disk full')) =>
      saveFile(desk, actor, { name, type: 'text/plain', stream: Readable.from([bytes]) }),
    /** The texts that are waiting to be delivered to a person, about one ticket or about none. */
    async heardBy({ person }: Actor, key?: string) {
      const notices = await queuedNotices(desk, 1_000);
      return notices.filter(({ personId, ticket }) => personId === person.id && ticket === key).map(({ text }) => text);
    },
    async raise(actor: Actor, traits: Partial<NewTicket> = {}) {
      const ticket: NewTicket = { kind: 'incident', title: 'Printer jams', description: '', ...traits };
      const result = await run(actor, createTicket, ticket);
      return { ...result, key: result.ticket.key };
    },
  };
}
