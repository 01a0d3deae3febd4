name: notify_requester
version: 1.0.0
title: { en: Message the requester, zh: 通知提单人 }
description: Send a message to the person who raised a ticket.
category: message
tags: [ticket, notification]
roles: [handler, operator]
danger_level: medium
trigger:
  - keywords: [tell the requester, notify the requester, message the requester, 通知提单人, 告诉提单人]
    needs: [ticket_id]
    unless: [did, whether, 有没有, 了吗]
inputs:
  ticket_id:
    type: ticket
    required: true
    label: { en: Ticket, zh: 工单 }
    ask: { en: "Whose ticket is it? Give me its number.", zh: 要通知哪张工单的提单人？ }
  message:
    type: text
    vocabulary: message
    required: true
    label: { en: Message, zh: 消息内容 }
    ask: { en: What should the message say?, zh: 要发送什么内容？ }
permissions:
  tools: [tickets.require, tickets.notify]
  fields: [key, title, status, priority, requester.name]
preconditions:
  - { id: before, call: tickets.require, args: { key: "${inputs.ticket_id}", action: notify } }
confirm:
  question:
    en: Send this to ${steps.before.requester.name}, about ${inputs.ticket_id}?
    zh: 要把这条关于 ${inputs.ticket_id} 的消息发给 ${steps.before.requester.name} 吗？
  button: { en: Send message, zh: 发送消息 }
steps:
  - { id: ticket, call: tickets.notify, args: { key: "${inputs.ticket_id}", message: "${inputs.message}" } }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: Your message is on ${steps.ticket.key}, and on its way to ${steps.ticket.requester.name}.
    zh: 消息已记录在 ${steps.ticket.key}，正在发给 ${steps.ticket.requester.name}。
