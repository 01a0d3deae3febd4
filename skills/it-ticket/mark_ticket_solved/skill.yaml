name: mark_ticket_solved
version: 1.0.0
title: { en: Mark a ticket solved, zh: 标记为已解决 }
description: Close a ticket because the problem is fixed.
explanation:
  en: Marking a ticket solved ends the work on it, and asks its requester for a rating. It can be reopened for 14 days.
  zh: 标记为已解决后，工单处理结束，并会请提单人评分。14 天内可以重新打开。
category: update
tags: [ticket, close]
danger_level: high
trigger:
  - keywords: [close, as solved, as resolved, 关闭, 结单]
    needs: [ticket_id]
    unless: [who, when, why, how, duplicate, mistake, need, 谁, 为什么, 怎么, 重复, 不需要]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket is solved?", zh: 哪张工单已经解决了？ }
  resolution: { type: text, vocabulary: resolution, label: { en: What fixed it, zh: 解决方法 } }
permissions:
  tools: [tickets.require, tickets.solve]
  fields: [key, title, status, priority]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: solve } }
confirm:
  question:
    en: Mark ${inputs.ticket_id}, “${steps.before.title}”, as solved?
    zh: 要把 ${inputs.ticket_id}“${steps.before.title}”标记为已解决吗？
  button: { en: Mark solved, zh: 标记为已解决 }
steps:
  - { id: ticket, call: tickets.solve, args: { key: "${inputs.ticket_id}", resolution: "${inputs.resolution}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: ${steps.ticket.key} is solved. If the problem comes back, ask me to reopen it.
    zh: ${steps.ticket.key} 已标记为解决。如果问题再次出现，可以让我重新打开。
