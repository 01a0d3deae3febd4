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
  reason: { type: text, vocabulary: reason, label: { en: What it is about, zh: 事由 } }
permissions: { tools: [handoffs.request] }
steps:
  - { id: handoff, call: handoffs.request, args: { reason: "${inputs.reason}" } }
output:
  data: { position: "${steps.handoff.position}" }
  reply:
    - when: steps.handoff.alreadyWaiting
      en: You are already in the queue for a person. They will answer here.
      zh: 你已经在人工队列中了，IT 同事会在这里回复你。
    - en: You are number ${steps.handoff.position} in the queue for a person. They can read this conversation, and will answer here.
      zh: 已为你转人工，当前排在第 ${steps.handoff.position} 位。IT 同事可以看到这段对话，会在这里回复你。
fallback: file_general_request
