// What each command does to a ticket, as pure functions.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../platform/errors.ts';
import { type FileRef, type Priority, priorityLabels } from '../../protocol/tickets.ts';
import { authorize, needsAdmission, needsApproval } from '../policy.ts';
import type { Party } from '../records.ts';
import { optionalText, requiredText } from '../text.ts';
import { followership } from './followers.ts';
import { askApproval, type Call, type Outcome, outcomeOf, type Scene, withdrawals } from './outcome.ts';
import { readTitle } from './raise.ts';
import {
  type Destination,
  type Editable,
  type Effect,
  type Happening,
  keyOf,
  type Ticket,
  type TicketRecord,
} from './record.ts';
import { describeEffect, nameOf, spaced } from './sentences.ts';

export type Command =
  | { action: 'comment' | 'note' | 'notify' | 'wait' | 'solve' | 'reopen' | 'cancel'; text?: string }
  | { action: 'start' | 'remind' | 'unfollow' }
  | { action: 'share'; person: Party; follows: boolean }
  | { action: 'rate'; score: number; text?: string }
  | ({ action: 'edit' } & Partial<Editable>)
  | { action: 'merge'; into: number }
  | { action: 'attach'; files: FileRef[] }
  | { action: 'reassign'; to: Destination }
  | { action: 'prioritize'; priority: Priority; text?: string };

const emptyMessage = { en: 'Write something first: the text is empty.', zh: '内容不能为空。' };
const emptyReason = { en: 'Say what is still wrong.', zh: '请说明还有什么问题。' };

export function decide(scene: Scene, ticket: TicketRecord, command: Command, call: Call): Outcome {
  authorize(scene.actor.person, ticket, command.action, scene.now);
  const outcome = outcomeOf(scene, ticket, call, happeningsOf(scene, ticket, command));
  if (command.action === 'remind' && outcome.notices.length === 0) {
    throw new Refusal('conflict', {
      en: `There is no handler to remind about ${keyOf(ticket._id)}.`,
      zh: `${keyOf(ticket._id)} 目前没有可以催办的处理人。`,
    });
  }
  return outcome;
}

function happeningsOf(scene: Scene, ticket: Ticket, command: Command): Happening[] {
  switch (command.action) {
    case 'comment':
      return [{ type: 'commented', text: requiredText(command.text, emptyMessage) }, ...endOfWait(scene, ticket)];
    case 'note':
      return [{ type: 'noted', text: requiredText(command.text, emptyMessage) }];
    case 'notify':
      return [{ type: 'messaged', text: requiredText(command.text, emptyMessage) }];
    case 'attach':
      return [attach(ticket, command.files), ...endOfWait(scene, ticket)];
    case 'reassign':
      return reassign(scene, ticket, command.to);
    case 'prioritize':
      return prioritize(scene, ticket, command.priority, optionalText(command.text));
    case 'start':
      return [{ type: 'started' }];
    case 'wait':
      return [{ type: 'waited', text: optionalText(command.text) }];
    case 'solve':
      return [{ type: 'solved', text: optionalText(command.text) }, ...withdrawals(ticket)];
    case 'cancel':
      return [{ type: 'cancelled', text: optionalText(command.text) }, ...withdrawals(ticket)];
    case 'reopen':
      return [{ type: 'reopened', text: requiredText(command.text, emptyReason) }, ...readmission(scene, ticket)];
    case 'remind':
      return [{ type: 'reminded' }];
    case 'share':
      return [followership(ticket, command.person, command.follows)];
    case 'unfollow':
      return [followership(ticket, scene.actor.person, false)];
    case 'rate':
      return [{ type: 'rated', score: readScore(command.score), text: optionalText(command.text) }];
    case 'edit':
      return [edit(ticket, command)];
    case 'merge':
      return [{ type: 'merged', other: command.into }];
  }
}

function endOfWait({ actor }: Scene, ticket: Ticket): Happening[] {
  return ticket.waitingOn === 'requester' && ticket.requester.id === actor.person.id ? [{ type: 'resumed' }] : [];
}

