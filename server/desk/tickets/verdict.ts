// What a verdict does to a ticket, as a pure function.
import { Refusal } from '../../platform/errors.ts';
import type { Person } from '../../protocol/people.ts';
import type { Verdict } from '../../protocol/requests.ts';
import { auditRow } from '../audit.ts';
import { objectionTo } from '../policy.ts';
import { type ApprovalRecord, toParty } from '../records.ts';
import { optionalText } from '../text.ts';
import { type Outcome, outcomeOf, type Scene, withdrawals } from './outcome.ts';
import { type Effect, type Happening, keyOf, type TicketRecord } from './record.ts';

export const needsIdentityCheck = (effect: Effect) => effect.type === 'admit' && effect.kind === 'recovery';

/** `asker` is the person as they are now, which may not be as they were when they asked. */
export function judge(
  scene: Scene,
  ticket: TicketRecord,
  request: ApprovalRecord,
  asker: Person,
  { verdict, reason }: Verdict,
): Outcome {
  const { _id: id, effect, barredIds, barredName } = request;
  const approval = { id, effect, barredIds, barredName, askerId: asker.id };
  const text = optionalText(reason);
  const approved = verdict === 'approve';
  if (approved) requireFeasible(scene, ticket, effect, asker, text);

  const happenings: Happening[] = [{ type: approved ? 'approved' : 'rejected', approval, text }];
  if (!approved && effect.type === 'admit') {
    happenings.push(
      { type: 'cancelled' },
      ...withdrawals({ pending: ticket.pending.filter((each) => each.id !== id) }),
    );
  }
  const outcome = outcomeOf(scene, ticket, { action: 'decideApproval', values: { id, verdict, reason } }, happenings);
  const deferred = auditRow({ person: asker, origin: request.origin }, scene.now, {
    action: request.command,
    values: request.values,
    ticket: keyOf(ticket._id),
    approver: toParty(scene.actor.person),
    outcome: approved ? 'done' : 'rejected',
    reason: text,
  });
  return { ...outcome, audit: [...outcome.audit, deferred] };
}

function requireFeasible(scene: Scene, ticket: TicketRecord, effect: Effect, asker: Person, reason: string | null) {
  if (needsIdentityCheck(effect) && !reason) {
    throw new Refusal('invalid', {
      en: 'Record how you checked who was asking, such as a call back to their known number, before you approve.',
      zh: '批准前请记录你是如何核实申请人身份的，例如回拨其登记的电话。',
    });
  }
  if (effect.type !== 'admit' && objectionTo(asker, ticket, effect.type, scene.now)) {
    throw new Refusal('conflict', {
      en: `${asker.name} may no longer ask for this, so it can only be rejected.`,
      zh: `${asker.name} 已无权提出这项申请，只能拒绝。`,
    });
  }
  const assignee = effect.type === 'reassign' && effect.to.assignee;
  if (assignee && !scene.staff.some(({ id }) => id === assignee.id)) {
    throw new Refusal('conflict', {
      en: `${assignee.name} no longer handles tickets, so this can only be rejected.`,
      zh: `${assignee.name} 已不再处理工单，这项申请只能拒绝。`,
    });
  }
}
