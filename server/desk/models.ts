import { type Connection, Schema } from 'mongoose';
import type { Team } from '../protocol/settings.ts';
import { definer, only } from './define-model.ts';
import { deliveryModels } from './delivery/models.ts';
import { handoffModels } from './handoffs/models.ts';
import { knowledgeModels } from './knowledge/models.ts';
import { movingModels } from './moving/models.ts';
import type {
  ApprovalRecord,
  AuditRecord,
  CounterRecord,
  FileRecord,
  PersonRecord,
  SettingsRecord,
} from './records.ts';
import { endedIndex } from './tickets/ending.ts';
import { ticketIndexes } from './tickets/indexes.ts';
import type { EventRecord, TicketRecord } from './tickets/record.ts';

export const fileBucket = 'attachments';

export const collections = {
  settings: 'settings',
  counters: 'counters',
  people: 'people',
  teams: 'teams',
  tickets: 'tickets',
  events: 'ticket_events',
  approvals: 'approvals',
  outbox: 'outbox',
  audit: 'audit',
  handoffs: 'handoffs',
  articles: 'articles',
  services: 'services',
  outages: 'outages',
  rollouts: 'skill_rollouts',
  files: `${fileBucket}.files`,
} as const;

export function defineModels(connection: Connection) {
  const define = definer(connection);
  return {
    settings: define<SettingsRecord>(collections.settings, String),
    counters: define<CounterRecord>(collections.counters, String),
    people: define<PersonRecord>(
      collections.people,
      Schema.Types.ObjectId,
      [{ email: 1 }, { unique: true }],
      [{ role: 1 }],
    ),
    teams: define<Team & { _id: string }>(collections.teams, String),
    tickets: define<TicketRecord>(collections.tickets, Number, ...ticketIndexes, [endedIndex]),
    events: define<EventRecord>(collections.events, String, [{ ticket: 1, version: 1 }, { unique: true }]),
    approvals: define<ApprovalRecord>(collections.approvals, String, [
      { createdAt: 1, _id: 1 },
      only({ status: 'pending' }),
    ]),
    audit: define<AuditRecord>(collections.audit, String, [{ at: -1 }]),
    files: define<FileRecord>(collections.files, Schema.Types.ObjectId),
    ...deliveryModels(define),
    ...handoffModels(define),
    ...knowledgeModels(define),
    ...movingModels(define),
  };
}

export type Models = ReturnType<typeof defineModels>;
