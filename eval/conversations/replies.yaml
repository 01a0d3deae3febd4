# What people say to an open dialog, other than yes or no.
- name: mends a time and a day in a drafted message
  as: Marcus Reid
  given: &two
    IT-1042: { title: Printer on floor 3 jams, hours_old: 1 }
    IT-977: { title: Outlook calendar does not sync, hours_old: 30 }
  steps:
    - say: "tell the requester of IT-977: I will come on Monday at 3pm"
    - say: No, at 4
      expect: { confirmation: notify_requester, slots: { message: I will come on Monday at 4pm } }
    - say: sorry, Tuesday
      expect: { confirmation: notify_requester, slots: { message: I will come on Tuesday at 4pm } }
    - say: no, before 5
      expect: { question: message }

- name: mends a time in a drafted message, in Chinese
  as: Marcus Reid
  given: *two
  steps:
    - say: 通知提单人 IT-977：我下午三点过去
    - say: 不对，四点
      expect: { confirmation: notify_requester, slots: { message: 我下午四点过去 } }
    - say: 先不发 我再想想
      expect: { cancelled: notify_requester }

- name: asks who the new colleague is
  steps:
    - say: I need a laptop for a new colleague
      expect: { question: for_person }
    - say: her name is Marta Kowalczyk
      expect: { confirmation: create_asset_ticket, slots: { for_person: Marta Kowalczyk } }
    - say: not Marta, Jonas Berg
      expect: { confirmation: create_asset_ticket, slots: { for_person: Jonas Berg } }
    - say: he starts on the 14th
      expect: { confirmation: create_asset_ticket }
    - say: k
      expect: { ok: create_asset_ticket }
      tickets: { IT-1001: { description: /14th/ } }

- name: asks who the new colleague is, in Chinese, and answers a question about the draft
  steps:
    - say: 给新同事申请一台笔记本，因为下周入职
      expect: { question: for_person }
    - say: 叫王小雨
      expect: { confirmation: create_asset_ticket, slots: { for_person: 王小雨 } }
    - say: 不是王小雨 是王小宇
      expect: { confirmation: create_asset_ticket, slots: { for_person: 王小宇 } }
    - say: 这个要领导批吗
      expect: { text: /确认之前/ }
    - say: 那就提交吧
      tickets: { IT-1001: { forPerson: 王小宇 } }

- name: goes on when the new colleague has no name yet
  steps:
    - say: 给新同事申请一台笔记本，因为下周入职
    - say: 还没定下来呢
      expect: { confirmation: create_asset_ticket }
    - say: 要14寸的
      expect: { confirmation: create_asset_ticket, slots: { reason: /14寸/ } }
    - say: 好喔
      tickets: { IT-1001: { kind: asset } }

- name: drops a draft when the fault mends itself, but not when it half does
  steps:
    - say: my screen keeps going black
    - say: it works now, but the picture is green
      expect: { confirmation: create_incident_ticket }
    - say: oh wait it was just the cable
      expect: { cancelled: create_incident_ticket }

- name: swaps one accessory for another
  steps:
    - say: need a keyboard because mine is worn out
    - say: no a mouse sorry
    - say: yess plz
      tickets: { IT-1001: { title: Mouse } }

- name: keeps a handler's note from the requester
  as: Marcus Reid
  given: *two
  steps:
    - say: "note on IT-977: suspect a corrupt profile"
      expect: { ok: add_ticket_comment, text: /Internal note/ }
      tickets: { IT-977: { notes: [suspect a corrupt profile] } }
    - say: "add to IT-1042: beyond repair, dont tell the user yet"
      tickets: { IT-1042: { notes: [/beyond repair/] } }

- name: does not take "not that urgent" for urgent
  steps:
    - say: my dock has stopped charging the laptop
    - say: it's not that urgent
      expect: { confirmation: create_incident_ticket }
    - say: ya go ahead
      tickets: { IT-1001: { priority: /^(low|normal)$/ } }

- name: files nothing for a question about a draft
  steps:
    - say: my dock has stopped charging the laptop
    - say: will someone come to my desk?
    - say: send it
      expect: { ok: create_incident_ticket, ticket: IT-1001 }
      tickets: { IT-1001: { description: /dock/ } }

- name: drops a draft when its act is turned down
  steps:
    - say: my dock has stopped charging the laptop
    - say: no dont raise anything
      expect: { cancelled: create_incident_ticket }

- name: takes a yes that adds the same act on another ticket
  as: Marcus Reid
  given: *two
  steps:
    - say: resolve IT-1042
    - say: yes and close IT-977 too
      expect: [{ ok: mark_ticket_solved }, { confirmation: mark_ticket_solved, slots: { ticket_id: IT-977 } }]
      tickets: { IT-1042: { status: solved } }

- name: keeps a dialog on its ticket when another is only mentioned
  given: *two
  steps:
    - say: chase IT-977
    - say: dont close the printer one btw, still broken
    - say: "yes"
      expect: { ok: remind_ticket_assignee, ticket: IT-977 }
      tickets: { IT-977: {} }

- name: takes two listed tickets one after the other
  as: Marcus Reid
  given: *two
  steps:
    - say: close IT-1042 and IT-977
      expect: { confirmation: mark_ticket_solved, slots: { ticket_id: IT-1042 } }
    - say: great, go ahead
      expect: [{ ok: mark_ticket_solved }, { confirmation: mark_ticket_solved, slots: { ticket_id: IT-977 } }]
      tickets: { IT-1042: { status: solved } }

- name: asks before it makes a comment of a remark
  given: *two
  steps:
    - say: status of IT-1042
    - say: it also smells of burning
      expect: { confirmation: add_ticket_comment }
    - say: "yes"
      tickets: { IT-1042: { comments: [it also smells of burning] } }

- name: keeps scraps of a fault's story, and calls nobody for them
  steps:
    - say: excel keeps crashing
    - say: and word too
    - say: when i open attachments
    - say: file the ticket
      tickets: { IT-1001: { kind: incident, description: "/word too\\swhen i open/" } }

- name: asks which ticket after "wrong one"
  given: *two
  steps:
    - say: cancel IT-1042
    - say: sorry wrong one
      expect: { question: ticket_id }
    - say: "1"
    - press: confirm
      tickets: { IT-977: { status: cancelled } }

- name: does not take a key for a year
  given:
    IT-2026: { title: Printer on floor 3 jams }
  steps:
    - say: show my tickets
    - say: IT-2026?
      expect: { ok: query_ticket_status }

- name: lists what a colleague has
  as: Marcus Reid
  given:
    IT-1042: { title: Printer on floor 3 jams, assignee: Tom Whitaker }
    IT-977: { title: Outlook calendar does not sync }
  steps:
    - say: which tickets is tom working on
      expect: { ok: list_tickets, text: /1 ticket .*Tom Whitaker/ }

- name: asks which ticket, when told to close both
  given: *two
  steps:
    - say: status of IT-977
    - say: close both
      expect: { question: ticket_id }

- name: lists only what is overdue
  as: Marcus Reid
  given:
    IT-1042: { title: Printer on floor 3 jams, hours_old: 1 }
    IT-977: { title: Outlook calendar does not sync, hours_old: 500 }
  steps:
    - say: show me everything overdue
      expect: { ok: list_tickets, text: /1 ticket .*Overdue/ }
