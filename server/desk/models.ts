import { type Connection, type IndexDefinition, type IndexOptions, Schema } from 'mongoose';
import type {
  ApprovalRecord,
  ArticleRecord,
  AuditRecord,
  CounterRecord,
  FileRecord,
  HandoffRecord,
  NoticeRecord,
  PersonRecord,
  ServiceRecord,
  SettingsRecord,
  Team,
} from './records.ts';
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
  files: `${fileBucket}.files`,
} as const;

export const newestFirst = { createdAt: -1, _id: -1 } as const;

type Index = [fields: IndexDefinition, options?: IndexOptions];

const only = (filter: object): IndexOptions => ({ partialFilterExpression: filter });

export function defineModels(connection: Connection) {
  // Records are plain typed data, read and written lean, so a schema need only give the id's type and the indexes.
  function define<Stored>(name: keyof typeof collections, id: unknown, ...indexes: Index[]) {
    const schema = new Schema({ _id: { type: id } }, { strict: false, minimize: false, versionKey: false });
    for (const [fields, options] of indexes) schema.index(fields, options);
    return connection.model<Stored>(`desk.${name}`, schema, collections[name], { overwriteModels: true });
  }

  return {
    settings: define<SettingsRecord>('settings', String),
    counters: define<CounterRecord>('counters', String),
    people: define<PersonRecord>('people', Schema.Types.ObjectId, [{ email: 1 }, { unique: true }], [{ role: 1 }]),
    teams: define<Team & { _id: string }>('teams', String),
    tickets: define<TicketRecord>(
      'tickets',
      Number,
      [newestFirst],
      [{ status: 1, ...newestFirst }],
      [{ priority: 1, ...newestFirst }],
      [{ readerIds: 1, ...newestFirst }],
      [{ 'assignee.id': 1, status: 1, ...newestFirst }],
      [{ allTerms: 1, ...newestFirst }],
      [{ solvedAt: -1 }],
    ),
    events: define<EventRecord>('events', String, [{ ticket: 1, version: 1 }, { unique: true }]),
    approvals: define<ApprovalRecord>('approvals', String, [{ createdAt: 1, _id: 1 }, only({ status: 'pending' })]),
    outbox: define<NoticeRecord>('outbox', String, [{ at: 1, _id: 1 }, only({ state: 'queued' })], [{ ticket: 1 }]),
    audit: define<AuditRecord>('audit', String, [{ at: -1 }]),
    handoffs: define<HandoffRecord>('handoffs', String, [
      { 'person.id': 1 },
      { unique: true, ...only({ open: true }) },
    ]),
    articles: define<ArticleRecord>('articles', String),
    services: define<ServiceRecord>('services', String),
    files: define<FileRecord>('files', Schema.Types.ObjectId),
  };
}

export type Models = ReturnType<typeof defineModels>;
