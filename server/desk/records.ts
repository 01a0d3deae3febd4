// What the desk stores beside tickets. Names are copied into the records that show them, so a read needs no join.
import { Types } from 'mongoose';
import type { Language, Role } from '../protocol/basics.ts';
import type { Approval } from '../protocol/desk.ts';
import type { PersonRef } from '../protocol/people.ts';
import type { Retention } from '../protocol/privacy.ts';
import type { Actor } from './change.ts';
import type { SlaPolicy } from './sla/policy.ts';
import type { Barred, Beneficiary, Effect } from './tickets/record.ts';

export interface Party extends PersonRef {
  id: string;
}

export const toParty = ({ id, name, email }: Party): Party => ({ id, name, email });
export const toRef = ({ name, email }: PersonRef): PersonRef => ({ name, email });

/** Ids made by one process sort in the order in which they were made. */
export const newId = () => new Types.ObjectId().toHexString();
export const toObjectId = (id: string) => (/^[0-9a-f]{24}$/i.test(id) ? new Types.ObjectId(id) : null);

export interface SettingsRecord {
  _id: 'desk';
  format: number;
  sla: SlaPolicy;
  /** How often open tickets have been given new deadlines. */
  retimings?: number;
  /** A desk that began without it keeps everything, until an operator sets it. */
  retention?: Retention;
}

export interface CounterRecord {
  _id: string;
  value: number;
}

export interface PersonRecord {
  _id: Types.ObjectId;
  name: string;
  email: string;
  role?: Role;
  language?: Language;
  team?: string | null;
  site?: string;
  /** Known only from imported tickets, until an import of people says more. */
  provisional?: boolean;
  removed?: boolean;
  /** Stands for nobody in particular, so no list of people shows it. */
  unlisted?: boolean;
  createdAt: Date;
  updatedAt: Date;
}

export interface ApprovalRecord extends Barred {
  _id: string;
  ticket: number;
  title: string;
  /** What approving will do. */
  effect: Effect;
  command: string;
  values: object;
  origin: Actor['origin'];
  asker: Party;
  forPerson: Beneficiary | null;
  status: Approval['status'];
  createdAt: Date;
  settled: { at: Date; by: Party; reason: string | null } | null;
}

export interface AuditRecord {
  _id: string;
  at: Date;
  actor: Party & { role: Role };
  action: string;
  values: unknown;
  origin: unknown;
  ticket: string | null;
  approver: Party | null;
  outcome: 'done' | 'awaiting_approval' | 'rejected' | 'refused';
  reason: string | null;
}

/** GridFS's own record of a file. */
export interface FileRecord {
  _id: Types.ObjectId;
  filename: string;
  length: number;
  metadata: { type: string; uploaderId: string; tickets: number[] };
}
