name: attach_evidence
version: 1.0.0
title: { en: Attach a file, zh: 上传附件 }
description: Put a screenshot, log or file on a ticket.
category: update
tags: [ticket, file]
danger_level: medium
trigger:
  - keywords: [attach, 上传附件, 传到, 附上]
    needs: [ticket_id]
    unless: [how, who, 怎么, 谁]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Which ticket is the file for?", zh: 要上传到哪张工单？ }
  file:
    type: file
    required: true
    label: { en: Files, zh: 附件 }
    ask: { en: "Drop, paste or choose the file to attach.", zh: 请拖入、粘贴或选择要上传的文件。 }
permissions:
  tools: [tickets.require, tickets.attach]
  fields: [key, title, status, priority]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: attach } }
steps:
  - { id: ticket, call: tickets.attach, args: { key: "${inputs.ticket_id}", files: "${inputs.file}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: I attached ${labels.file} to ${steps.ticket.key}.
    zh: 已把 ${labels.file} 上传到 ${steps.ticket.key}。
