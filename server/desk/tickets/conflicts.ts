// Keeps a command from overwriting a change that its sender has not seen.
import { Refusal } from '../../platform/errors.ts';
import type { Actor } from '../change.ts';
import type { Desk } from '../desk.ts';
import type { Command } from './decide.ts';
import { type EventRecord, keyOf, type Ticket } from './record.ts';
import { describeEvents } from './sentences.ts';

/** `life` is whether the ticket is open, and `progress` how an open one stands. */
type Aspect = 'life' | 'progress' | 'owner' | 'priority' | 'title' | 'category';

const edited = (fields: { title?: unknown; category?: unknown }) =>
  (['title', 'category'] as const).filter((field) => fields[field] !== undefined);

function reliedOn(command: Command): Aspect[] {
  switch (command.action) {
    case 'reassign':
      return ['life', 'owner'];
    case 'prioritize':
      return ['life', 'priority'];
    case 'edit':
      return edited(command);
    case 'start':
    case 'wait':
    case 'solve':
    case 'cancel':
    case 'reopen':
    case 'merge':
      return ['life', 'progress', 'owner'];
    default:
      return [];
  }
}

function touchedBy(event: EventRecord): Aspect[] {
  switch (event.type) {
    case 'reassigned':
    case 'released':
      return ['owner'];
    case 'prioritized':
      return ['priority'];
    case 'edited':
      return edited(event.to);
    case 'started':
      return ['progress', 'owner'];
    case 'waited':
      return ['progress'];
    case 'approved':
      return [({ admit: 'progress', reassign: 'owner', prioritize: 'priority' } as const)[event.approval.effect.type]];
    case 'solved':
    case 'reopened':
    case 'cancelled':
    case 'closed':
    case 'merged':
      return ['life'];
    default:
      return [];
  }
}

/** Refuses if, since the version that was `seen`, someone else has changed what the command relies on. */
export async function requireUnchanged(
  desk: Desk,
  { person }: Actor,
  ticket: Ticket,
  command: Command,
  seen = ticket.version,
): Promise<void> {
  if (seen >= ticket.version) return;
  const since = await desk.models.events
    .find({ ticket: ticket._id, version: { $gt: seen }, 'actor.id': { $ne: person.id } })
    .sort({ version: 1 })
    .lean();
  const aspects = reliedOn(command);
  const clashes = since.filter((event) => touchedBy(event).some((aspect) => aspects.includes(aspect)));
  if (clashes.length === 0) return;
  const { en, zh } = describeEvents(clashes.slice(-3), person.timeZone);
  throw new Refusal('conflict', {
    en: `${keyOf(ticket._id)} changed while you were looking at it. ${en} Nothing was saved; look again, then retry.`,
    zh: `${keyOf(ticket._id)} 在你查看期间有了变动：${zh}你的操作没有保存，请确认最新情况后重试。`,
  });
}
