name: create_asset_ticket
version: 1.0.0
title: { en: Request equipment, zh: 申请设备 }
description: Get new or replacement equipment.
category: create
tags: [ticket, asset]
danger_level: high
starter: { en: I need a second monitor, zh: 我想申请一台显示器 }
inputs:
  asset_type:
    type: enum
    vocabulary: asset_type
    required: true
    label: { en: Equipment, zh: 设备类型 }
    ask: { en: What equipment do you need?, zh: 你需要什么设备？ }
  quantity:
    type: number
    vocabulary: quantity
    minimum: 1
    maximum: 1000
    default: 1
    label: { en: Quantity, zh: 数量 }
  item:
    type: text
    vocabulary: item
    label: { en: Details, zh: 具体需求 }
  reason:
    type: text
    vocabulary: reason
    required: true
    label: { en: Reason, zh: 申请理由 }
    ask: { en: What do you need it for?, zh: 申请理由是什么？ }
    why: { en: It helps IT to choose the right model., zh: 方便 IT 同事挑选合适的型号。 }
  for_person:
    type: person
    strangers: true
    label: { en: For, zh: 使用人 }
    default: ${me.email}
permissions:
  tools: [tickets.create]
  fields: [key, title, status, priority]
confirm:
  question: { en: Shall I send this equipment request?, zh: 要提交这份设备申请吗？ }
  button: { en: Send request, zh: 提交申请 }
steps:
  - id: ticket
    call: tickets.create
    args:
      kind: asset
      category: asset
      title: >-
        ${(inputs.item != null && inputs.asset_type in ['peripheral', 'other'] ? inputs.item : labels.asset_type)
        + (inputs.quantity == 1 ? '' : ' × ' + labels.quantity)}
      description: ${inputs.reason}
      for_person: ${inputs.for_person}
      details: { asset_type: "${inputs.asset_type}", quantity: "${inputs.quantity}", item: "${inputs.item}" }
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    en: Your request is filed as ${steps.ticket.key}. Any news will appear here.
    zh: 申请已提交，工单号 ${steps.ticket.key}，有进展会在这里通知你。
  actions:
    - { skill: add_ticket_comment, slots: { ticket_id: "${steps.ticket.key}" } }
