en:
  - are there any parking spaces free
  - is the north car park full
  - how many spots are left in the south lot
  - any room to park today?
  - check the spaces in the north lot
  - will I find somewhere to park if I drive in
  - car park availability please
  - has the south car park got empty bays
  - how busy is the staff parking right now
  - show me free parking
zh:
  - 还有空车位吗
  - 北区停车场满了没有
  - 南区还剩几个车位
  - 今天开车来有地方停吗
  - 查一下停车场的空位
  - 现在车位紧不紧张
  - 北边还能停车吗
  - 看看剩余车位数量
