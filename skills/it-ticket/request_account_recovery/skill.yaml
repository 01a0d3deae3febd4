name: request_account_recovery
version: 1.0.0
title: { en: Get back into an account, zh: 找回账号 }
description: Get back into an account after a forgotten password, a lock or a lost second factor.
category: create
tags: [ticket, access]
danger_level: high
starter: { en: I'm locked out of my account, zh: 我的账号被锁了 }
trigger:
  - keywords: [forgot my password, reset my password, unlock my account, 忘记密码, 重置密码, 解锁账号]
    unless: [how, bank, 怎么, 如何, 银行]
mistakes:
  - '"How do I change my password?" is query_knowledge_base.'
inputs:
  recovery_kind:
    type: enum
    vocabulary: recovery_kind
    required: true
    label: { en: What you need, zh: 需要的帮助 }
    ask: { en: What is keeping you out?, zh: 是什么原因登不上？ }
  system:
    type: text
    vocabulary: system
    required: true
    label: { en: Account, zh: 账号所属系统 }
    ask:
      en: Which system is the account for? Please do not send any password.
      zh: 是哪个系统的账号？请不要发送任何密码。
    why: { en: Each system's accounts are recovered separately., zh: 不同系统的账号需要分别处理。 }
  for_person:
    type: person
    strangers: true
    label: { en: For, zh: 使用人 }
    default: ${me.email}
permissions:
  tools: [tickets.create]
  fields: [key, title, status, priority]
confirm:
  question: { en: Shall I ask IT to recover this account?, zh: 要提交这份账号恢复申请吗？ }
  button: { en: Send request, zh: 提交申请 }
steps:
  - id: ticket
    call: tickets.create
    args:
      kind: recovery
      category: account
      priority: high
      title: { en: "${labels.recovery_kind}: ${inputs.system}", zh: "${labels.recovery_kind}：${inputs.system}" }
      description:
        en: ${labels.for_person} cannot get into ${inputs.system}.
        zh: ${labels.for_person}无法登录 ${inputs.system}。
      for_person: ${inputs.for_person}
      details: { recovery_kind: "${inputs.recovery_kind}", system: "${inputs.system}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply: &filed
    en: I filed ${steps.ticket.key}. Nothing has changed on the account yet, as a handler must first check who is asking.
    zh: 已提交 ${steps.ticket.key}。IT 同事需要先核实身份，账号目前还没有任何改动。
  awaiting: *filed
