en:
  - how much is a parking permit
  - what does parking cost for 6 months
  - price of a car park pass
  - what would I pay to park here for three months
  - is staff parking expensive
  - tell me the monthly parking fee
  - quote me for 12 months in the car park
  - what's the charge for a permit
  - are there discounts on longer parking permits
  - parking rates please
zh:
  - 停车证多少钱
  - 停 6 个月车要多少费用
  - 公司停车怎么收费
  - 车位月租是什么价格
  - 算一下三个月的停车费
  - 办停车证贵不贵
  - 停车时间长有优惠吗
  - 停车月卡的收费标准
