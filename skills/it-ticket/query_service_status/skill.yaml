name: query_service_status
version: 1.0.0
title: { en: Check for outages, zh: 查看服务状态 }
description: Whether a shared service is down or under maintenance.
category: query
tags: [service]
danger_level: low
starter: { en: Is the VPN down?, zh: VPN 是不是挂了？ }
trigger:
  - { keywords: [any outages, service status, 服务状态], unless: [ticket, 工单] }
inputs:
  system: { type: text, vocabulary: system, label: { en: Service, zh: 服务 } }
permissions: { tools: [services.find] }
steps:
  - { id: named, when: inputs.system != null, call: services.find, args: { text: "${inputs.system}" } }
  - { id: all, when: steps.named == null || size(steps.named) == 0, call: services.find }
output:
  view: services
  data: { services: "${steps.all == null ? steps.named : steps.all}" }
  reply:
    - when: steps.all == null && steps.named.all(s, s.state == 'up')
      en: No problem is known with ${steps.named.map(s, s.name).join(' or ')}.
      zh: ${steps.named.map(s, s.name).join('、')} 目前没有已知故障。
    - when: steps.all == null
      en: ${steps.named.filter(s, s.state != 'up')[0].name} is not running normally, and IT knows about it.
      zh: ${steps.named.filter(s, s.state != 'up')[0].name} 目前不正常，IT 已经知道了。
    - when: size(steps.all) == 0
      en: This desk does not track any services yet, so I cannot tell.
      zh: 服务台还没有登记任何服务，所以我无法判断。
    - when: inputs.system != null
      en: I do not track “${inputs.system}”. These are the services that I know about.
      zh: 我没有“${inputs.system}”的状态信息。以下是已登记的服务。
    - when: steps.all.all(s, s.state == 'up')
      en: No outage or maintenance is known.
      zh: 目前没有已知的故障或维护。
    - en: "Not running normally: ${steps.all.filter(s, s.state != 'up').map(s, s.name).join(', ')}."
      zh: 目前不正常的服务：${steps.all.filter(s, s.state != 'up').map(s, s.name).join('、')}。
  actions:
    - skill: create_incident_ticket
