# Everyday requests in English. The format is in docs/evaluation.md.
- name: reports a fault, then asks for news
  steps:
    - say: my laptop screen keeps flickering since I got back from lunch
      expect: { confirmation: create_incident_ticket, slots: { fault_type: hardware, impact: self } }
    - press: confirm
      expect: { ok: create_incident_ticket, ticket: IT-1001 }
      tickets: { IT-1001: { status: new, team: Hardware, requester: Emma Clarke, description: /flickering/ } }
    - say: any news?
      expect: { ok: query_ticket_status, ticket: IT-1001 }

- name: starts a report with no details
  steps:
    - say: I want to report a fault
      expect: { question: description }
    - say: Excel crashes whenever I open the budget workbook
      expect: { confirmation: create_incident_ticket, slots: { fault_type: software } }
    - press: confirm
      tickets: { IT-1001: { category: software, description: /budget workbook/ } }

- name: reports a fault that hits a whole floor
  steps:
    - say: wifi is dead for the whole second floor, none of us can get online
      expect: { confirmation: create_incident_ticket, slots: { fault_type: network, impact: team } }
    - press: confirm
      tickets: { IT-1001: { priority: high, team: Network } }

- name: reports a stolen laptop
  steps:
    - say: my work laptop was stolen on the tram this morning
      expect: { confirmation: create_incident_ticket, slots: { priority: urgent } }
    - press: confirm
      expect: { ok: create_incident_ticket, buttons: { has: { skill: request_account_recovery } } }
      tickets: { IT-1001: { priority: urgent, status: new } }

- name: asks for equipment, with a reason
  steps:
    - say: can I get two monitors please, because I compare drawings side by side all day
      expect: { confirmation: create_asset_ticket, slots: { asset_type: monitor, quantity: 2 } }
    - press: confirm
      tickets: { IT-1001: { kind: asset, details: { quantity: 2 }, description: /compare drawings/ } }

- name: asks for access, without a reason
  steps:
    - say: could you give me access to Tableau
      expect: { question: reason }
    - say: I build the weekly sales dashboard now
      expect: { confirmation: create_access_request, slots: { system: Tableau } }
    - press: confirm
      expect: { approval_requested: create_access_request }
      tickets: { IT-1001: { status: waiting, description: I build the weekly sales dashboard now } }

- name: is locked out
  steps:
    - say: typed it wrong too many times and now my SAP account is locked
      expect: { confirmation: request_account_recovery, slots: { recovery_kind: unlock, system: SAP } }
    - press: confirm
      expect: { approval_requested: request_account_recovery }
      tickets: { IT-1001: { kind: recovery, waitingOn: approval } }

- name: says hello, asks how, and says thanks
  steps:
    - say: hi
      expect: { reply: /Emma/ }
    - say: how do I set an out of office reply before my holiday?
      expect: { ok: query_knowledge_base, data: { articles: { has: { slug: out-of-office } } } }
    - say: thanks!
      expect: { reply: /welcome/ }

- name: asks about an outage
  steps:
    - say: is the vpn down for everyone or is it my end
      expect: { ok: query_service_status, data: { services: [{ name: VPN, state: down }] } }

- name: checks a ticket and its deadline, then chases it
  given: &printer
    IT-1042: { title: Printer on floor 3 jams, assignee: Tom Whitaker }
  steps:
    - say: where are we with it1042
      expect: { ok: query_ticket_status, text: /Tom Whitaker/ }
    - say: when is it due?
      expect: { ok: query_sla_deadline, ticket: IT-1042 }
    - say: give them a nudge please
      expect: { confirmation: remind_ticket_assignee, slots: { ticket_id: IT-1042 } }
    - press: confirm
      tickets: { IT-1042: { priority: normal, history: { has: reminded } } }

- name: adds a comment and a photo
  given: *printer
  steps:
    - say: add to IT-1042 that I moved desks
      expect: { ok: add_ticket_comment }
      tickets: { IT-1042: { comments: [I moved desks] } }
    - say: attach this photo to it as well
      files: [tray two.jpg]
      expect: { ok: attach_evidence }
      tickets: { IT-1042: { files: [tray two.jpg] } }

- name: closes a ticket, and reopens it the next day
  given: *printer
  steps:
    - say: "printer's behaving again, you can close #1042"
      expect: { confirmation: mark_ticket_solved }
    - press: confirm
      tickets: { IT-1042: { status: solved } }
    - wait_minutes: 1440
    - say: please reopen IT-1042, it jammed again on the first page
      expect: { confirmation: reopen_ticket, slots: { reason: /jammed again/ } }
    - press: confirm
      tickets: { IT-1042: { history: { has: reopened } } }

- name: raises a priority without naming one
  given: *printer
  steps:
    - say: can you change the priority of IT-1042
      expect: { question: priority }
    - say: high
      expect: { confirmation: update_ticket_priority }
    - press: confirm
      tickets: { IT-1042: { priority: high } }

- name: a handler takes a ticket, notes it and tells the requester
  as: Marcus Reid
  given:
    IT-1060: { title: Dock does not charge, status: new }
  steps:
    - say: what's unassigned at the moment?
      expect: { ok: list_tickets, data: { tickets: [{ key: IT-1060 }] } }
    - say: assign IT-1060 to me
    - press: confirm
      tickets: { IT-1060: { assignee: Marcus Reid } }
    - say: "internal note on IT-1060: third dock from this batch"
      tickets: { IT-1060: { notes: [third dock from this batch], comments: [] } }
    - say: tell the requester that a new dock arrives tomorrow
      expect: { confirmation: notify_requester, slots: { message: /^a new dock arrives tomorrow$/ } }
    - press: confirm
      tickets: { IT-1060: { history: { has: messaged } } }

- name: a handler reads a history and checks who was told
  as: Priya Nair
  given:
    IT-1071: { title: No signal in the warehouse, comment: Access point ordered }
  steps:
    - say: what's been done on 1071 so far
      expect: { ok: query_ticket_history, text: /Access point ordered/ }
    - say: was the requester ever notified about it?
      expect: { ok: query_notification_history, text: /Emma Clarke/ }

- name: asks for a colleague
  steps:
    - say: please order a headset for Oliver Bennett, because he starts taking support calls on Monday
      expect: { confirmation: create_asset_ticket, slots: { asset_type: peripheral } }
    - press: confirm
      tickets: { IT-1001: { requester: Emma Clarke, forPerson: Oliver Bennett } }
