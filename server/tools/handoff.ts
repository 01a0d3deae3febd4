import Type from 'typebox';
import { requestHandoff } from '../desk/handoffs/asking.ts';
import { Text, Ticket } from './shapes.ts';
import { tool } from './tool.ts';

export const handoffRequest = tool({
  description: 'Puts the conversation in the queue for a person, or files it as a ticket if nobody is available.',
  effect: 'write',
  input: { reason: Type.Optional(Text) },
  output: Type.Object({
    position: Type.Union([Type.Integer(), Type.Null()]),
    ticket: Type.Union([Ticket, Type.Null()]),
    again: Type.Boolean(),
  }),
  async run({ desk, actor, transcript }, { reason }) {
    const change = await requestHandoff(desk, actor, { reason, transcript: await transcript() });
    return { result: change.result, change, counts: 'handed_off' };
  },
});
