car_park:
  values:
    north: { label: { en: North car park, zh: 北区停车场 }, words: [north, 北区, 北边] }
    south: { label: { en: South car park, zh: 南区停车场 }, words: [south, 南区, 南边] }
months:
  before: [month, 个月]
plate:
  take: name
  after: [plate, registration, 车牌号, 车牌]
