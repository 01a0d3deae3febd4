import Type from 'typebox';
import { requestHandoff } from '../desk/handoffs.ts';
import { Text } from './shapes.ts';
import { tool } from './tool.ts';

export const handoffRequest = tool({
  description: 'Puts the conversation, with its transcript, in the queue for a person.',
  effect: 'write',
  input: { reason: Type.Optional(Text) },
  output: Type.Object({ position: Type.Integer(), alreadyWaiting: Type.Boolean() }),
  async run({ desk, actor, transcript }, { reason }) {
    const change = await requestHandoff(desk, actor, { reason, transcript: await transcript() });
    return { result: change.result, change, counts: 'handed_off' };
  },
});
