# Remarks and questions beside a request.
- name: says what an action does, to someone who only asks
  given:
    IT-1042: { title: Printer on floor 3 jams }
  steps:
    - say: what happens if I cancel?
      expect: { text: /cannot be reopened.*changed nothing/ }
    - say: 如果我催一下会怎么样？
      expect: { text: /30 分钟/ }
    - say: close IT-1042, it works now
    - say: can it be undone if I close it?
      expect: { text: /14 days/ }
    - say: "yes"
      tickets: { IT-1042: { status: solved } }

- name: keeps a further symptom and a phone number with the draft
  steps:
    - say: my laptop screen keeps going black
    - say: usb ports dead as well
      expect: { confirmation: create_incident_ticket, slots: { description: "/black\\susb ports/" } }
    - say: call me on 4417
      expect: { confirmation: create_incident_ticket, slots: { description: "/as well\\scall me on 4417/" } }
    - say: the wifi keeps dropping too
      expect: { confirmation: create_incident_ticket, slots: { description: /^the wifi/ } }

- name: keeps a further symptom and a phone number with the draft, in Chinese
  steps:
    - say: 我的笔记本屏幕一直闪
    - say: 键盘也没反应了
      expect: { confirmation: create_incident_ticket, slots: { description: "/一直闪\\s键盘/" } }
    - say: 打我分机4417
      expect: { confirmation: create_incident_ticket, slots: { description: "/没反应了\\s打我分机/" } }

- name: finds an article from a few bare words
  steps:
    - say: out of office setup
      expect: { ok: query_knowledge_base, text: /out-of-office/ }

- name: offers to pass on an IT request that fits no skill
  steps:
    - say: please take away Noor's access to the contracts folder
      expect: { text: /pass it on/ }
    - say: "2"
      expect: { confirmation: file_general_request }
