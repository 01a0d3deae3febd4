name: cancel_ticket
version: 1.0.0
title: { en: Cancel a ticket, zh: 撤销工单 }
description: Withdraw a ticket that is no longer needed or was raised by mistake.
explanation:
  en: Withdrawing a ticket stops the work on it. It cannot be reopened, but you can raise a new one.
  zh: 撤销后，工单不再处理，也无法重新打开；如有需要，可以另提一张。
category: update
tags: [ticket, close]
danger_level: high
trigger:
  - keywords: [cancel, withdraw, 撤销, 取消, 撤回]
    needs: [ticket_id]
    unless: [how, who, why, what, 怎么, 谁, 为什么]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket do you want to withdraw?", zh: 要撤销哪张工单？ }
  reason: { type: text, vocabulary: reason, label: { en: Reason, zh: 原因 } }
permissions:
  tools: [tickets.require, tickets.cancel]
  fields: [key, title, status, priority]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: cancel } }
confirm:
  question:
    en: Withdraw ${inputs.ticket_id}, “${steps.before.title}”? It cannot be reopened.
    zh: 要撤销 ${inputs.ticket_id}“${steps.before.title}”吗？撤销后无法重新打开。
  button: { en: Withdraw ticket, zh: 撤销工单 }
  destructive: true
steps:
  - { id: ticket, call: tickets.cancel, args: { key: "${inputs.ticket_id}", reason: "${inputs.reason}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: ${steps.ticket.key} is cancelled.
    zh: ${steps.ticket.key} 已撤销。
