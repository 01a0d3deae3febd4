name: list_tickets
version: 1.0.0
title: { en: List tickets, zh: 查看工单列表 }
description: See several tickets as a list, or search for one.
category: query
tags: [ticket, search]
danger_level: low
starter: { en: Show my open tickets, zh: 看看我还没解决的工单 }
trigger:
  - keywords: [my tickets, my open tickets, list tickets, 工单列表]
    unless: [how many, close, cancel, reassign, 多少, 关闭, 取消]
inputs:
  query: { type: text, vocabulary: ticket_search, label: { en: Words, zh: 关键词 } }
  period: { type: period, vocabulary: period, label: { en: Period, zh: 时间范围 } }
  priority: { type: enum, vocabulary: priority, label: { en: Priority, zh: 优先级 } }
  own: { type: boolean, vocabulary: own, hidden: true }
  scope:
    type: enum
    vocabulary: scope
    label: { en: Whose, zh: 范围 }
    default: "${me.role == 'employee' ? 'mine' : inputs.own == true ? 'assigned' : 'all'}"
  status:
    type: enum
    vocabulary: status
    label: { en: Status, zh: 状态 }
    default: "${inputs.query == null && inputs.period == null ? 'open' : 'any'}"
permissions: { tools: [tickets.list] }
steps:
  - id: found
    call: tickets.list
    args:
      scope: ${inputs.scope}
      status: ${inputs.status}
      priority: ${inputs.priority}
      period: ${inputs.period}
      query: ${inputs.query}
output:
  view: tickets
  data: ${steps.found}
  reply:
    en: >-
      ${steps.found.total == 0 ? 'No' : has(steps.found.totalCapped) ? 'Over ' + string(steps.found.total) : string(steps.found.total)}${inputs.status == 'any' ? '' : ' ' + inputs.status}${inputs.priority == null ? '' : ' ' + inputs.priority + '-priority'}
      ticket${steps.found.total == 1 ? '' : 's'}${me.role == 'employee' || inputs.scope == 'mine' ? ' of yours' : inputs.scope == 'assigned' ? ' assigned to you' : inputs.scope == 'unassigned' ? ' with no assignee' : ''}${inputs.query == null ? '' : ' about “' + inputs.query + '”'}${inputs.period == null ? '' : ', ' + labels.period}.
    zh: >-
      ${inputs.period == null ? '' : labels.period + '，'}${me.role == 'employee' || inputs.scope == 'mine' ? '你的' : inputs.scope == 'assigned' ? '分配给你的' : inputs.scope == 'unassigned' ? '未分配的' : '全部'}工单中，${inputs.query == null ? '' : '与“' + inputs.query + '”相关、'}${inputs.priority == null ? '' : '优先级为' + labels.priority + '、'}${inputs.status == 'open' ? '未解决的' : inputs.status == 'solved' ? '已解决的' : '不限状态'}${has(steps.found.totalCapped) ? '超过' : '共'} ${steps.found.total} 张。
  actions:
    - when: inputs.status == 'open' && steps.found.total == 0
      skill: list_tickets
      label: { en: Include solved tickets, zh: 包含已解决的工单 }
      slots: { status: any, scope: "${inputs.scope}", query: "${inputs.query}", period: "${inputs.period}" }
