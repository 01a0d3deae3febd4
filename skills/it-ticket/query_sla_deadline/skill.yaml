name: query_sla_deadline
version: 1.0.0
title: { en: Check a deadline, zh: 查看处理时限 }
description: When one ticket is due, how long is left, or whether it is overdue.
category: query
tags: [ticket, sla]
danger_level: low
trigger:
  - keywords: [deadline, due date, sla, 截止时间, 时限]
    needs: [ticket_id]
    unless: [raise, urgent, chase, note, add, 催, 紧急, 备注]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket's deadline would you like?", zh: 你想查哪张工单的时限？ }
permissions:
  tools: [tickets.get, tickets.sla]
  fields: [key, title, status, priority, actions, mergedInto, state, dueAt, minutesLeft]
steps:
  - id: reads
    parallel:
      - { id: ticket, call: tickets.get, args: { key: "${inputs.ticket_id}" } }
      - { id: sla, call: tickets.sla, args: { key: "${inputs.ticket_id}" } }
output:
  view: deadline
  data: { ticket: "${steps.ticket}", sla: "${steps.sla}" }
  reply:
    - when: steps.sla.state == 'running'
      en: ${steps.ticket.key} is due ${say.time(steps.sla.dueAt)}, with ${say.minutes(steps.sla.minutesLeft)} of working time left.
      zh: ${steps.ticket.key} 应在 ${say.time(steps.sla.dueAt)} 前解决，还剩 ${say.minutes(steps.sla.minutesLeft)}的工作时间。
    - when: steps.sla.state == 'overdue'
      en: ${steps.ticket.key} is overdue. It was due ${say.time(steps.sla.dueAt)}.
      zh: ${steps.ticket.key} 已超时，原定 ${say.time(steps.sla.dueAt)} 前解决。
    - when: steps.sla.state == 'paused'
      en: The clock on ${steps.ticket.key} is stopped until the requester replies.
      zh: ${steps.ticket.key} 正在等待提单人回复，计时已暂停。
    - when: steps.sla.state == 'met'
      en: ${steps.ticket.key} was solved within its target.
      zh: ${steps.ticket.key} 已在时限内解决。
    - when: steps.sla.state == 'missed'
      en: ${steps.ticket.key} was solved ${say.minutes(steps.sla.minutesLeft)} of working time past its target.
      zh: ${steps.ticket.key} 已解决，超出时限 ${say.minutes(steps.sla.minutesLeft)}的工作时间。
    - when: steps.sla.state == 'merged'
      en: ${steps.ticket.key} was merged into ${steps.ticket.mergedInto}, so it has no deadline of its own.
      zh: ${steps.ticket.key} 已合并到 ${steps.ticket.mergedInto}，不再单独计算时限。
    - en: ${steps.ticket.key} was cancelled, so it has no deadline.
      zh: ${steps.ticket.key} 已取消，不再计算时限。
  actions:
    - when: "'remind' in steps.ticket.actions && steps.sla.state != 'paused'"
      skill: remind_ticket_assignee
      slots: { ticket_id: "${inputs.ticket_id}" }
fallback: query_ticket_status
