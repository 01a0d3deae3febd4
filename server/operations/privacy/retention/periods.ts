import { audited } from '../../../desk/audit.ts';
import type { Actor, Change } from '../../../desk/change.ts';
import type { Desk } from '../../../desk/desk.ts';
import { requireOperator } from '../../../desk/policy.ts';
import type { Retention } from '../../../protocol/privacy.ts';

const forGood: Retention = { conversations: null, traces: null, handoffs: null, archive: null };

export async function readRetention(desk: Desk): Promise<Retention> {
  const { retention } = await desk.models.settings.findById('desk', { retention: 1 }).orFail().lean();
  return retention ?? forGood;
}

export async function setRetention(desk: Desk, actor: Actor, retention: Retention): Promise<Change<void>> {
  requireOperator(actor.person);
  const values = { from: await readRetention(desk), to: retention };
  return audited(desk, actor, { action: 'setRetention', values }, undefined, async (session) => {
    await desk.models.settings.updateOne({ _id: 'desk' }, { $set: { retention } }, { session });
  });
}
