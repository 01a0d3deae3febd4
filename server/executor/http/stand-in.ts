import { onlyReads } from '../../registry/own-calls.ts';
import { OutcomeUnknown } from '../errors-outside.ts';
import type { HttpCaller } from '../own-tools.ts';
import { buildRequest } from './request.ts';
import { checkStatus, Rejected, type Reply } from './send.ts';

export type Replies = Record<string, Partial<Reply>>;

/** Sends nothing. Bad arguments and statuses end as they would in a real call. */
export const standIn =
  (replies: Replies): HttpCaller =>
  (skill, name, call) =>
  async (_, args) => {
    buildRequest(call, args, { read: () => 'secret' });
    const reply = structuredClone({ status: 200, body: call.example ?? null, ...replies[name] });
    try {
      checkStatus(call, name, reply.status);
    } catch (error) {
      throw onlyReads(call) || error instanceof Rejected ? error : new OutcomeUnknown(skill.title);
    }
    return reply;
  };
