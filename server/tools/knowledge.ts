import Type from 'typebox';
import { searchArticles } from '../desk/knowledge/articles.ts';
import { giveFeedback } from '../desk/knowledge/feedback.ts';
import { followOutage } from '../desk/knowledge/outages/links.ts';
import { findServices } from '../desk/knowledge/services.ts';
import { articleAnswer } from './article-answer.ts';
import { Articles, Services, Text } from './shapes.ts';
import { reader, tool } from './tool.ts';

export const knowledgeTools = {
  'articles.search': reader({
    description:
      'The articles that answer a question, best first; none when nothing fits. `unasked` gives one at most, if it clearly fits.',
    input: { query: Text, unasked: Type.Optional(Type.Boolean()) },
    output: Articles,
    read: searchArticles,
  }),
  'articles.answer': articleAnswer,
  'articles.helped': tool({
    description: 'Records that an article helped the person, and counts the conversation as solved.',
    effect: 'write',
    input: { slug: Text },
    output: Type.Object({ helped: Type.Boolean() }),
    async run({ desk, actor }, { slug }) {
      const change = await giveFeedback(desk, actor, { slug, helped: true });
      return { result: change.result, change, counts: 'solved' };
    },
  }),
  'articles.failed': tool({
    description: 'Records that an article did not help the person, unless it has been deleted.',
    effect: 'write',
    input: { slug: Text },
    output: Type.Null(),
    async run({ desk, actor }, { slug }) {
      if (!(await desk.models.articles.exists({ _id: slug }))) return { result: null };
      return { result: null, change: await giveFeedback(desk, actor, { slug, helped: false }) };
    },
  }),
  'services.find': reader({
    description:
      'The services that a text mentions, or all of them, each with its `outage` or next maintenance. `troubled` keeps those that are not up.',
    input: { text: Type.Optional(Text), troubled: Type.Optional(Type.Boolean()) },
    output: Services,
    read: async (desk, actor, { text, troubled }) =>
      (await findServices(desk, actor, { text })).filter(({ state }) => !troubled || state !== 'up'),
  }),
  'outages.follow': tool({
    description: 'Has the person told of each update of an outage or of maintenance, and of its end.',
    effect: 'write',
    input: { id: Text },
    output: Type.Object({ id: Text, title: Text }),
    async run({ desk, actor }, { id }) {
      const change = await followOutage(desk, actor, { id });
      return { result: change.result, change };
    },
  }),
};
