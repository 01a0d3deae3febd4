name: file_general_request
version: 1.0.0
title: { en: Send this to the IT team, zh: 提交给 IT 团队 }
description: File words that no other skill understood, as a request with no category.
category: create
tags: [ticket]
danger_level: high
# It has no examples and no trigger, so only a button starts it.
serves: catch_all
inputs:
  description:
    type: text
    required: true
    label: { en: Request, zh: 内容 }
    ask: { en: What do you need?, zh: 你需要什么帮助？ }
  file: { type: file, label: { en: Files, zh: 附件 } }
permissions:
  tools: [tickets.create]
  fields: [key, title, status, priority]
confirm:
  question: { en: Shall I file this as a general request?, zh: 要把这段话作为一般请求提交吗？ }
  button: { en: File request, zh: 提交请求 }
steps:
  - id: ticket
    call: tickets.create
    args: { kind: request, description: "${inputs.description}", files: "${inputs.file}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: I filed ${steps.ticket.key}. Any news will appear here.
    zh: 已提交 ${steps.ticket.key}，有进展会在这里通知你。
