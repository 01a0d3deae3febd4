# Conversations in Chinese that do not go in a straight line.
- name: corrects a value in a dialog, and types yes
  as: 林晓雯
  steps:
    - say: 申请一台显示器，因为要看图纸
    - say: 不对，改成两台
      expect: { confirmation: create_asset_ticket, slots: { quantity: 2, reason: /图纸/ } }
    - say: 好的
      expect: { ok: create_asset_ticket }
      tickets: { IT-1001: { details: { quantity: 2 } } }

- name: drops a request at a question, and cancels no ticket
  as: 林晓雯
  given: &two
    IT-1042: { title: 三楼打印机卡纸, hours_old: 1 }
    IT-977: { title: 邮箱日历不同步, hours_old: 30 }
  steps:
    - say: 我想申请一台笔记本
      expect: { question: reason }
    - say: 算了
      expect: { cancelled: create_asset_ticket }

- name: asks why, interrupts, and resumes
  as: 林晓雯
  given: *two
  steps:
    - say: 帮我开通Jira权限
    - say: 为什么要问这个
      expect: { question: reason, text: /审批人/ }
    - say: 对了，IT-977什么状态
      expect: [{ ok: query_ticket_status, ticket: IT-977 }, { question: reason }]
    - say: 要跟进固件的缺陷
      expect: { confirmation: create_access_request, slots: { system: Jira } }
    - press: confirm
      tickets: { IT-1043: { kind: access } }

- name: answers several questions at once
  as: 林晓雯
  steps:
    - say: 我要申请设备
      expect: { question: asset_type }
    - say: 三台笔记本，因为下周有实习生入职
      expect: { confirmation: create_asset_ticket, slots: { asset_type: laptop, quantity: 3, reason: /实习生/ } }
    - press: confirm
      tickets: { IT-1001: { details: { quantity: 3 } } }

- name: asks something else at a dialog, then types no
  as: 林晓雯
  given: *two
  steps:
    - say: 撤销IT-1042
    - say: 上个月一共多少工单
      expect: [{ ok: query_incident_report }, { reply: /IT-1042/ }]
    - say: 不要
      expect: { cancelled: cancel_ticket }

- name: follows up with another ticket
  as: 林晓雯
  given: *two
  steps:
    - say: IT-1042什么时候到期
    - say: 那977呢
      expect: { ok: query_sla_deadline, ticket: IT-977 }

- name: reaches a person from a dialog
  as: 林晓雯
  given: *two
  steps:
    - say: 撤销IT-1042
    - as: 陈思远
      available: true
    - say: 转人工
      expect: { ok: escalate_to_human }

- name: is offered a person after two misses
  as: 林晓雯
  steps:
    - say: 红烧肉怎么做才不腻
    - say: 周末去杭州哪里好玩
      expect: { reply: /人工|同事/, buttons: { has: { skill: escalate_to_human } } }

- name: an old topic expires
  as: 林晓雯
  given: *two
  steps:
    - say: IT-1042进展如何
    - wait_minutes: 180
    - say: 帮我催一下
      expect: { question: ticket_id, buttons: [{ label: /IT-1042/ }, { label: /IT-977/ }] }
    - say: 第二个
      expect: { confirmation: remind_ticket_assignee, slots: { ticket_id: IT-977 } }
    - press: confirm
      tickets: { IT-977: { history: { has: reminded } } }

- name: two requests each get their own confirmation
  as: 林晓雯
  given: *two
  steps:
    - say: 把IT-1042的优先级调到高，然后催一下
      expect: { confirmation: update_ticket_priority }
    - press: confirm
      expect: [{ ok: update_ticket_priority }, { confirmation: remind_ticket_assignee }]
      tickets: { IT-1042: { priority: high, history: { not: { has: reminded } } } }
    - press: confirm
      tickets: { IT-1042: { history: { has: reminded } } }

- name: points at a ticket by its subject, then as the last one
  as: 林晓雯
  given: *two
  steps:
    - say: 打印机那个单子怎么样了
      expect: { ok: query_ticket_status, ticket: IT-1042 }
    - say: 刚才那个已经好了，关了吧
      expect: { confirmation: mark_ticket_solved, slots: { ticket_id: IT-1042 } }
    - say: 确认
      tickets: { IT-1042: { status: solved } }

- name: a typed password is never kept
  as: 林晓雯
  never_stored: Lxw@2027abc
  steps:
    - say: 我的邮箱账号被锁了，密码是Lxw@2027abc
      expect: [{ notice: /密码/ }, { confirmation: request_account_recovery }]
    - press: confirm
      tickets: { IT-1001: { kind: recovery } }

- name: hears why access was refused
  as: 林晓雯
  steps:
    - say: 申请财务共享盘的权限，因为要核对报销单
    - press: confirm
      tickets: { IT-1001: { status: waiting } }
    - as: 陈思远
      verdict: reject
      reason: 请先让部门经理同意
      expect: { notice: /请先让部门经理同意/, ticket: IT-1001 }
      tickets: { IT-1001: { status: cancelled } }

- name: reopens a ticket solved lately instead of filing again
  as: 林晓雯
  given:
    IT-1042: { title: 三楼打印机卡纸, status: solved, hours_old: 48 }
  steps:
    - say: 三楼打印机卡纸了
      expect: { confirmation: create_incident_ticket, text: /IT-1042/ }
    - press: reopen_ticket
      expect: { confirmation: reopen_ticket }
    - press: confirm
      expect: { ok: reopen_ticket }
      tickets: { IT-1042: { history: { has: reopened } } }
