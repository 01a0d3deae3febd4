name: query_incident_report
version: 1.0.0
title: { en: Ticket figures, zh: 工单统计 }
description: Counts, trends or SLA figures over a period.
category: query
tags: [report]
danger_level: low
starter: { en: How many tickets came in last week?, zh: 上周一共来了多少工单？, roles: [handler, operator] }
trigger:
  - { keywords: [how many tickets, ticket statistics, 多少工单, 工单统计], needs: [period] }
inputs:
  period:
    type: period
    required: true
    label: { en: Period, zh: 时间范围 }
    ask: { en: For which period?, zh: 要统计哪段时间？ }
permissions:
  tools: [tickets.report]
  fields: [period, raised, solved]
steps:
  - { id: report, call: tickets.report, args: { period: "${inputs.period}" }, cache: { seconds: 60 } }
output:
  view: report
  data: { report: "${steps.report}" }
  reply:
    en: >-
      ${labels.period}: ${steps.report.raised} ${steps.report.raised == 1 ? 'ticket' : 'tickets'} raised and
      ${steps.report.solved} solved${me.role == 'employee' ? ', counting only yours' : ''}.
    zh: "${labels.period}：${me.role == 'employee' ? '你的工单' : ''}新增 ${steps.report.raised} 张，解决 ${steps.report.solved} 张。"
  actions:
    - when: steps.report.raised > 0
      skill: list_tickets
      label: { en: List them, zh: 列出这些工单 }
      slots: { period: "${inputs.period}" }
