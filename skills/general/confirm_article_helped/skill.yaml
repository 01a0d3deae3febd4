name: confirm_article_helped
version: 1.0.0
title: { en: "Yes, that helped", zh: 有帮助 }
description: Say that an article answered the question.
category: update
tags: [knowledge]
danger_level: low
# It has no examples and no trigger, so only a button starts it.
inputs:
  article:
    type: text
    required: true
    label: { en: Article, zh: 文章 }
    ask: { en: Which article?, zh: 哪一篇文章？ }
permissions:
  tools: [articles.helped]
  fields: []
steps:
  - { id: feedback, call: articles.helped, args: { slug: "${inputs.article}" } }
output:
  reply: { en: Glad that it helped., zh: 能帮上忙就好。 }
