name: escalate_to_human
version: 1.0.0
title: { en: Talk to a person, zh: 转人工 }
description: Talk to a person.
category: message
tags: [handoff]
danger_level: low
serves: handoff
trigger:
  - keywords: [talk to a person, talk to a human, speak to a human, real person, live agent, 转人工, 人工客服]
    unless: [are you, 你是]
inputs:
  reason: { type: text, vocabulary: topic, label: { en: What it is about, zh: 事由 } }
permissions:
  tools: [handoffs.request]
  fields: [again, position, ticket]
steps:
  - { id: handoff, call: handoffs.request, args: { reason: "${inputs.reason}" } }
output:
  data: { position: "${steps.handoff.position}", ticket: "${steps.handoff.ticket}" }
  reply:
    - when: steps.handoff.ticket != null && steps.handoff.again
      en: There is still nobody available. ${steps.handoff.ticket.key} is with the team, and their answer will appear here.
      zh: 现在仍然没有 IT 同事在线。${steps.handoff.ticket.key} 已交给 IT 团队，有答复会在这里通知你。
    - when: steps.handoff.ticket != null
      en: Nobody is available right now, so I filed ${steps.handoff.ticket.key} with this conversation. Expect an answer by ${say.time(steps.handoff.ticket.respondBy)}.
      zh: 现在没有 IT 同事在线，我已提交工单 ${steps.handoff.ticket.key}，并附上了这段对话。预计 ${say.time(steps.handoff.ticket.respondBy)} 前答复。
    - when: steps.handoff.again
      en: You are already in the queue for a person, at number ${steps.handoff.position}. They will answer here.
      zh: 你已经在人工队列中了，排在第 ${steps.handoff.position} 位。IT 同事会在这里回复你。
    - en: You are number ${steps.handoff.position} in the queue for a person. They can read this conversation, and will answer here. If nobody joins in three minutes, I will file a ticket.
      zh: 已为你转人工，当前排在第 ${steps.handoff.position} 位。IT 同事可以看到这段对话，会在这里回复你。三分钟内无人接入的话，我会为你提交工单。
fallback: file_general_request
