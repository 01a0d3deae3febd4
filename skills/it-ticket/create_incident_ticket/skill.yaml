name: create_incident_ticket
version: 1.0.0
title: { en: Report a fault, zh: 报告故障 }
description: Report that something is broken.
category: create
tags: [ticket, incident]
danger_level: high
starter: { en: I want to report a fault, zh: 我要报修, first: true }
trigger:
  - keywords: [report a fault, report an incident, 我要报修]
    unless: [how, 怎么, 如何]
mistakes:
  - A fault that is back is reopen_ticket only when the person points at the old ticket.
  - Asking for new or replacement equipment is create_asset_ticket.
inputs:
  title:
    type: text
    vocabulary: title
    label: { en: Title, zh: 标题 }
  description:
    type: text
    vocabulary: description
    required: true
    label: { en: What is wrong, zh: 故障描述 }
    ask: { en: What is going wrong?, zh: 遇到了什么问题？ }
    why: { en: Whoever picks this up starts from your words., zh: 接单的同事会根据你的描述开始排查。 }
  fault_type:
    type: enum
    vocabulary: fault_type
    required: true
    label: { en: Kind of fault, zh: 故障类型 }
    ask: { en: What kind of problem is it?, zh: 这属于哪一类问题？ }
    why: { en: It decides which team gets the ticket., zh: 这决定了工单交给哪个团队。 }
  impact:
    type: enum
    vocabulary: impact
    label: { en: Who is affected, zh: 影响范围 }
    default: self
  security: { type: enum, vocabulary: security_event, hidden: true }
  priority:
    type: enum
    vocabulary: incident_priority
    label: { en: Priority, zh: 优先级 }
    default: "${inputs.security != null ? 'urgent' : inputs.impact == 'self' ? 'normal' : 'high'}"
  for_person:
    type: person
    strangers: true
    label: { en: For, zh: 使用人 }
    default: ${me.email}
  file: { type: file, label: { en: Files, zh: 附件 } }
  tried_article: { type: text, hidden: true, carried: true }
permissions:
  tools: [services.find, tickets.similar, articles.search, articles.failed, tickets.create]
  fields:
    [
      key,
      title,
      status,
      priority,
      slug,
      name,
      note,
      outage.id,
      outage.following,
      open.key,
      open.title,
      solved.key,
      solved.title,
    ]
confirm:
  question: { en: Shall I file this as a fault?, zh: 要按下面的内容提交故障工单吗？ }
  button: { en: File ticket, zh: 提交工单 }
  lookups:
    - { id: outages, call: services.find, args: { text: "${inputs.description}", troubled: true } }
    - { id: similar, call: tickets.similar, args: { text: "${inputs.description}" } }
    - { id: articles, call: articles.search, args: { query: "${inputs.description}", unasked: true } }
  notes:
    - when: steps.outages != null && size(steps.outages) > 0
      tone: warning
      en: IT already knows of a problem with ${steps.outages[0].name}. ${steps.outages[0].note}
      zh: ${steps.outages[0].name} 目前有已知故障。${steps.outages[0].note}
      link: /outages
      action:
        when: "!steps.outages[0].outage.following"
        skill: follow_outage
        label: { en: Follow the outage instead, zh: 改为关注此故障 }
        slots: { outage: "${steps.outages[0].outage.id}" }
    - when: steps.similar != null && steps.similar.open != null
      tone: warning
      en: You already have ${steps.similar.open.key} open, “${steps.similar.open.title}”.
      zh: 你已有一张未解决的类似工单 ${steps.similar.open.key}“${steps.similar.open.title}”。
      link: /tickets/${steps.similar.open.key}
      action:
        skill: add_ticket_comment
        label: { en: "Add this to ${steps.similar.open.key} instead", zh: "改为补充到 ${steps.similar.open.key}" }
        slots: { ticket_id: "${steps.similar.open.key}", comment: "${inputs.description}" }
    - when: steps.similar != null && steps.similar.open == null && steps.similar.solved != null
      en: ${steps.similar.solved.key}, “${steps.similar.solved.title}”, was solved recently. If this is the same fault, you can reopen it instead.
      zh: ${steps.similar.solved.key}“${steps.similar.solved.title}”最近刚解决。如果是同一个问题，可以改为重新打开它。
      link: /tickets/${steps.similar.solved.key}
      action:
        skill: reopen_ticket
        label: { en: "Reopen ${steps.similar.solved.key} instead", zh: "改为重新打开 ${steps.similar.solved.key}" }
        slots: { ticket_id: "${steps.similar.solved.key}", reason: "${inputs.description}" }
    - when: steps.articles != null && size(steps.articles) > 0 && steps.articles[0].slug != inputs.tried_article
      en: “${steps.articles[0].title}” may help.
      zh: 《${steps.articles[0].title}》可能有帮助。
      link: /articles/${steps.articles[0].slug}
steps:
  - {
      id: feedback,
      title: { en: noting that the article did not help, zh: 记录文章没有帮助 },
      when: inputs.tried_article != null,
      call: articles.failed,
      args: { slug: "${inputs.tried_article}" },
    }
  - id: ticket
    title: { en: filing the ticket, zh: 提交工单 }
    call: tickets.create
    args:
      kind: incident
      title: ${inputs.title}
      description: ${inputs.description}
      category: ${inputs.fault_type}
      priority: ${inputs.priority}
      # Only a security event is urgent by itself. An employee's own "urgent" waits for a handler.
      assessed_priority: >-
        ${inputs.security != null ? 'urgent'
        : proposed.priority != 'urgent' ? proposed.priority
        : inputs.impact == 'self' ? 'normal' : 'high'}
      for_person: ${inputs.for_person}
      details: { impact: "${inputs.impact}" }
      files: ${inputs.file}
output:
  view: ticket
  data: { ticket: "${steps.ticket}" }
  reply:
    - when: inputs.security != null
      en: I filed ${steps.ticket.key} as ${say.priority(steps.ticket.priority)}. To be safe, have your password reset too.
      zh: 已提交 ${steps.ticket.key}，优先级为${say.priority(steps.ticket.priority)}。为安全起见，建议同时申请重置密码。
    - en: I filed ${steps.ticket.key}. Any news will appear here.
      zh: 已提交 ${steps.ticket.key}，有进展会在这里通知你。
  awaiting:
    en: Raising ${steps.ticket.key} to urgent needs a handler's approval. I have asked for it.
    zh: 把 ${steps.ticket.key} 调为紧急需要审批，已为你提交申请。
  actions:
    - when: inputs.security != null
      skill: request_account_recovery
      label: { en: Reset my password, zh: 重置密码 }
      slots: { recovery_kind: password }
    - when: inputs.security != null
      skill: create_asset_ticket
      label: { en: Get a replacement device, zh: 申请替换设备 }
      slots: { reason: "${inputs.description}" }
    - skill: attach_evidence
      slots: { ticket_id: "${steps.ticket.key}" }
    - skill: query_sla_deadline
      label: { en: When is it due?, zh: 什么时候能解决？ }
      slots: { ticket_id: "${steps.ticket.key}" }