/** Solving and reopening is no way round an approval, and one identity check is good for one recovery. */
function readmission(scene: Scene, ticket: Ticket): Happening[] {
  const { kind, admitted } = ticket;
  const needed = needsAdmission(kind) && (!admitted || kind === 'recovery');
  return needed ? [askApproval(scene, ticket, { type: 'admit', kind })] : [];
}

function readScore(score: number): number {
  if ([1, 2, 3, 4, 5].includes(score)) return score;
  throw new Refusal('invalid', { en: 'A rating is a whole number from 1 to 5.', zh: '评分必须是 1 到 5 的整数。' });
}

function edit(ticket: Ticket, given: Partial<Editable>): Happening {
  const title = given.title === undefined ? ticket.title : readTitle(given.title);
  const category = given.category === undefined ? ticket.category : optionalText(given.category);
  const differing = (side: Editable) => ({
    ...(title !== ticket.title && { title: side.title }),
    ...(category !== ticket.category && { category: side.category }),
  });
  const to = differing({ title, category });
  if (Object.keys(to).length > 0) return { type: 'edited', from: differing(ticket), to };
  throw new Refusal('conflict', {
    en: `${keyOf(ticket._id)} already has that title and category.`,
    zh: `${keyOf(ticket._id)} 的标题和类别没有变化。`,
  });
}

function attach(ticket: Ticket, given: FileRef[]): Happening {
  if (given.length === 0) throw new Refusal('invalid', { en: 'Choose a file to attach.', zh: '请选择要上传的文件。' });
  const files = given.filter(({ id }) => !ticket.fileIds.includes(id));
  if (files.length > 0) return { type: 'attached', files };
  throw new Refusal('conflict', {
    en: `That is already attached to ${keyOf(ticket._id)}.`,
    zh: `该文件已经在 ${keyOf(ticket._id)} 的附件里了。`,
  });
}

function reassign(scene: Scene, ticket: Ticket, to: Destination): Happening[] {
  const there = to.assignee ? to.assignee.id === ticket.assignee?.id : !ticket.assignee && to.team === ticket.team;
  if (there) {
    throw new Refusal('conflict', {
      en: `${keyOf(ticket._id)} is already with ${nameOf(to)}.`,
      zh: spaced(`${keyOf(ticket._id)}已经由${nameOf(to)}负责。`),
    });
  }
  const happening = needsApproval(scene.actor.person, { action: 'reassign' })
    ? askOnce(scene, ticket, { type: 'reassign', to })
    : { type: 'reassigned' as const, to };
  return [...withdrawals(ticket, 'reassign'), happening];
}

function prioritize(scene: Scene, ticket: Ticket, priority: Priority, text: string | null): Happening[] {
  if (priority === ticket.priority) {
    throw new Refusal('conflict', {
      en: `The priority of ${keyOf(ticket._id)} is already ${priorityLabels[priority].en}.`,
      zh: `${keyOf(ticket._id)} 的优先级已经是“${priorityLabels[priority].zh}”。`,
    });
  }
  const happening = needsApproval(scene.actor.person, { action: 'prioritize', priority })
    ? askOnce(scene, ticket, { type: 'prioritize', priority })
    : { type: 'prioritized' as const, from: ticket.priority, to: priority };
  return [...withdrawals(ticket, 'prioritize'), { ...happening, text }];
}

function askOnce(scene: Scene, ticket: Ticket, effect: Effect): Happening {
  if (!ticket.pending.some((approval) => isDeepStrictEqual(approval.effect, effect))) {
    return askApproval(scene, ticket, effect);
  }
  const { en, zh } = describeEffect(effect);
  throw new Refusal('conflict', {
    en: `${keyOf(ticket._id)} is already waiting for approval of ${en}.`,
    zh: spaced(`${keyOf(ticket._id)}${zh}已在等待审批。`),
  });
}
