import { audited } from '../../../desk/audit.ts';
import type { Actor, Change } from '../../../desk/change.ts';
import type { Desk } from '../../../desk/desk.ts';
import { listedPerson } from '../../../desk/people.ts';
import { requireOperator } from '../../../desk/policy.ts';
import { contentsOf } from './contents.ts';

export interface PersonExport {
  fileName: string;
  /** A ZIP file, read from the desk as it is consumed. */
  bytes(): AsyncIterable<Uint8Array>;
}

/** Anyone may have their own, without internal notes. The audit row is saved before any data leaves. */
export async function exportPerson(
  desk: Desk,
  actor: Actor,
  { id, withNotes }: { id: string; withNotes: boolean },
): Promise<Change<PersonExport>> {
  if (id !== actor.person.id || withNotes) requireOperator(actor.person);
  const person = await listedPerson(desk, id);
  async function* bytes() {
    const { makeZip } = await import('client-zip');
    yield* makeZip(contentsOf(desk, person, withNotes));
  }
  const fileName = `deskhand-${person.email.replace(/@.*/, '').replace(/[^\w.-]/g, '_')}.zip`;
  return audited(desk, actor, { action: 'exportPerson', values: { id, withNotes } }, { fileName, bytes });
}
