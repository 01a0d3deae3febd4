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
permissions:
  tools: [services.find]
  fields: [name, state, outage.id, outage.title, outage.following, outage.startsAt, outage.endsAt]
steps:
  - { id: named, when: inputs.system != null, call: services.find, args: { text: "${inputs.system}" } }
  - { id: all, when: steps.named == null || size(steps.named) == 0, call: services.find }
output:
  view: services
  data: { services: "${steps.all == null ? steps.named : steps.all}" }
  reply:
    - when: steps.all == null && steps.named.all(s, s.state == 'up') && steps.named[0].outage != null
      en: >-
        No problem is known with ${steps.named.map(s, s.name).join(' or ')}. Maintenance is planned for
        ${say.time(steps.named[0].outage.startsAt)}: ${steps.named[0].outage.title}.
      zh: ${steps.named.map(s, s.name).join('、')} 目前没有已知故障。计划于 ${say.time(steps.named[0].outage.startsAt)} 维护：${steps.named[0].outage.title}。
    - when: steps.all == null && steps.named.all(s, s.state == 'up')
      en: No problem is known with ${steps.named.map(s, s.name).join(' or ')}.
      zh: ${steps.named.map(s, s.name).join('、')} 目前没有已知故障。
    - when: steps.all == null && steps.named[0].state == 'maintenance'
      en: ${steps.named[0].name} is under maintenance until ${say.time(steps.named[0].outage.endsAt)}.
      zh: ${steps.named[0].name} 正在维护，预计 ${say.time(steps.named[0].outage.endsAt)} 结束。
    - when: steps.all == null
      en: ${steps.named.filter(s, s.state != 'up')[0].name} is not running normally, and IT knows about it.
      zh: ${steps.named.filter(s, s.state != 'up')[0].name} 目前有异常，IT 团队已知悉。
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
  # Services in trouble come first.
  actions:
    - when: >-
        steps.all == null && steps.named[0].outage != null && !steps.named[0].outage.following
      skill: follow_outage
      label: { en: "Follow “${steps.named[0].outage.title}”", zh: "关注“${steps.named[0].outage.title}”" }
      slots: { outage: "${steps.named[0].outage.id}" }
    - when: >-
        steps.all != null && size(steps.all) > 0 && steps.all[0].outage != null && !steps.all[0].outage.following
      skill: follow_outage
      label: { en: "Follow “${steps.all[0].outage.title}”", zh: "关注“${steps.all[0].outage.title}”" }
      slots: { outage: "${steps.all[0].outage.id}" }
    - when: >-
        steps.all != null && size(steps.all) > 1 && steps.all[1].state != 'up' && steps.all[1].outage != null && !steps.all[1].outage.following
        && steps.all[1].outage.id != steps.all[0].outage.id
      skill: follow_outage
      label: { en: "Follow “${steps.all[1].outage.title}”", zh: "关注“${steps.all[1].outage.title}”" }
      slots: { outage: "${steps.all[1].outage.id}" }
    - skill: create_incident_ticket
probe_steps: [{ call: services.find }]
