// How a ticket's events read, in its timeline and in notifications.
import type { Localized } from '../../protocol/basics.ts';
import { priorityLabels } from '../../protocol/tickets.ts';
import type { Destination, Effect, EventRecord } from './record.ts';

/** Chinese sets a Latin name off with spaces, and a Chinese one with none. */
export const spaced = (text: string) =>
  text.replace(/(?<=\p{sc=Han})(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=\p{sc=Han})/gu, ' ');

export const nameOf = ({ assignee, team }: Destination) => assignee?.name ?? team ?? '';

/** What was asked for, as a noun phrase. */
export function describeEffect(effect: Effect): Localized {
  switch (effect.type) {
    case 'admit':
      return effect.kind === 'recovery'
        ? { en: 'the account recovery', zh: '账号恢复申请' }
        : { en: 'the access request', zh: '权限申请' };
    case 'reassign':
      return { en: `the move to ${nameOf(effect.to)}`, zh: `转交给${nameOf(effect.to)}的申请` };
    case 'prioritize': {
      const { en, zh } = priorityLabels[effect.priority];
      return { en: `the raise to ${en}`, zh: `将优先级提升为“${zh}”的申请` };
    }
  }
}

export function describeEvent(event: EventRecord): Localized {
  const { en, zh } = clause(event, event.actor.name);
  return { en: `${en}.`, zh: spaced(`${zh}。`) };
}

function clause(event: EventRecord, who: string): Localized {
  switch (event.type) {
    case 'created':
      return event.onBehalfOf
        ? { en: `${who} raised the ticket for ${event.onBehalfOf}`, zh: `${who}代${event.onBehalfOf}提交了工单` }
        : { en: `${who} raised the ticket`, zh: `${who}提交了工单` };
    case 'commented':
      return { en: `${who} commented`, zh: `${who}留了言` };
    case 'noted':
      return { en: `${who} added an internal note`, zh: `${who}添加了内部备注` };
    case 'messaged':
      return { en: `${who} sent a message`, zh: `${who}发来消息` };
    case 'attached': {
      const names = (event.files ?? []).map((file) => file.name);
      return { en: `${who} attached ${names.join(', ')}`, zh: `${who}上传了 ${names.length} 个附件` };
    }
    case 'reminded':
      return { en: `${who} sent a reminder`, zh: `${who}发起了催办` };
    case 'started':
      return { en: `${who} started work`, zh: `${who}开始处理` };
    case 'waited':
      return { en: `${who} is waiting for a reply`, zh: `${who}正在等待回复` };
    case 'resumed':
      return { en: `${who} replied, so the wait is over`, zh: `${who}已回复，工单继续处理` };
    case 'solved':
      return { en: `${who} marked the ticket solved`, zh: `${who}将工单标记为已解决` };
    case 'reopened':
      return { en: `${who} reopened the ticket`, zh: `${who}重新打开了工单` };
    case 'cancelled':
      return { en: `${who} cancelled the ticket`, zh: `${who}取消了工单` };
    case 'closed':
      return { en: `${who} closed the ticket`, zh: `${who}关闭了工单` };
    case 'reassigned':
      return event.to.assignee?.id === event.actor.id
        ? { en: `${who} took the ticket`, zh: `${who}接手了工单` }
        : { en: `${who} moved the ticket to ${nameOf(event.to)}`, zh: `${who}将工单转交给${nameOf(event.to)}` };
    case 'prioritized': {
      const [from, to] = [priorityLabels[event.from], priorityLabels[event.to]];
      return {
        en: `${who} changed the priority from ${from.en} to ${to.en}`,
        zh: `${who}将优先级从“${from.zh}”改为“${to.zh}”`,
      };
    }
    default: {
      const { en, zh } = describeEffect(event.approval.effect);
      return {
        approval_requested: { en: `${who} asked for approval of ${en}`, zh: `${who}提交了${zh}，等待审批` },
        approved: { en: `${who} approved ${en}`, zh: `${who}批准了${zh}` },
        rejected: { en: `${who} rejected ${en}`, zh: `${who}拒绝了${zh}` },
        withdrawn: { en: `Approval of ${en} is no longer needed`, zh: `${zh}已撤回，无需再审批` },
      }[event.type];
    }
  }
}
