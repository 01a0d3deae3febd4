name: update_ticket_priority
version: 1.0.0
title: { en: Change priority, zh: 调整优先级 }
description: Raise or lower a ticket's priority.
explanation:
  en: A ticket's priority sets its deadlines, so a higher one is due sooner. When an employee asks for urgent, a handler must agree first.
  zh: 优先级决定工单的处理时限，级别越高，时限越短。员工申请调为紧急，需要 IT 同事先同意。
category: update
tags: [ticket, priority]
danger_level: high
trigger:
  - keywords: [priority, 优先级]
    needs: [ticket_id, priority]
    unless: [who, when, why, what, 谁, 为什么, 什么时候]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket's priority should change?", zh: 要调整哪张工单的优先级？ }
  priority:
    type: enum
    vocabulary: priority
    required: true
    label: { en: New priority, zh: 新优先级 }
    ask: { en: Which priority should it have?, zh: 要调到哪个优先级？ }
  reason: { type: text, vocabulary: reason, label: { en: Reason, zh: 原因 } }
permissions:
  tools: [tickets.require, tickets.prioritize]
  fields: [key, title, status, priority]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: prioritize } }
  - call: tickets.require
    args: { key: "${inputs.ticket_id}", action: prioritize }
    check: result.priority != inputs.priority
    otherwise:
      en: The priority of ${inputs.ticket_id} is already ${say.priority(inputs.priority)}.
      zh: ${inputs.ticket_id} 的优先级已经是${say.priority(inputs.priority)}了。
confirm:
  question:
    en: Change ${inputs.ticket_id}, “${steps.before.title}”, from ${say.priority(steps.before.priority)} to ${say.priority(inputs.priority)}?
    zh: 要把 ${inputs.ticket_id}“${steps.before.title}”的优先级从${say.priority(steps.before.priority)}调为${say.priority(inputs.priority)}吗？
  button: { en: Change priority, zh: 调整优先级 }
steps:
  - id: ticket
    call: tickets.prioritize
    args: { key: "${inputs.ticket_id}", priority: "${inputs.priority}", reason: "${inputs.reason}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: The priority of ${steps.ticket.key} is now ${say.priority(steps.ticket.priority)}.
    zh: ${steps.ticket.key} 的优先级已调为${say.priority(steps.ticket.priority)}。
  awaiting:
    en: I have asked a handler to approve raising ${steps.ticket.key} to urgent. Until then it stays ${say.priority(steps.ticket.priority)}.
    zh: 已申请把 ${steps.ticket.key} 调为紧急，审批通过前仍为${say.priority(steps.ticket.priority)}。
