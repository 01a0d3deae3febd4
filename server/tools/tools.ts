import Type from 'typebox';
import { searchArticles } from '../desk/articles.ts';
import { findServices } from '../desk/services.ts';
import { articleAnswer } from './article-answer.ts';
import { handoffRequest } from './handoff.ts';
import { Articles, Services, Text } from './shapes.ts';
import { ticketReads } from './ticket-reads.ts';
import { ticketWrites } from './ticket-writes.ts';
import { reader, type Tool } from './tool.ts';

/** Every tool that a card may list, by name. */
export const tools: Map<string, Tool> = new Map(
  Object.entries({
    ...ticketReads,
    ...ticketWrites,
    'articles.search': reader({
      description: 'The articles that answer a question, best first; none when nothing fits.',
      input: { query: Text },
      output: Articles,
      read: searchArticles,
    }),
    'articles.answer': articleAnswer,
    'services.find': reader({
      description: 'The services that a text mentions, or all of them. `troubled` keeps those that are not up.',
      input: { text: Type.Optional(Text), troubled: Type.Optional(Type.Boolean()) },
      output: Services,
      read: async (desk, actor, { text, troubled }) =>
        (await findServices(desk, actor, { text })).filter(({ state }) => !troubled || state !== 'up'),
    }),
    'handoffs.request': handoffRequest,
  }),
);
