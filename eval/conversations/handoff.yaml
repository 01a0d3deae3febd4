- name: is helped while waiting for a person, and then leaves the queue
  steps:
    - { as: Marcus Reid, available: true }
    - say: I want to talk to a person
      expect: { ok: escalate_to_human, data: { position: 1 } }
    - say: show my tickets
      expect: { ok: list_tickets }
    - say: never mind
      expect: { reply: /left the queue/ }
    - wait_minutes: 5
      expect: []

- name: gets a ticket when nobody joins
  as: 林晓雯
  steps:
    - { as: Marcus Reid, available: true }
    - say: 转人工
      expect: { ok: escalate_to_human, data: { position: 1 } }
    - wait_minutes: 3
      expect: { notice: /前答复/, ticket: IT-1001 }
      tickets: { IT-1001: { title: 请求人工协助, status: new } }
