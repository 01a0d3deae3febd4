# Everyday requests in Chinese.
- name: reports a fault, then asks for news
  as: 林晓雯
  steps:
    - say: 笔记本键盘有好几个键按了没反应
      expect: { confirmation: create_incident_ticket, slots: { fault_type: hardware } }
    - press: confirm
      expect: { ok: create_incident_ticket, text: /已提交/ }
      tickets: { IT-1001: { status: new, requester: 林晓雯, description: /键盘/ } }
    - say: 有进展了吗
      expect: { ok: query_ticket_status, ticket: IT-1001 }

- name: starts a report with no details
  as: 林晓雯
  steps:
    - say: 我要报修
      expect: { question: description }
    - say: Outlook一点发送就闪退
      expect: { confirmation: create_incident_ticket, slots: { fault_type: software } }
    - press: confirm
      tickets: { IT-1001: { category: software, description: /闪退/ } }

- name: reports a fault that hits a department
  as: 周子航
  steps:
    - say: 我们整个部门的网都断了，活儿没法干
      expect: { confirmation: create_incident_ticket, slots: { fault_type: network, impact: team } }
    - press: confirm
      tickets: { IT-1001: { priority: high, team: Network } }

- name: clicked a phishing link
  as: 孙悦
  steps:
    - say: 刚才不小心点了钓鱼邮件里的链接
      expect: { confirmation: create_incident_ticket, slots: { priority: urgent } }
    - press: confirm
      tickets: { IT-1001: { priority: urgent } }

- name: asks for equipment, without a reason
  as: 林晓雯
  steps:
    - say: 想申请两台显示器
      expect: { question: reason }
    - say: 审图纸要左右对照着看
      expect: { confirmation: create_asset_ticket, slots: { asset_type: monitor, quantity: 2 } }
    - press: confirm
      tickets: { IT-1001: { details: { quantity: 2 }, description: 审图纸要左右对照着看 } }

- name: asks for access, with a reason
  as: 赵雅琴
  steps:
    - say: 麻烦给我开一下SAP的权限，因为下周开始我负责月结
      expect: { confirmation: create_access_request, slots: { system: SAP, reason: /月结/ } }
    - press: confirm
      expect: { approval_requested: create_access_request }
      tickets: { IT-1001: { kind: access, waitingOn: approval } }

- name: forgot a password, and does not say which
  as: 林晓雯
  steps:
    - say: 休完假回来密码想不起来了
      expect: { question: system }
    - say: OA
      expect: { confirmation: request_account_recovery, slots: { recovery_kind: password }, text: /账号/ }
    - press: confirm
      tickets: { IT-1001: { kind: recovery, details: { system: OA } } }

- name: asks how
  as: 林晓雯
  steps:
    - say: 客户来了，访客wifi要怎么连
      expect: { ok: query_knowledge_base, data: { articles: { has: { slug: guest-wifi } } } }

- name: asks about an outage
  as: 黄俊杰
  steps:
    - say: VPN今天是不是大家都连不上
      expect: { ok: query_service_status, text: /抢修/ }

- name: checks a ticket and its deadline, then chases it
  as: 林晓雯
  given: &printer
    IT-1042: { title: 三楼打印机卡纸, assignee: 王磊 }
  steps:
    - say: 工单１０４２现在到哪一步了
      expect: { ok: query_ticket_status, text: /王磊/ }
    - say: 最晚什么时候能解决
      expect: { ok: query_sla_deadline, ticket: IT-1042 }
    - say: 帮我催催
      expect: { confirmation: remind_ticket_assignee }
    - press: confirm
      tickets: { IT-1042: { history: { has: reminded } } }

- name: adds a comment and a screenshot
  as: 林晓雯
  given: *printer
  steps:
    - say: 给IT-1042补充一下：换了纸还是卡
      tickets: { IT-1042: { comments: [换了纸还是卡] } }
    - say: 这张截图也传到单子上
      files: [报错截图 (1).png]
      expect: { ok: attach_evidence }
      tickets: { IT-1042: { files: [报错截图 (1).png] } }

- name: lists tickets and withdraws one
  as: 林晓雯
  given: *printer
  steps:
    - say: 我还有哪些单子没处理完
      expect: { ok: list_tickets, data: { total: 1 } }
    - say: 1042提重复了，撤了吧
      expect: { confirmation: cancel_ticket }
    - press: confirm
      tickets: { IT-1042: { status: cancelled } }

- name: reopens a ticket
  as: 林晓雯
  given:
    IT-1042: { title: 三楼打印机卡纸, status: solved }
  steps:
    - say: 把IT-1042重新打开
      expect: { question: reason }
    - say: 今天早上又卡了两次
      expect: { confirmation: reopen_ticket }
    - press: confirm
      tickets: { IT-1042: { history: { has: reopened } } }

- name: a handler moves one ticket and solves another
  as: 陈思远
  given:
    IT-1060: { title: 会议室网口不通 }
    IT-1061: { title: 鼠标失灵, assignee: 陈思远 }
  steps:
    - say: 1060转给网络组
    - press: confirm
      expect: { ok: reassign_ticket }
      tickets: { IT-1060: { team: Network, assignee: null } }
    - say: IT-1061换了电池已经好了，结单
      expect: { confirmation: mark_ticket_solved }
    - press: confirm
      tickets: { IT-1061: { status: solved } }

- name: a handler asks for figures, without a period
  as: 陈思远
  given: *printer
  steps:
    - say: 给我出个工单量的统计
      expect: { question: period }
    - say: 本周
      expect: { ok: query_incident_report, data: { report: { period: 2027-03-15~2027-03-17, raised: 1 } } }
