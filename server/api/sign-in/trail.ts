// Sign-in's rows in the audit trail.
import { auditRow } from '../../desk/audit.ts';
import type { Actor } from '../../desk/change.ts';
import type { Desk } from '../../desk/desk.ts';
import { deskActor } from '../../desk/desk-actor.ts';
import type { Person } from '../../protocol/people.ts';

export const overHttp = (person: Person): Actor => ({ person, origin: { channel: 'http' } });

/** Whoever has not proved who they are. */
export const stranger = overHttp({ ...deskActor.person, id: 'stranger', name: 'Not signed in', role: 'employee' });

export async function auditFailure(desk: Desk, values: object, reason: string) {
  const row = auditRow(stranger, desk.clock(), { action: 'signIn', values, outcome: 'refused', reason });
  await desk.models.audit.insertMany([row], { lean: true });
}
