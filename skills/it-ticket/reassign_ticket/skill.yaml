name: reassign_ticket
version: 1.0.0
title: { en: Reassign a ticket, zh: 转派工单 }
description: Move a ticket to another person or team, or take it.
explanation:
  en: Reassigning moves a ticket to another person or team, with its history. When an employee asks, a handler must agree first.
  zh: 转派会把工单连同处理记录交给另一位同事或另一个团队。员工提出的转派，需要 IT 同事先同意。
category: update
tags: [ticket, assignment]
danger_level: high
trigger:
  - keywords: [reassign, 转派, 改派, 转给]
    needs: [ticket_id]
    unless: [who, when, why, 谁, 为什么]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket should move?", zh: 要转派哪张工单？ }
  assignee:
    type: person
    among: handlers
    vocabulary: assignee
    required: true
    label: { en: Move to, zh: 转给 }
    ask: { en: Which person or team should have it?, zh: 要转给哪位同事或哪个团队？ }
permissions:
  tools: [tickets.require, tickets.reassign]
  fields: [key, title, status, priority, assignee.email]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: reassign } }
  - call: tickets.require
    args: { key: "${inputs.ticket_id}", action: reassign }
    check: result.assignee == null || result.assignee.email != inputs.assignee
    otherwise:
      en: ${inputs.ticket_id} is already with ${labels.assignee}.
      zh: ${inputs.ticket_id} 已经由 ${labels.assignee} 负责了。
confirm:
  question:
    en: Move ${inputs.ticket_id}, “${steps.before.title}”, to ${labels.assignee}?
    zh: 要把 ${inputs.ticket_id}“${steps.before.title}”转给 ${labels.assignee} 吗？
  button: { en: Reassign, zh: 转派 }
steps:
  - { id: ticket, call: tickets.reassign, args: { key: "${inputs.ticket_id}", assignee: "${inputs.assignee}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: ${steps.ticket.key} is now with ${labels.assignee}.
    zh: ${steps.ticket.key} 已转给 ${labels.assignee}。
  awaiting:
    en: I have asked a handler to approve moving ${steps.ticket.key} to ${labels.assignee}. Until then it stays where it is.
    zh: 已申请把 ${steps.ticket.key} 转给 ${labels.assignee}，审批通过前处理人不变。
