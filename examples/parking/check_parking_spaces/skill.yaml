name: check_parking_spaces
version: 1.0.0
title: { en: Check for parking spaces, zh: 查询空余车位 }
description: See how many spaces are free in a car park, or whether it is full.
owner: facilities@example.com
danger_level: low
inputs:
  car_park:
    type: enum
    vocabulary: car_park
    required: true
    label: { en: Car park, zh: 停车场 }
    ask: { en: "Which car park?", zh: 哪个停车场？ }
permissions: { hosts: ["127.0.0.1:4010"] }
http:
  spaces:
    url: http://127.0.0.1:4010/car-parks/{name}
    example: { free: 12 }
steps:
  - { id: spaces, call: http.spaces, args: { name: "${inputs.car_park}" }, cache: { seconds: 60 } }
output:
  data: { free: "${steps.spaces.body.free}" }
  reply:
    - { when: steps.spaces.body.free == 0, en: "${labels.car_park} is full.", zh: "${labels.car_park}已满。" }
    - en: "${labels.car_park}: ${steps.spaces.body.free} free."
      zh: "${labels.car_park}还有 ${steps.spaces.body.free} 个空位。"
probe_steps:
  - { call: http.spaces, args: { name: north }, check: result.body.free >= 0 }
