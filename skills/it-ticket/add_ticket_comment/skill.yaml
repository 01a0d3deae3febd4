name: add_ticket_comment
version: 1.0.0
title: { en: Add a comment, zh: 补充说明 }
description: Add information or a note to a ticket.
category: update
tags: [ticket, comment]
danger_level: medium
trigger:
  - keywords: [add a comment, add a note, internal note, 加个备注, 添加备注, 内部备注]
    needs: [ticket_id]
    unless: [how, who, show, read, 怎么, 谁, 看]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket is this for?", zh: 要补充到哪张工单？ }
  comment:
    type: text
    vocabulary: comment
    required: true
    label: { en: Comment, zh: 内容 }
    ask: { en: What should I add?, zh: 要补充什么内容？ }
  discreet: { type: boolean, vocabulary: discreet, hidden: true }
  internal:
    type: boolean
    vocabulary: internal
    label: { en: Internal note, zh: 内部备注 }
    default: ${me.role != 'employee' && inputs.discreet == true}
permissions:
  tools: [tickets.require, tickets.comment]
  fields: [key, title, status, priority]
preconditions:
  - call: tickets.require
    args: { key: "${inputs.ticket_id}", action: "${inputs.internal ? 'note' : 'comment'}" }
steps:
  - id: ticket
    call: tickets.comment
    args: { key: "${inputs.ticket_id}", text: "${inputs.comment}", internal: "${inputs.internal}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    - when: inputs.internal
      en: "Internal note added to ${steps.ticket.key}, for handlers only: “${inputs.comment}”"
      zh: 已在 ${steps.ticket.key} 添加内部备注，仅 IT 同事可见：“${inputs.comment}”
    - en: "Added to ${steps.ticket.key}: “${inputs.comment}”"
      zh: 已补充到 ${steps.ticket.key}：“${inputs.comment}”
