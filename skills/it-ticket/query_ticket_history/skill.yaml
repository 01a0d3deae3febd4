name: query_ticket_history
version: 1.0.0
title: { en: Show a ticket's history, zh: 查看工单记录 }
description: What has happened on one ticket - changes, comments, who did what when.
category: query
tags: [ticket, history]
danger_level: low
trigger:
  - keywords: [history, timeline, 处理记录, 历史记录, 时间线]
    needs: [ticket_id]
    unless: [notif, email, browser, 通知, 邮件, 浏览器]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket's history would you like?", zh: 你想看哪张工单的记录？ }
permissions:
  tools: [tickets.get, tickets.history]
  fields: [key, title, status, priority, actions, at]
steps:
  - id: reads
    parallel:
      - { id: ticket, call: tickets.get, args: { key: "${inputs.ticket_id}" } }
      - { id: history, call: tickets.history, args: { key: "${inputs.ticket_id}" } }
output:
  view: history
  data: { ticket: "${steps.ticket}", history: "${steps.history}" }
  reply:
    - when: size(steps.history) == 50
      en: Here is the latest on ${steps.ticket.key}. Its page has the rest.
      zh: 这是 ${steps.ticket.key} 最近的处理记录，完整记录见工单页面。
    - en: Here is what has happened on ${steps.ticket.key}.
      zh: 这是 ${steps.ticket.key} 的处理记录。
  actions:
    - when: "'comment' in steps.ticket.actions"
      skill: add_ticket_comment
      slots: { ticket_id: "${inputs.ticket_id}" }
fallback: query_ticket_status
