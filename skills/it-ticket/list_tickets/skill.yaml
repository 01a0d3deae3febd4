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
  due: { type: enum, vocabulary: due, label: { en: Deadline, zh: 时限 } }
  holder: { type: person, among: handlers, vocabulary: holder, label: { en: With, zh: 处理人 } }
  own: { type: boolean, vocabulary: own, hidden: true }
  scope:
    type: enum
    vocabulary: scope
    label: { en: Whose, zh: 范围 }
    default: "${me.role == 'employee' ? 'mine' : inputs.own == true && inputs.holder == null ? 'assigned' : 'all'}"
  status:
    type: enum
    vocabulary: status
    label: { en: Status, zh: 状态 }
    default: "${inputs.query == null && inputs.period == null ? 'open' : 'any'}"
permissions:
  tools: [tickets.list]
  fields: [total, totalCapped, tickets.key, tickets.title, tickets.status, tickets.priority]
steps:
  - id: found
    call: tickets.list
    args:
      scope: ${inputs.scope}
      status: ${inputs.status}
      view: "${me.role == 'employee' ? null : inputs.due}"
      assignee: "${inputs.holder != null && inputs.holder.contains('@') ? inputs.holder : null}"
      team: "${inputs.holder != null && !inputs.holder.contains('@') ? inputs.holder : null}"
      priority: ${inputs.priority}
      period: ${inputs.period}
      query: ${inputs.query}
output:
  view: tickets
  data: ${steps.found}
  reply:
    - when: has(steps.found.totalCapped)
      en: Over ${steps.found.total} tickets match. These are the newest.
      zh: 符合条件的工单超过 ${steps.found.total} 张，以下是最新的。
    - when: inputs.scope == 'mine' && inputs.status == 'open' && [inputs.query, inputs.period, inputs.priority, inputs.holder].all(i, i == null)
      en: "You have ${steps.found.total == 0 ? 'no' : string(steps.found.total)} open ${steps.found.total == 1 ? 'ticket' : 'tickets'}."
      zh: "${steps.found.total == 0 ? '你没有' : '你有 ' + string(steps.found.total) + ' 张'}未解决的工单。"
    - en: >-
        I found ${steps.found.total == 0 ? 'no' : string(steps.found.total)} ${steps.found.total == 1 ? 'ticket' : 'tickets'}
        (${[me.role == 'employee' ? 'Yours' : inputs.holder != null ? '' : labels.scope, labels.holder, labels.status, me.role == 'employee' ? '' : labels.due, labels.priority, labels.period, labels.query].filter(l, l != '').join(' · ')}).
      zh: >-
        找到 ${steps.found.total}
        张工单（${[me.role == 'employee' ? '你的' : inputs.holder != null ? '' : labels.scope, labels.holder, labels.status, me.role == 'employee' ? '' : labels.due, labels.priority, labels.period, labels.query].filter(l, l != '').join(' · ')}）。
  actions:
    - when: inputs.status == 'open' && steps.found.total == 0
      skill: list_tickets
      label: { en: Include solved tickets, zh: 包含已解决的工单 }
      slots:
        status: any
        scope: ${inputs.scope}
        holder: ${inputs.holder}
        query: ${inputs.query}
        period: ${inputs.period}
probe_steps: [{ call: tickets.list, args: { scope: mine } }]
