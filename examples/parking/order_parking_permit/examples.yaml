en:
  - I need a parking permit
  - order a permit for the north car park
  - I'd like to apply for staff parking
  - sign me up for 6 months in the south lot
  - get me a car park pass, plate AB12 CDE
  - I start driving to work next week and need a space
  - please register my car for the office car park
  - can I have a parking permit for three months
  - buy a monthly parking pass
  - renew my parking permit
zh:
  - 我要申请停车证
  - 帮我办一张北区的停车证
  - 给我的车登记一个公司车位
  - 办 6 个月南区停车，车牌沪A12345
  - 下周开始开车上班，需要一个车位
  - 我想买停车月卡
  - 停车证到期了，帮我续一下
  - 麻烦开通员工停车
