# Conversations in Chinese with the loose ends that people really type.
- name: 带问号的“嗯”不算确认
  given: &two
    IT-1042: { title: 三楼打印机卡纸, hours_old: 1 }
    IT-977: { title: 日历不同步, hours_old: 30 }
  steps:
    - say: 取消IT-1042
    - say: 嗯？
      expect: { reply: /确认之前/ }
    - say: 好的👌
      tickets: { IT-1042: { status: cancelled } }

- name: 连说几句“算了”只放弃当前的申请
  given: *two
  steps:
    - say: IT-977现在什么情况
    - say: 申请一个显示器
    - say: 算了不要了
      expect: [{ cancelled: create_asset_ticket }]

- name: 听起来像别的请求的理由仍是理由
  steps:
    - say: 申请一个显示器
    - say: 看报表用
      expect: { confirmation: create_asset_ticket, slots: { reason: /看报表/ } }
    - press: confirm
      tickets: { IT-1001: { kind: asset } }

- name: 理由不覆盖已有的内容
  steps:
    - say: 我要申请一台新电脑
    - say: 旧的老是死机
      expect: { confirmation: create_asset_ticket, slots: { item: { not: /死机/ } } }
    - press: confirm
      tickets: { IT-1001: { description: 旧的老是死机 } }

- name: 确认前补上原因
  given: *two
  steps:
    - say: 把IT-977调成高优先级
    - say: 因为明天要给客户演示
      expect: { confirmation: update_ticket_priority, slots: { reason: /客户演示/ } }
    - press: confirm
      tickets: { IT-977: { priority: high } }

- name: 用序号追问同一件事
  given: *two
  steps:
    - say: 我的工单
    - say: 第二个什么时候到期
    - say: 那第一个呢
      expect: { ok: query_sla_deadline, ticket: IT-1042 }

- name: 中文名称前后不留空格
  steps:
    - say: 邮箱是不是挂了
      expect: { ok: query_service_status, text: /^邮箱目前/ }
