name: query_ticket_status
version: 1.0.0
title: { en: Check a ticket, zh: 查看工单进度 }
description: Where one ticket stands now, or who has it.
category: query
tags: [ticket, status]
danger_level: low
serves: bare_ticket
trigger:
  - keywords: [status of, any news, any update, 什么状态, 进度, 进展]
    needs: [ticket_id]
    unless: [change, set, notif, email, hurry, 改, 通知, 邮件, 催]
mistakes:
  - Asking for speed is remind_ticket_assignee.
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket do you mean?", zh: 你想查哪张工单？ }
permissions:
  tools: [tickets.get]
  fields: [key, title, status, priority, waitingOn, actions, assignee.name, requester.name, requester.email]
steps:
  - { id: ticket, call: tickets.get, args: { key: "${inputs.ticket_id}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    - when: steps.ticket.waitingOn == 'approval'
      en: ${steps.ticket.key} is waiting for a handler's approval.
      zh: ${steps.ticket.key} 正在等待审批。
    - when: steps.ticket.waitingOn == 'requester' && steps.ticket.requester.email == me.email
      en: ${steps.ticket.key} is waiting for your reply.
      zh: ${steps.ticket.key} 正在等你回复。
    - when: steps.ticket.waitingOn == 'requester'
      en: ${steps.ticket.key} is waiting for a reply from ${steps.ticket.requester.name}.
      zh: ${steps.ticket.key} 正在等待${steps.ticket.requester.name}回复。
    - when: steps.ticket.status in ['solved', 'closed', 'cancelled']
      en: ${steps.ticket.key} is ${say.status(steps.ticket.status)}.
      zh: ${steps.ticket.key} ${say.status(steps.ticket.status)}。
    - when: steps.ticket.assignee == null
      en: ${steps.ticket.key} is in the queue. Nobody has picked it up yet.
      zh: ${steps.ticket.key} 还在排队，暂时没有人接手。
    - when: steps.ticket.status == 'new'
      en: ${steps.ticket.key} is with ${steps.ticket.assignee.name}, who has not started on it yet.
      zh: ${steps.ticket.key} 已分给 ${steps.ticket.assignee.name}，尚未开始处理。
    - en: ${steps.ticket.key} is in progress with ${steps.ticket.assignee.name}.
      zh: ${steps.ticket.key} 正由 ${steps.ticket.assignee.name} 处理中。
  actions:
    - {
        skill: query_ticket_history,
        label: { en: Show history, zh: 查看记录 },
        slots: { ticket_id: "${inputs.ticket_id}" },
      }
    - when: "'comment' in steps.ticket.actions"
      skill: add_ticket_comment
      slots: { ticket_id: "${inputs.ticket_id}" }
    - when: "'remind' in steps.ticket.actions && steps.ticket.waitingOn == null"
      skill: remind_ticket_assignee
      slots: { ticket_id: "${inputs.ticket_id}" }
    - when: "'reopen' in steps.ticket.actions"
      skill: reopen_ticket
      label: { en: Reopen it, zh: 重新打开 }
      slots: { ticket_id: "${inputs.ticket_id}" }
