name: follow_outage
version: 1.0.0
title: { en: Follow this outage, zh: 关注此故障 }
description: Hear of each update of a known outage or of maintenance, and of its end.
category: update
tags: [service]
danger_level: medium
# It has no examples and no trigger, so only a button starts it.
inputs:
  outage:
    type: text
    required: true
    label: { en: Outage, zh: 故障 }
    ask: { en: Which outage?, zh: 哪一个故障？ }
permissions:
  tools: [outages.follow]
  fields: [title]
steps:
  - { id: outage, call: outages.follow, args: { id: "${inputs.outage}" } }
output:
  reply:
    en: You are following “${steps.outage.title}”. I will tell you here of each update, and when it is over.
    zh: 已关注“${steps.outage.title}”。有进展或结束时，我会在这里通知你。
