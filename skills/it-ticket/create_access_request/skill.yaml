name: create_access_request
version: 1.0.0
title: { en: Request access, zh: 申请权限 }
description: Get access to a system, folder or group, or a software licence or install.
category: create
tags: [ticket, access]
danger_level: high
starter: { en: I need access to a system, zh: 我要申请权限 }
inputs:
  system:
    type: text
    vocabulary: system
    required: true
    label: { en: Access to, zh: 系统或软件 }
    ask: { en: "Which system, folder or software do you need?", zh: 你需要哪个系统、文件夹或软件？ }
  reason:
    type: text
    vocabulary: reason
    required: true
    label: { en: Reason, zh: 申请理由 }
    ask: { en: What do you need it for?, zh: 申请理由是什么？ }
    why: { en: The approver decides on the strength of it., zh: 审批人会根据理由做决定。 }
  for_person:
    type: person
    strangers: true
    label: { en: For, zh: 使用人 }
    default: ${me.email}
permissions:
  tools: [tickets.create]
  fields: [key, title, status, priority]
confirm:
  question: { en: Shall I send this access request?, zh: 要提交这份权限申请吗？ }
  button: { en: Send request, zh: 提交申请 }
steps:
  - id: ticket
    call: tickets.create
    args:
      kind: access
      category: access
      title: { en: "Access to ${inputs.system}", zh: "权限申请：${inputs.system}" }
      description: ${inputs.reason}
      for_person: ${inputs.for_person}
      details: { system: "${inputs.system}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply: &filed
    en: I filed ${steps.ticket.key}. A handler must approve it first, and their answer will appear here.
    zh: 已提交 ${steps.ticket.key}，需要先经过审批，结果会在这里通知你。
  awaiting: *filed
