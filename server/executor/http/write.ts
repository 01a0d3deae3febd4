// A write to another system: sent at most once, and never reported as more certain than it is.
import { digest } from '../../platform/cache.ts';
import type { Localized } from '../../protocol/basics.ts';
import type { ToolContext } from '../../tools/tool.ts';
import { OutcomeUnknown, Permanent } from '../errors-outside.ts';
import { awaitSettlement, type Claim, type Settlement, settle, stake } from './claims.ts';
import { buildRequest, type Request } from './request.ts';
import { type Line, millisecondsFor, Rejected, type Reply, send } from './send.ts';

/** Time for the winner to record its answer, and for servers' clocks to differ. */
const graceMilliseconds = 15_000;

export async function writeOnce(
  line: Line,
  about: { skill: string; title: Localized; call: string },
  { desk, actor, callId, signal }: ToolContext,
  args: Record<string, unknown>,
): Promise<Reply> {
  if (!callId) throw new Permanent('no_run', 'only a step may write');
  const request = buildRequest(line.call, args, line.secrets);
  const claim: Claim = {
    _id: callId,
    ...about,
    input: digest(JSON.stringify(args)),
    idempotencyKey: digest(callId),
    until: new Date(Date.now() + millisecondsFor(line.call) + graceMilliseconds),
  };
  let settlement: Settlement;
  if (await stake(desk, actor, claim)) {
    const headers = { 'idempotency-key': claim.idempotencyKey, ...request.headers };
    settlement = await attempt(line, { ...request, headers }, signal);
    // The person gets the true answer even if it cannot be saved. The claim then lapses, and operators hear of it.
    await settle(desk, claim, actor.person, settlement).catch(() => undefined);
  } else {
    const earlier = await awaitSettlement(desk, callId).catch(() => undefined);
    if (!earlier) throw new OutcomeUnknown(about.title);
    if (earlier.state === 'done' && earlier.input !== claim.input) throw sentBefore(about.title);
    settlement = earlier;
  }
  if (settlement.state === 'done') return JSON.parse(settlement.reply);
  throw settlement.state === 'failed' ? new Permanent('not_done', settlement.error) : new OutcomeUnknown(about.title);
}

async function attempt(line: Line, request: Request, signal?: AbortSignal): Promise<Settlement> {
  let hasConnected = false;
  const onConnect = () => {
    hasConnected = true;
  };
  try {
    return { state: 'done', reply: JSON.stringify(await send(line, request, { signal, onConnect })) };
  } catch (error) {
    const changedNothing = !hasConnected || error instanceof Rejected;
    return { state: changedNothing ? 'failed' : 'unknown', error: error instanceof Error ? error.message : 'failed' };
  }
}

/** The person edited the dialog after a first yes whose answer was lost. */
const sentBefore = (title: Localized) =>
  new OutcomeUnknown(title, {
    en: `“${title.en}” had already gone through with the details that you first confirmed. Your changes were not sent.`,
    zh: `“${title.zh}”已按你最初确认的内容提交，之后的修改没有发送。`,
  });
