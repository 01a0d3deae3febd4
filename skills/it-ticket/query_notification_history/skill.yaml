name: query_notification_history
version: 1.0.0
title: { en: Check notifications, zh: 查看通知记录 }
description: Whether, when or to whom notifications about a ticket were sent.
category: query
tags: [ticket, notification]
danger_level: low
trigger:
  - { keywords: [notification history, notification log, 通知记录], needs: [ticket_id] }
mistakes:
  - A request to send a message is notify_requester or remind_ticket_assignee.
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket's notifications would you like?", zh: 你想查哪张工单的通知？ }
permissions:
  tools: [tickets.get, notifications.list]
  fields: [key, title, status, priority, at, state]
steps:
  - { id: ticket, call: tickets.get, args: { key: "${inputs.ticket_id}" } }
  - { id: notifications, call: notifications.list, args: { key: "${inputs.ticket_id}" } }
output:
  view: notifications
  data: { ticket: "${steps.ticket}", notifications: "${steps.notifications}" }
  reply:
    - when: size(steps.notifications) == 0
      en: I see no notifications about ${steps.ticket.key}.
      zh: 没有查到关于 ${steps.ticket.key} 的通知。
    - en: These are the notifications about ${steps.ticket.key}.
      zh: 这是关于 ${steps.ticket.key} 的通知。
