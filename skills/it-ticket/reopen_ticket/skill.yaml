name: reopen_ticket
version: 1.0.0
title: { en: Reopen a ticket, zh: 重新打开工单 }
description: Bring back a solved ticket because the problem is not gone.
explanation:
  en: Reopening sends a solved ticket back to the team, with its history. That is possible for 14 days after it was solved, and never for a withdrawn one.
  zh: 重新打开后，已解决的工单会连同处理记录交回 IT 团队。解决后 14 天内可以重开，已撤销的工单不能重开。
category: update
tags: [ticket]
danger_level: high
trigger:
  - keywords: [reopen, 重新打开, 重开]
    needs: [ticket_id]
    unless: [how, who, why, 怎么, 谁, 为什么]
inputs:
  ticket_id:
    type: ticket
    required: true
    among: solved
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket should I reopen?", zh: 要重新打开哪张工单？ }
  reason:
    type: text
    vocabulary: reason
    required: true
    label: { en: What is still wrong, zh: 仍存在的问题 }
    ask: { en: What is still wrong?, zh: 现在还有什么问题？ }
    why: { en: So that nobody tries the same fix twice., zh: 以免处理的同事重复之前的办法。 }
permissions:
  tools: [tickets.require, tickets.reopen]
  fields: [key, title, status, priority]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: reopen } }
confirm:
  question:
    en: Reopen ${inputs.ticket_id}, “${steps.before.title}”?
    zh: 要重新打开 ${inputs.ticket_id}“${steps.before.title}”吗？
  button: { en: Reopen, zh: 重新打开 }
steps:
  - { id: ticket, call: tickets.reopen, args: { key: "${inputs.ticket_id}", reason: "${inputs.reason}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: ${steps.ticket.key} is open again.
    zh: ${steps.ticket.key} 已重新打开。
  awaiting:
    en: ${steps.ticket.key} is open again, and needs a handler's approval afresh.
    zh: ${steps.ticket.key} 已重新打开，需要重新审批。
