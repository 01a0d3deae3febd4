// A call to the outside cannot join a transaction. So a write first commits a claim, and only its winner calls.
import { setTimeout as sleep } from 'node:timers/promises';
import { audited } from '../../desk/audit.ts';
import type { Actor, Change } from '../../desk/change.ts';
import { commit } from '../../desk/commit.ts';
import { alertOperators } from '../../desk/delivery/alerts.ts';
import { outboxRow } from '../../desk/delivery/outbox.ts';
import type { Desk } from '../../desk/desk.ts';
import { type Party, toParty } from '../../desk/records.ts';
import { isDuplicateKey } from '../../platform/database/duplicate-key.ts';
import type { Localized } from '../../protocol/basics.ts';
import { unknownOutcomeWords } from '../errors-outside.ts';

/** `reply` is JSON, since the far end chooses its keys. A write that `failed` certainly changed nothing. */
export type Settlement = { state: 'done'; reply: string } | { state: 'failed' | 'unknown'; error: string };

export interface Claim {
  /** The run and the step. */
  _id: string;
  skill: string;
  title: Localized;
  call: string;
  /** A digest of the arguments. */
  input: string;
  idempotencyKey: string;
  /** A claim that is not settled by now has been abandoned. */
  until: Date;
}

export type ClaimRecord = Claim & { person: Party; isTold?: true } & (Settlement | { state: 'claimed' });

export const claimsCollection = 'outside_writes';

/** Far longer than a confirmation stays open, which is as long as a run can be asked for again. */
const keptSeconds = 7 * 86_400;
const doubtMilliseconds = 5 * 60_000;

const claimsOf = (desk: Desk) => desk.connection.collection<ClaimRecord>(claimsCollection);

export const indexClaims = (desk: Desk) =>
  claimsOf(desk).createIndex({ until: 1 }, { expireAfterSeconds: keptSeconds });

/** True for one caller only, on any server. The audit row goes with it, since the turn may never be saved. */
export async function stake(desk: Desk, actor: Actor, claim: Claim): Promise<boolean> {
  const { skill, call, idempotencyKey } = claim;
  const entry = { action: 'sendOutside', values: { skill, call, idempotencyKey } };
  const change = audited(desk, actor, entry, undefined, async (session) => {
    await claimsOf(desk).insertOne({ ...claim, person: toParty(actor.person), state: 'claimed' }, { session });
  });
  try {
    await commit(desk, [change]);
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** False if the claim had been settled already. Operators hear of an unknown outcome, as only a person can check it. */
export async function settle(desk: Desk, claim: Claim, person: Party, settlement: Settlement): Promise<boolean> {
  if (settlement.state === 'unknown') {
    const details = `${claim.skill}, ${claim.call}: ${settlement.error}. Idempotency-Key: ${claim.idempotencyKey}`;
    await alertOperators(desk, `outside-write:${claim._id}`, {
      en: `“${claim.title.en}” for ${person.name} may or may not have gone through. Please check in the other system. (${details})`,
      zh: `${person.name} 的“${claim.title.zh}”无法确认是否已生效，请到对方系统核实。（${details}）`,
    });
  }
  const { matchedCount } = await claimsOf(desk).updateOne({ _id: claim._id, state: 'claimed' }, { $set: settlement });
  return matchedCount > 0;
}

const abandoned: Settlement = { state: 'unknown', error: 'the server stopped before it had an answer' };

/** For the loser of a claim: how the winner's call ended. */
export async function awaitSettlement(desk: Desk, id: string): Promise<Claim & Settlement> {
  for (;;) {
    const claim = await claimsOf(desk).findOne({ _id: id });
    if (!claim) throw new Error('The claim has gone.');
    if (claim.state !== 'claimed') return claim;
    if (claim.until <= new Date()) await settle(desk, claim, claim.person, abandoned);
    else await sleep(50);
  }
}

/** Committed with the turn that reports the write. */
export const told = (desk: Desk, id = ''): Change<void> => ({
  result: undefined,
  apply: async (session) => void (await claimsOf(desk).updateOne({ _id: id }, { $set: { isTold: true } }, { session })),
});

/**
 * Tells people of the writes that no turn has: the server stopped, or the turn lost to a "cancel" in another tab, or
 * was taken again and ended sooner.
 */
export async function settleAbandoned(desk: Desk): Promise<void> {
  const untold = { isTold: { $exists: false }, until: { $lte: new Date() } };
  for await (const claim of claimsOf(desk).find({ ...untold, state: { $in: ['claimed', 'done'] } })) {
    if (claim.state === 'claimed' && !(await settle(desk, claim, claim.person, abandoned))) continue;
    const words = claim.state === 'done' ? wentThrough(claim.title) : unknownOutcomeWords(claim.title);
    await commit(desk, [], async (session) => {
      const marked = await claimsOf(desk).updateOne({ _id: claim._id }, { $set: { isTold: true } }, { session });
      const notice = outboxRow(claim.person, desk.clock(), words);
      if (marked.modifiedCount > 0) await desk.models.outbox.insertMany([notice], { session, lean: true });
    });
  }
}

const wentThrough = (title: Localized): Localized => ({
  en: `“${title.en}” did go through when you confirmed it, though I did not say so. There is no need to ask again.`,
  zh: `你确认的“${title.zh}”其实已经生效，刚才未能告知，无需重复提交。`,
});

/** Whether some write could still take effect outside, with no record to mark the moment. */
export async function isWriteInDoubt(desk: Desk): Promise<boolean> {
  const lately = { $gt: new Date(Date.now() - doubtMilliseconds) };
  return (await claimsOf(desk).findOne({ state: { $in: ['claimed', 'unknown'] }, until: lately })) !== null;
}
