name: remind_ticket_assignee
version: 1.0.0
title: { en: Send a reminder, zh: 催办 }
description: Chase whoever has the ticket, leaving its priority alone.
explanation:
  en: A reminder goes to whoever has the ticket, at most once in 30 minutes. It changes neither the priority nor the deadline.
  zh: 催办会提醒工单的处理人，每 30 分钟最多一次，不会改变优先级和时限。
category: message
tags: [ticket, notification]
danger_level: medium
trigger:
  - keywords: [chase, nudge, 催一下, 催办, 催催]
    needs: [ticket_id]
    unless: [requester, user, did, 用户, 提单人, 记录]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket should I chase?", zh: 要催哪张工单？ }
permissions:
  tools: [tickets.require, tickets.remind]
  fields: [key, title, status, priority, assignee.name]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: remind } }
confirm:
  question:
    - when: steps.before.assignee == null
      en: Nobody has picked up ${inputs.ticket_id}, “${steps.before.title}”. Send the team a reminder?
      zh: ${inputs.ticket_id}“${steps.before.title}”还没有人接手。要提醒负责的团队吗？
    - en: Remind ${steps.before.assignee.name} about ${inputs.ticket_id}, “${steps.before.title}”?
      zh: 要提醒 ${steps.before.assignee.name} 处理 ${inputs.ticket_id}“${steps.before.title}”吗？
  button: { en: Send reminder, zh: 发送提醒 }
steps:
  - { id: ticket, call: tickets.remind, args: { key: "${inputs.ticket_id}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: "A reminder about ${steps.ticket.key} is on its way to ${steps.ticket.assignee == null ? 'the team' : steps.ticket.assignee.name}."
    zh: "正在把 ${steps.ticket.key} 的催办提醒发给 ${steps.ticket.assignee == null ? '负责的团队' : steps.ticket.assignee.name}。"
  actions:
    - skill: query_notification_history
      label: { en: Has it arrived?, zh: 送达了吗？ }
      slots: { ticket_id: "${inputs.ticket_id}" }
