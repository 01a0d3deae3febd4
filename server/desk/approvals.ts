import { Refusal } from '../platform/errors.ts';
import type { Language, Localized } from '../protocol/basics.ts';
import type { Approval } from '../protocol/desk.ts';
import type { Verdict } from '../protocol/requests.ts';
import { priorityLabels } from '../protocol/tickets.ts';
import { type Actor, type Change, unchanged } from './change.ts';
import type { Desk } from './desk.ts';
import { getPerson } from './people.ts';
import { decidableApprovals, mayDecide, requireStaff } from './policy.ts';
import { type ApprovalRecord, toRef } from './records.ts';
import { listTeams } from './teams.ts';
import { oneOf } from './text.ts';
import { type Effect, keyOf } from './tickets/record.ts';
import { nameOf, spaced } from './tickets/sentences.ts';
import { readTicketToChange, saveOutcome, sceneOf } from './tickets/store.ts';
import { judge, needsIdentityCheck } from './tickets/verdict.ts';

/** The pending approvals that the actor may decide, oldest first. */
export async function listApprovals(desk: Desk, { person }: Actor): Promise<Approval[]> {
  const pending = await desk.models.approvals
    .find({ status: 'pending', ...decidableApprovals(person) })
    .sort({ createdAt: 1, _id: 1 })
    .lean();
  return pending.map((approval) => toApproval(approval, person.language));
}

/** The first verdict stands: the same one again changes nothing, and a different one is refused. */
export async function decideApproval(
  desk: Desk,
  actor: Actor,
  { id, verdict, reason }: Verdict & { id: string },
): Promise<Change<Approval>> {
  const { language } = actor.person;
  const approves = oneOf(verdict, ['approve', 'reject'], { en: 'verdict', zh: '审批结果' }) === 'approve';
  const status = approves ? 'approved' : 'rejected';
  const approval = await readApproval(desk, actor, id);
  if (approval.status === status) return unchanged(toApproval(approval, language));
  if (approval.status !== 'pending') throw new Refusal('conflict', alreadySettled(approval));

  const [scene, ticket, asker] = await Promise.all([
    sceneOf(desk, actor),
    readTicketToChange(desk, actor, keyOf(approval.ticket)),
    getPerson(desk, approval.asker.id),
  ]);
  // It was settled between the two reads, so a second look finds how.
  if (!ticket.pending.some((pending) => pending.id === id)) return decideApproval(desk, actor, { id, verdict, reason });

  if (approves) await requireTeam(desk, approval.effect);
  const asking = asker ?? { ...actor.person, ...approval.asker, role: 'employee', team: null };
  const outcome = judge(scene, ticket, approval, asking, { verdict, reason });
  return {
    result: toApproval({ ...approval, status }, language),
    apply: (session) => saveOutcome(desk, outcome, session),
  };
}

async function readApproval(desk: Desk, { person }: Actor, id: string): Promise<ApprovalRecord> {
  requireStaff(person);
  const approval = await desk.models.approvals.findById(id).lean();
  if (!approval) throw new Refusal('not_found', { en: 'There is no such approval.', zh: '没有这项审批。' });
  if (!mayDecide(person, approval)) {
    throw new Refusal('forbidden', {
      en: 'This request is yours or is for you, so another handler must decide it.',
      zh: '这项申请由你提出或与你本人有关，需要由另一位处理人审批。',
    });
  }
  return approval;
}

async function requireTeam(desk: Desk, effect: Effect): Promise<void> {
  const team = effect.type === 'reassign' && effect.to.team;
  if (!team || (await listTeams(desk)).some(({ name }) => name === team)) return;
  throw new Refusal('conflict', {
    en: `There is no longer a team called ${team}. Reject this, and move the ticket yourself if it should move.`,
    zh: `团队“${team}”已不存在。请拒绝这项申请；如需转交，请直接转交工单。`,
  });
}

function alreadySettled({ status, settled, ticket }: ApprovalRecord): Localized {
  if (status === 'withdrawn') {
    return {
      en: `This request was withdrawn when ${keyOf(ticket)} changed, so there is nothing to decide.`,
      zh: `${keyOf(ticket)} 已有变动，这项申请已撤回，无需再审批。`,
    };
  }
  return {
    en: `${settled?.by.name} has already ${status} this request.`,
    zh: spaced(`${settled?.by.name}已经${status === 'approved' ? '批准' : '拒绝'}了这项申请。`),
  };
}

function toApproval(approval: ApprovalRecord, language: Language): Approval {
  const { origin, forPerson } = approval;
  return {
    id: approval._id,
    ...(origin.skill ? { skill: origin.skill, slots: origin.slots ?? {} } : asInChat(approval)),
    quote: origin.quote ?? '',
    summary: summaryOf(approval)[language],
    requester: toRef(approval.asker),
    forPerson: forPerson && { name: forPerson.name, email: forPerson.email },
    ticket: keyOf(approval.ticket),
    needsIdentityCheck: needsIdentityCheck(approval.effect),
    status: approval.status,
    createdAt: approval.createdAt.toISOString(),
  };
}

/** A request from a page reads as the same one from chat does. The only admission that a page asks for is a reopening. */
function asInChat({ effect, ticket }: ApprovalRecord): Pick<Approval, 'skill' | 'slots'> {
  const ticket_id = keyOf(ticket);
  switch (effect.type) {
    case 'admit':
      return { skill: 'reopen_ticket', slots: { ticket_id } };
    case 'reassign':
      return {
        skill: 'reassign_ticket',
        slots: { ticket_id, assignee: effect.to.assignee?.email ?? nameOf(effect.to) },
      };
    case 'prioritize':
      return { skill: 'update_ticket_priority', slots: { ticket_id, priority: effect.priority } };
  }
}

function summaryOf({ effect, ticket, title, asker, forPerson }: ApprovalRecord): Localized {
  const [en, zh] = [`${keyOf(ticket)} (${title})`, `${keyOf(ticket)}（${title}）`];
  switch (effect.type) {
    case 'admit': {
      const { name } = forPerson ?? asker;
      if (effect.run) return { en: `Carry out ${en} for ${name}.`, zh: `${spaced(`同意为${name}执行`)}：${zh}。` };
      return effect.kind === 'recovery'
        ? { en: `Let IT recover the account of ${name}: ${en}.`, zh: `${spaced(`同意为${name}恢复账号`)}：${zh}。` }
        : {
            en: `Let IT give ${name} the access asked for in ${en}.`,
            zh: `${spaced(`同意为${name}开通权限`)}：${zh}。`,
          };
    }
    case 'reassign':
      return { en: `Move ${en} to ${nameOf(effect.to)}.`, zh: `将 ${zh}${spaced(`转交给${nameOf(effect.to)}`)}。` };
    case 'prioritize': {
      const label = priorityLabels[effect.priority];
      return { en: `Raise ${en} to ${label.en}.`, zh: `将 ${zh}的优先级提升为“${label.zh}”。` };
    }
  }
}
