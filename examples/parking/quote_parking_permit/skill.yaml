name: quote_parking_permit
version: 1.0.0
title: { en: Price a parking permit, zh: 查询停车费用 }
description: Learn the price of a parking permit, or how much parking costs for some months.
owner: facilities@example.com
danger_level: low
inputs:
  months: { type: number, vocabulary: months, minimum: 1, maximum: 24, default: 1, label: { en: Months, zh: 月数 } }
permissions: {}
steps:
  - { id: price, call: run.price, args: { months: "${inputs.months}" } }
output:
  data: { total: "${steps.price.total}" }
  reply:
    en: A ${inputs.months}-month permit costs €${steps.price.total}.
    zh: ${inputs.months} 个月的停车证是 ${steps.price.total} 欧元。
