// How a ticket's events read, in its timeline and in notifications.
import { Formatter } from '../../language/format.ts';
import type { Localized } from '../../protocol/basics.ts';
import { categoryLabels, priorityLabels } from '../../protocol/tickets.ts';
import { type Destination, type Effect, type EventRecord, keyOf } from './record.ts';

/** Chinese sets a Latin name off with spaces, and a Chinese one with none. */
export const spaced = (text: string) =>
  text.replace(/(?<=\p{sc=Han})(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=\p{sc=Han})/gu, ' ');

export const nameOf = ({ assignee, team }: Destination) => assignee?.name ?? team ?? '';

/** What was asked for, as a noun phrase. */
export function describeEffect(effect: Effect): Localized {
  switch (effect.type) {
    case 'admit':
      if (effect.run) return { en: 'the request', zh: '申请' };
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

/** `zone` is the reader's. Only internal events speak of a time. */
export function describeEvent(event: EventRecord, zone = 'UTC'): Localized {
  const { en, zh } = clause(event, event.actor.name, zone);
  return { en: `${en}.`, zh: spaced(`${zh}。`) };
}

export function describeEvents(events: EventRecord[], zone?: string): Localized {
  const sentences = events.map((event) => describeEvent(event, zone));
  return { en: sentences.map(({ en }) => en).join(' '), zh: sentences.map(({ zh }) => zh).join('') };
}

type EventOf<Type> = EventRecord & { type: Type };

function clause(event: EventRecord, who: string, zone: string): Localized {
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
      return { en: 'The ticket was closed', zh: '工单已关闭' };
    case 'edited':
      return editClause(event, who);
    case 'followed':
      return event.follower.id === event.actor.id
        ? { en: `${who} now follows the ticket`, zh: `${who}关注了工单` }
        : { en: `${who} added ${event.follower.name} as a follower`, zh: `${who}将${event.follower.name}添加为关注人` };
    case 'unfollowed':
      return event.follower.id === event.actor.id
        ? { en: `${who} stopped following the ticket`, zh: `${who}取消了关注` }
        : { en: `${who} removed ${event.follower.name} as a follower`, zh: `${who}移除了关注人${event.follower.name}` };
    case 'rated':
      return {
        en: `${who} rated the help ${event.score} out of 5`,
        zh: `${who}给出了${event.score}分的评价（满分5分）`,
      };
    case 'merged':
      return {
        en: `${who} merged the ticket into ${keyOf(event.other)}, which is about the same thing. Its outcome will be told here`,
        zh: `${who}将工单合并到同一问题的${keyOf(event.other)}，处理结果会在这里告知`,
      };
    case 'absorbed':
      return {
        en: `${who} merged ${keyOf(event.other)} into the ticket`,
        zh: `${who}将${keyOf(event.other)}合并到本工单`,
      };
    case 'survivor_changed':
      return survivorClause(event);
    case 'warned':
      return warningClause(event, zone);
    case 'chased':
      return chaseClause(event);
    case 'reassigned':
      return event.to.assignee?.id === event.actor.id
        ? { en: `${who} took the ticket`, zh: `${who}接手了工单` }
        : { en: `${who} moved the ticket to ${nameOf(event.to)}`, zh: `${who}将工单转交给${nameOf(event.to)}` };
    case 'released':
      return {
        en: `${event.assignee.name} no longer handles tickets, so the ticket is back in the queue`,
        zh: `${event.assignee.name}已不再处理工单，工单已退回队列`,
      };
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

function editClause({ from, to }: EventOf<'edited'>, who: string): Localized {
  const label = (category?: string | null) =>
    category ? (categoryLabels[category] ?? { en: category, zh: category }) : { en: 'none', zh: '无' };
  const [was, is] = [label(from.category), label(to.category)];
  const parts = [
    'title' in to && {
      en: `the title from "${from.title}" to "${to.title}"`,
      zh: `将标题从“${from.title}”改为“${to.title}”`,
    },
    'category' in to && { en: `the category from ${was.en} to ${is.en}`, zh: `将类别从“${was.zh}”改为“${is.zh}”` },
  ].filter((part) => part !== false);
  return {
    en: `${who} changed ${parts.map(({ en }) => en).join(', and ')}`,
    zh: who + parts.map(({ zh }) => zh).join('，并'),
  };
}

function survivorClause({ other, news }: EventOf<'survivor_changed'>): Localized {
  const { en, zh } = {
    solved: {
      en: 'is solved. Reopen this one if your problem is not gone',
      zh: '已解决。如果你的问题仍然存在，可以重新打开本工单',
    },
    cancelled: {
      en: 'was cancelled. Reopen this one if you still need help',
      zh: '已取消。如果仍需帮助，可以重新打开本工单',
    },
    reopened: { en: 'is being worked on again', zh: '已重新开始处理' },
  }[news];
  return { en: `${keyOf(other)}, which this ticket was merged into, ${en}`, zh: `本工单并入的${keyOf(other)}${zh}` };
}

function warningClause({ clock, dueAt, at }: EventOf<'warned'>, zone: string): Localized {
  const [en, zh] = (['en', 'zh'] as const).map((language) =>
    new Formatter(language, zone, at).time(dueAt.toISOString()),
  );
  const what = clock === 'response' ? { en: 'A first response', zh: '首次响应' } : { en: 'A solution', zh: '解决' };
  return dueAt < at
    ? { en: `${what.en} was due by ${en}`, zh: `${what.zh}时限已于${zh}到期` }
    : { en: `${what.en} is due by ${en}`, zh: `${what.zh}时限将于${zh}到期` };
}

function chaseClause({ approval, step }: EventOf<'chased'>): Localized {
  const { en, zh } = describeEffect(approval.effect);
  return {
    reminder: { en: `Approval of ${en} is still needed`, zh: `${zh}仍在等待审批` },
    escalation: {
      en: `Approval of ${en} is late, so it has gone to the operators`,
      zh: `${zh}迟迟未获审批，已上报管理员`,
    },
    stuck: {
      en: `Nobody can approve ${en}, because it needs a handler who is not involved. An operator must add one`,
      zh: `${zh}需要由与此无关的处理人审批，目前没有这样的人选，请管理员添加一位处理人`,
    },
  }[step];
}
