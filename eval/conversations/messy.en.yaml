# Conversations in English with the loose ends that people really type.
- name: takes a yes with courtesies or an emoji, but not one that asks
  given: &two
    IT-1042: { title: Printer on floor 3 jams, hours_old: 1 }
    IT-977: { title: Outlook calendar does not sync, hours_old: 30 }
  steps:
    - say: cancel IT-1042
    - say: ok?
      expect: { reply: /Nothing happens until.*cannot be reopened/ }
    - say: yes please, thanks 🙏🏽
      tickets: { IT-1042: { status: cancelled } }
    - say: ok thanks
      expect: { reply: /welcome/ }

- name: waits while the person thinks
  steps:
    - say: I need a new laptop
    - say: hmm
      expect: { reply: Take your time. }
    - say: mine is six years old
      expect: { confirmation: create_asset_ticket, slots: { reason: mine is six years old } }
    - say: 👍
      tickets: { IT-1001: { kind: asset } }

- name: adds a further detail to the fault in the dialog
  steps:
    - say: the VPN drops every few minutes
    - say: it says error 809
      expect: { confirmation: create_incident_ticket, slots: { fault_type: network } }
    - say: "yes"
      expect: [{ ok: create_incident_ticket }]
      tickets: { IT-1001: { description: "the VPN drops every few minutes\nit says error 809" } }

- name: takes a yes that brings another request
  steps:
    - say: my keyboard is broken
    - say: yes and also I need a second monitor for code reviews
      expect: [{ ok: create_incident_ticket }, { confirmation: create_asset_ticket }]
      tickets: { IT-1001: { kind: incident } }
    - press: confirm
      tickets: { IT-1002: { kind: asset } }

- name: says when a condition has no place in the request
  given: *two
  steps:
    - say: remind them about IT-977
    - say: yes, but only after lunch
      expect: { reply: /no place for that/ }
    - press: confirm
      expect: { ok: remind_ticket_assignee }
      tickets: { IT-977: {} }

- name: keeps the words that come with a no to "did that help?"
  steps:
    - say: how do I add a printer?
    - say: nope, didn't work, still can't see it
      expect: { confirmation: create_incident_ticket, slots: { description: "/add a printer[^]*can't see it/" } }
    - press: confirm
      tickets: { IT-1001: { kind: incident } }

- name: names the ticket that it assumed, and takes a bare key as another
  given: *two
  steps:
    - say: status of IT-1042
    - say: add a comment
      expect: { question: comment, text: /IT-1042/ }
    - say: IT-977
      expect: { question: comment }
    - say: it also fails on my phone
      tickets: { IT-977: { comments: [it also fails on my phone] } }

- name: does not post "internal" as a public comment
  as: Marcus Reid
  given: *two
  steps:
    - say: add a comment to IT-977
    - say: internal please
      expect: { question: comment }
    - say: the mailbox is over quota
      tickets: { IT-977: { comments: [], notes: [the mailbox is over quota] } }

- name: takes a question as the message to send, and asks again for a rewording
  as: Marcus Reid
  given: *two
  steps:
    - say: message the requester of IT-977
    - say: can you restart your laptop and tell me if it works?
      expect: { confirmation: notify_requester }
    - say: make it tomorrow
      expect: { question: message }
    - say: Please restart tomorrow.
    - press: confirm
      tickets: { IT-977: { comments: [/restart tomorrow/] } }

- name: offers a comment again after it went on the wrong ticket
  given: *two
  steps:
    - say: add to IT-1042 that I moved desks
      tickets: { IT-1042: { comments: [I moved desks] } }
    - say: oops wrong ticket, I meant IT-977
      expect: [{ reply: /IT-1042 is already saved/ }, { confirmation: add_ticket_comment }]
    - press: confirm
      tickets: { IT-977: { comments: [I moved desks] } }
    - say: undo that
      expect: { reply: /cannot undo/ }
