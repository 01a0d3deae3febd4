import Type from 'typebox';
import { searchArticles } from '../desk/articles.ts';
import { requestHandoff } from '../desk/handoffs.ts';
import { findServices } from '../desk/services.ts';
import { articleAnswer } from './article-answer.ts';
import { Articles, Services, Text } from './shapes.ts';
import { ticketReads } from './ticket-reads.ts';
import { ticketWrites } from './ticket-writes.ts';
import { reader, type Tool, tool } from './tool.ts';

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
    'handoffs.request': tool({
      description: 'Puts the conversation, with its transcript, in the queue for a person.',
      effect: 'write',
      input: { reason: Type.Optional(Text) },
      output: Type.Object({ position: Type.Integer(), alreadyWaiting: Type.Boolean() }),
      async run({ desk, actor, transcript }, { reason }) {
        const change = await requestHandoff(desk, actor, { reason, transcript: await transcript() });
        return { result: change.result, change };
      },
    }),
  }),
);
