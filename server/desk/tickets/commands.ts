// The commands on an existing ticket. Chat, pages and REST all call these.
import { hash } from 'node:crypto';
import { fold } from '../../language/fold.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Priority } from '../../protocol/tickets.ts';
import { type Actor, type Change, unchanged } from '../change.ts';
import type { Desk } from '../desk.ts';
import { describeFiles } from '../files.ts';
import { findPersonByEmail } from '../people.ts';
import { isStaff } from '../policy.ts';
import { toParty } from '../records.ts';
import { listTeams } from '../teams.ts';
import { clip } from '../text.ts';
import { requireUnchanged } from './conflicts.ts';
import { type Command, decide } from './decide.ts';
import { mergeOutcomes } from './duplicates.ts';
import { toSummary } from './present.ts';
import { readPriority } from './raise.ts';
import type { Destination, Editable } from './record.ts';
import { readTicketToChange, saveOutcome, sceneOf, type TicketResult, ticketChange } from './store.ts';

/** `version` is the one that the sender's page showed. */
interface Target {
  key: string;
  version?: number;
}

/** `name` is what the audit trail calls it. The ticket is looked up first, so a hidden one is always "not found". */
function command<Input extends object = object>(
  name: string,
  prepare: (input: Input, desk: Desk, actor: Actor) => Command | Promise<Command>,
) {
  return async (desk: Desk, actor: Actor, input: Input & Target): Promise<Change<TicketResult>> => {
    const [ticket, scene] = await Promise.all([readTicketToChange(desk, actor, input.key), sceneOf(desk, actor)]);
    const { idempotencyKey, person } = actor;
    const request = idempotencyKey && hash('sha256', JSON.stringify([person.id, idempotencyKey, name, input]));
    // Two copies at once meet at the ticket's version, and the loser comes back here.
    const first = request ? await desk.models.events.find({ ticket: ticket._id, request }).lean() : [];
    if (first.length > 0) {
      const [approval = null] = first.flatMap((event) =>
        event.type === 'approval_requested' ? event.approval.id : [],
      );
      return unchanged({ ticket: toSummary(ticket, person, scene.now), approval });
    }

    const prepared = await prepare(input, desk, actor);
    await requireUnchanged(desk, actor, ticket, prepared, input.version);
    const outcome = decide(scene, ticket, prepared, { action: name, values: input });
    if (request) for (const event of outcome.events) event.request = request;
    return ticketChange(desk, scene, outcome);
  };
}

export const addComment = command<{ text: string; internal?: boolean }>('addComment', ({ text, internal }) => ({
  action: internal ? 'note' : 'comment',
  text,
}));

export const attachFiles = command<{ files: string[] }>('attachFiles', async ({ files }, desk, actor) => ({
  action: 'attach',
  files: await describeFiles(desk, actor, files),
}));

/** `assignee` is a handler's e-mail address or a team's name. */
export const reassignTicket = command<{ assignee: string }>('reassignTicket', async ({ assignee }, desk) => ({
  action: 'reassign',
  to: await resolveAssignee(desk, assignee),
}));

export const setPriority = command<{ priority: Priority; reason?: string }>('setPriority', ({ priority, reason }) => ({
  action: 'prioritize',
  priority: readPriority(priority),
  text: reason,
}));

export const startTicket = command('startTicket', () => ({ action: 'start' }));

export const waitOnRequester = command<{ text?: string }>('waitOnRequester', ({ text }) => ({ action: 'wait', text }));

export const solveTicket = command<{ resolution?: string }>('solveTicket', ({ resolution }) => ({
  action: 'solve',
  text: resolution,
}));

export const reopenTicket = command<{ reason: string }>('reopenTicket', ({ reason }) => ({
  action: 'reopen',
  text: reason,
}));

export const cancelTicket = command<{ reason?: string }>('cancelTicket', ({ reason }) => ({
  action: 'cancel',
  text: reason,
}));

export const remindAssignee = command('remindAssignee', () => ({ action: 'remind' }));

export const notifyRequester = command<{ message: string }>('notifyRequester', ({ message }) => ({
  action: 'notify',
  text: message,
}));

export const editTicket = command<Partial<Editable>>('editTicket', ({ title, category }) => ({
  action: 'edit',
  title,
  category,
}));

const sharing = (name: string, follows: boolean) =>
  command<{ email: string }>(name, async ({ email }, desk) => {
    const person = await findPersonByEmail(desk, email);
    if (person) return { action: 'share', person, follows };
    throw new Refusal('invalid', {
      en: `Nobody here has the address ${clip(email, 80)}.`,
      zh: `没有找到邮箱为 ${clip(email, 80)} 的同事。`,
    });
  });

export const addFollower = sharing('addFollower', true);
export const removeFollower = sharing('removeFollower', false);
export const unfollowTicket = command('unfollowTicket', () => ({ action: 'unfollow' }));

export const rateTicket = command<{ score: number; text?: string }>('rateTicket', ({ score, text }) => ({
  action: 'rate',
  score,
  text,
}));

/** Ends the ticket as a duplicate of `into`. With `follow`, its requester may then read that one. */
export async function mergeTicket(
  desk: Desk,
  actor: Actor,
  input: Target & { into: string; follow?: boolean },
): Promise<Change<TicketResult>> {
  const [duplicate, scene] = await Promise.all([readTicketToChange(desk, actor, input.key), sceneOf(desk, actor)]);
  const survivor = await readTicketToChange(desk, actor, input.into);
  await requireUnchanged(desk, actor, duplicate, { action: 'merge', into: survivor._id }, input.version);
  const [ended, kept] = mergeOutcomes(scene, duplicate, survivor, input);
  return {
    ...ticketChange(desk, scene, ended),
    async apply(session) {
      await saveOutcome(desk, ended, session);
      await saveOutcome(desk, kept, session);
    },
  };
}

async function resolveAssignee(desk: Desk, given: string): Promise<Destination> {
  const [person, teams] = await Promise.all([findPersonByEmail(desk, given), listTeams(desk)]);
  if (person && isStaff(person)) return { assignee: toParty(person), team: person.team };
  const team = teams.find(({ name }) => fold(name) === fold(given.trim()));
  if (team) return { assignee: null, team: team.name };
  throw new Refusal('invalid', {
    en: `"${clip(given, 80)}" is not a handler or a team.`,
    zh: `“${clip(given, 80)}”不是处理人，也不是团队。`,
  });
}
