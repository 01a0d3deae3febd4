name: query_knowledge_base
version: 1.0.0
title: { en: Find a how-to, zh: 查找帮助文章 }
description: Learn how to do or fix something yourself, or what an IT policy says.
category: query
tags: [knowledge]
danger_level: low
starter: { en: How do I connect to the guest Wi-Fi?, zh: 怎么连接访客 Wi-Fi？ }
mistakes:
  - A forgotten password is request_account_recovery; how to change one is this skill.
inputs:
  query:
    type: text
    vocabulary: question
    required: true
    label: { en: Question, zh: 问题 }
    ask: { en: What would you like to know?, zh: 你想了解什么？ }
permissions:
  tools: [articles.search, articles.answer]
  fields: [slug, title, passage, text, articles]
steps:
  - { id: articles, call: articles.search, args: { query: "${inputs.query}" } }
  - { id: answer, call: articles.answer, args: { question: "${inputs.query}", articles: "${steps.articles}" } }
output:
  view: articles
  data: { articles: "${steps.answer == null ? steps.articles : steps.answer.articles}" }
  reply:
    - when: size(steps.articles) == 0
      en: I found no article about that.
      zh: 没有找到相关的帮助文章。
    - when: steps.answer != null
      en: "${steps.answer.text}\n\nWritten by AI from “${steps.answer.articles.map(a, a.title).join('”, “')}”."
      zh: "${steps.answer.text}\n\n以上由 AI 根据《${steps.answer.articles.map(a, a.title).join('》《')}》整理。"
    - en: This is from “${steps.articles[0].title}”.
      zh: 以下内容来自《${steps.articles[0].title}》。
  question:
    when: size(steps.articles) > 0
    en: Did that help?
    zh: 这个回答有帮助吗？
    yes:
      skill: confirm_article_helped
      slots: { article: "${(steps.answer == null ? steps.articles : steps.answer.articles)[0].slug}" }
    no:
      skill: create_incident_ticket
      label: { en: "No, file a ticket", zh: 没有，提交工单 }
      slots:
        description: ${inputs.query}
        tried_article: "${(steps.answer == null ? steps.articles : steps.answer.articles)[0].slug}"
  actions:
    - when: size(steps.articles) == 0
      skill: file_general_request
      label: { en: Ask the IT team, zh: 提单问 IT 同事 }
      slots: { description: "${inputs.query}" }
    - skill: escalate_to_human
      slots: { reason: "${inputs.query}" }
probe_steps: [{ call: articles.search, args: { query: password } }]
