name: order_parking_permit
version: 1.0.0
title: { en: Order a parking permit, zh: 申请停车证 }
description: Order or apply for a permit to park a car at the office.
owner: facilities@example.com
danger_level: high
inputs:
  car_park:
    type: enum
    vocabulary: car_park
    required: true
    label: { en: Car park, zh: 停车场 }
    ask: { en: "Which car park?", zh: 哪个停车场？ }
  plate:
    type: text
    vocabulary: plate
    required: true
    label: { en: Number plate, zh: 车牌号 }
    ask: { en: "What is your number plate?", zh: 你的车牌号是多少？ }
  months: { type: number, vocabulary: months, minimum: 1, maximum: 24, default: 1, label: { en: Months, zh: 月数 } }
dependencies: { check_parking_spaces: ^1.0.0, quote_parking_permit: ^1.0.0 }
permissions: { hosts: ["127.0.0.1:4010"], secrets: [TOKEN] }
http:
  order:
    method: POST
    url: http://127.0.0.1:4010/car-parks/{name}/permits
    headers: { Authorization: "Bearer {secrets.TOKEN}" }
    body: { plate: "{plate}", months: "{months}" }
    example: { number: P-100 }
confirm: true
steps:
  - id: spaces
    skill: check_parking_spaces
    args: { car_park: "${inputs.car_park}" }
    check: result.data.free > 0
    otherwise: { en: "${labels.car_park} is full, so I ordered nothing.", zh: "${labels.car_park}已满，没有提交申请。" }
  - { id: price, skill: quote_parking_permit, args: { months: "${inputs.months}" } }
  - id: permit
    call: http.order
    args: { name: "${inputs.car_park}", plate: "${inputs.plate}", months: "${inputs.months}" }
output:
  reply:
    en: Permit ${steps.permit.body.number} is yours, for ${inputs.plate}. It costs €${steps.price.data.total}.
    zh: 已为 ${inputs.plate} 办好停车证 ${steps.permit.body.number}，费用 ${steps.price.data.total} 欧元。
