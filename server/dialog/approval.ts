// A card with `approval`. Its request is a ticket that waits for a handler, and its steps run when the verdict arrives.
import type { Desk } from '../desk/desk.ts';
import { deskActor } from '../desk/desk-actor.ts';
import { getPeopleByEmail } from '../desk/people.ts';
import { addComment, solveTicket } from '../desk/tickets/commands.ts';
import { createTicket } from '../desk/tickets/create.ts';
import type { Barred } from '../desk/tickets/record.ts';
import { evaluating } from '../executor/failure.ts';
import type { Run } from '../executor/run.ts';
import { fold } from '../language/fold.ts';
import { Refusal } from '../platform/errors.ts';
import { word } from '../registry/wording.ts';
import type { Hands } from './hands.ts';
import { runWords } from './saying/run-words.ts';
import type { Task } from './state.ts';
import type { Turn } from './turn.ts';

export async function askForApproval(turn: Turn, task: Task, { skill, scope }: Run, { desk }: Hands): Promise<void> {
  const { awaiting } = skill.output;
  const text = awaiting ? evaluating(() => word(awaiting, scope)) : turn.phrases.awaitingApproval;
  const filled = skill.slots.filter(({ name }) => task.slots[name]);
  const form = {
    kind: 'request',
    title: skill.title[turn.language],
    description: filled
      .map(({ name, label }) => turn.phrases.pair(label[turn.language], scope.labels[name] ?? ''))
      .join('\n'),
    category: skill.category,
    files: filled.filter(({ type }) => type === 'file').flatMap(({ name }) => [scope.inputs[name]].flat().map(String)),
  } as const;
  const { id, version, callees = {}, slots, skipped, confirmed = {} } = task;
  const people = filled.filter(({ type }) => type === 'person').map(({ name }) => String(slots[name]?.value));
  const named = await barredAmong(desk, people);
  const held = { id, skill: skill.name, version, callees, slots: structuredClone(slots), skipped, confirmed, named };
  const change = await createTicket(desk, turn.actor(task), form, held);
  const { ticket, approval } = change.result;

  turn.changes.push(change);
  turn.remove(task);
  turn.count('ticket_filed');
  Object.assign(turn.state, { ticket: ticket.key, last: undefined });
  turn.say({ type: 'approval_requested', text, approval: approval ?? '', skill: skill.name, ticket: ticket.key });
}

/** A person's slot holds an address, or the plain name of someone who had no account. */
async function barredAmong(desk: Desk, values: string[]): Promise<Barred> {
  const known = await getPeopleByEmail(desk, values);
  const stranger = values.find((value) => !known.some(({ email }) => email === value));
  return { barredIds: known.map(({ id }) => id), barredName: stranger === undefined ? null : fold(stranger) };
}

/** The task that an approval held, as it was confirmed. */
export async function approvedTask(approval: string, ticket: string, { desk }: Hands): Promise<Task | undefined> {
  const record = await desk.models.approvals.findOne({ _id: approval, status: 'approved' }).lean();
  const held = record?.effect.type === 'admit' && record.effect.run;
  if (!held) return undefined;
  const slots = held.slots as Task['slots'];
  return { ...held, slots, quote: record.origin.quote ?? '', doubts: {}, interruptions: 0, approvedOn: ticket };
}

/** Work that was done solves its ticket. Otherwise the ticket stays open, for a handler to finish by hand. */
export async function reportToTicket(turn: Turn, key: string, isDone: boolean, { desk }: Hands): Promise<void> {
  const words = runWords[turn.language];
  try {
    turn.changes.push(
      isDone
        ? await solveTicket(desk, deskActor, { key, resolution: words.doneAfterApproval })
        : await addComment(desk, deskActor, { key, text: words.finishByHand(turn.trace.id), internal: true }),
    );
    if (!isDone) turn.say({ type: 'notice', text: words.staysOpen(key), ticket: key });
  } catch (error) {
    // Someone has ended the ticket meanwhile.
    if (!(error instanceof Refusal)) throw error;
  }
}
