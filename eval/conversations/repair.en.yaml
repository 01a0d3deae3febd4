# Conversations in English that do not go in a straight line.
- name: corrects the ticket in a dialog
  given: &two
    IT-1042: { title: Printer on floor 3 jams, hours_old: 1 }
    IT-977: { title: Outlook calendar does not sync, hours_old: 30 }
  steps:
    - say: cancel IT-1042
    - say: no, I meant IT-977
      expect: { confirmation: cancel_ticket, slots: { ticket_id: IT-977 } }
    - press: confirm
      tickets: { IT-977: { status: cancelled } }

- name: drops a request at a question, and cancels no ticket
  given: *two
  steps:
    - say: I need a new laptop
      expect: { question: reason }
    - say: never mind
      expect: { cancelled: create_asset_ticket }

- name: keeps an answer that holds a word for stopping
  steps:
    - say: I need a new laptop
    - say: the old one won't stop crashing
      expect: { confirmation: create_asset_ticket, slots: { reason: the old one won't stop crashing } }
    - say: yes please
      expect: { ok: create_asset_ticket }
      tickets: { IT-1001: { kind: asset } }

- name: asks why, and cannot skip what is required
  steps:
    - say: I need access to Jira
    - say: why do you need that?
      expect: { question: reason, text: /approver/ }
    - say: skip
      expect: { question: reason, text: /cannot go on/ }
    - say: to follow the firmware bugs
      expect: { confirmation: create_access_request, slots: { system: Jira } }
    - press: confirm
      tickets: { IT-1001: { description: to follow the firmware bugs } }

- name: skips an optional value that was unclear
  steps:
    - say: order 5000 mice because the training rooms have none
      expect: { question: quantity }
    - say: skip
      expect: { confirmation: create_asset_ticket, slots: { quantity: 1 } }
    - press: confirm
      tickets: { IT-1001: { details: { quantity: 1 } } }

- name: interrupts a request, and resumes it
  given: *two
  steps:
    - say: I'd like a second monitor
    - say: wait, what's the status of IT-977?
      expect: [{ ok: query_ticket_status, ticket: IT-977 }, { question: reason }]
    - say: I review two documents at once
      expect: { confirmation: create_asset_ticket, slots: { asset_type: monitor } }
    - press: confirm
      tickets: { IT-1043: { kind: asset } }

- name: answers several questions at once
  steps:
    - say: I need to request some equipment
      expect: { question: asset_type }
    - say: three laptops, because we have interns starting
      expect: { confirmation: create_asset_ticket, slots: { asset_type: laptop, quantity: 3, reason: /interns/ } }
    - press: confirm
      tickets: { IT-1001: { details: { asset_type: laptop, quantity: 3 } } }

- name: an answer does not overwrite another value
  steps:
    - say: I need a monitor
    - say: my laptop screen is too small for 2 spreadsheets
      expect: { confirmation: create_asset_ticket, slots: { asset_type: monitor, quantity: 1 } }
    - press: confirm
      tickets: { IT-1001: { details: { asset_type: monitor } } }

- name: types no to a dialog
  given: *two
  steps:
    - say: mark IT-1042 as solved
    - say: "no"
      expect: { cancelled: mark_ticket_solved }

- name: follows up with another period
  as: Marcus Reid
  steps:
    - say: how many tickets were raised this month?
      expect: { ok: query_incident_report, data: { report: { period: 2027-03-01~2027-03-17 } } }
    - say: and last month?
      expect: { ok: query_incident_report, data: { report: { period: 2027-02-01~2027-02-28 } } }

- name: reaches a person in the middle of a request
  steps:
    - say: I need access to Jira
    - as: Marcus Reid
      available: true
    - say: let me talk to a person
      expect: { ok: escalate_to_human }

- name: is offered a person after two misses
  steps:
    - say: what's a good recipe for lentil soup
      expect: { skill: null }
    - say: who won the cricket yesterday
      expect: { reply: /person/, buttons: { has: { skill: escalate_to_human } } }
    - press: escalate_to_human
      expect: { ok: escalate_to_human, text: /Nobody is available/ }
      tickets: { IT-1001: { status: new } }

- name: is not escalated again the day after a hand-off
  given: *two
  steps:
    - { as: Marcus Reid, available: true }
    - as: Marcus Reid
      available: true
    - say: Talk to a person
      expect: { ok: escalate_to_human }
    - as: Marcus Reid
      answer_handoff: Hello Emma, how can I help?
      expect: [{ notice: /Marcus Reid has joined/ }, { notice: /how can I help/ }]
    - as: Marcus Reid
      hand_back: Glad that is sorted.
    - wait_minutes: 1440
    - say: any news on IT-1042?
      expect: { ok: query_ticket_status, ticket: IT-1042 }

- name: an old dialog expires
  given: *two
  steps:
    - say: cancel IT-1042
    - wait_minutes: 120
    - press: confirm
      expect: { error: not_found, text: /expired/ }
    - say: "yes"
      expect: { reply: /not changed anything/ }

- name: an older Confirm never acts on a newer dialog
  given:
    IT-1042: { title: Printer on floor 3 jams }
    IT-1050: { title: Headset crackles }
  steps:
    - say: cancel IT-1042
    - say: cancel IT-1050
      expect: { confirmation: cancel_ticket, slots: { ticket_id: IT-1050 } }
    - press: confirm
      dialog: 1
      expect: { error: not_found }

- name: the second request uses the ticket that the first filed
  steps:
    - say: my monitor won't turn on, please raise a ticket and then tell me when it's due
      expect: { confirmation: create_incident_ticket }
    - press: confirm
      expect: [{ ok: create_incident_ticket }, { ok: query_sla_deadline, ticket: IT-1001 }]
      tickets: { IT-1001: { category: hardware } }

- name: points at tickets in a list
  given: *two
  steps:
    - say: show my open tickets
      expect: { ok: list_tickets, data: { tickets: [{ key: IT-1042 }, { key: IT-977 }] } }
    - say: when is the second one due?
      expect: { ok: query_sla_deadline, ticket: IT-977 }
    - say: close the printer one, it's fixed
      expect: { confirmation: mark_ticket_solved, slots: { ticket_id: IT-1042 } }
    - press: confirm
      tickets: { IT-1042: { status: solved } }

- name: a typed password is never kept
  never_stored: Tr0ub4dor&3x
  steps:
    - say: Outlook crashes right after I sign in, my password is Tr0ub4dor&3x
      expect: [{ notice: /hid it/ }, { confirmation: create_incident_ticket }]
    - press: confirm
      tickets: { IT-1001: { description: /Outlook/ } }

- name: an edit to urgent waits for a handler, and the verdict arrives in chat
  steps:
    - say: the projector in the boardroom won't switch on
    - press: confirm
      edit: { priority: urgent }
      expect: [{ ok: create_incident_ticket }, { approval_requested: create_incident_ticket }]
      tickets: { IT-1001: { priority: normal } }
    - as: Marcus Reid
      verdict: approve
      expect: { notice: /approved/, ticket: IT-1001 }
      tickets: { IT-1001: { priority: urgent } }

- name: adds to a duplicate instead of filing again
  given: *two
  steps:
    - say: the printer on floor 3 jams on every job
      expect: { confirmation: create_incident_ticket, text: /already have IT-1042/ }
    - press: add_ticket_comment
      expect: { ok: add_ticket_comment }
      tickets: { IT-1042: { comments: [/every job/] } }

- name: hears of an outage, and files nothing
  steps:
    - say: my VPN keeps failing to connect
      expect: { confirmation: create_incident_ticket, text: /already knows.*VPN/ }
    - press: cancel
      expect: { cancelled: create_incident_ticket }

- name: asks which, when two places in a list are named for one act
  given: *two
  steps:
    - say: show my open tickets
    - say: close the first and the second
      expect: { question: ticket_id }
    - say: "2"
      expect: { confirmation: mark_ticket_solved, slots: { ticket_id: IT-977 } }
