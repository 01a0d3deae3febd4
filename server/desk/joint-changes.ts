// Some changes cost hardly more by the dozen than alone, because each statement can write the rows of them all.
import type { ClientSession } from 'mongoose';
import type { Change } from './change.ts';
import type { Desk } from './desk.ts';

interface Joint<Item = unknown> {
  item: Item;
  applyAll(desk: Desk, items: Item[], session: ClientSession): Promise<void>;
}

/** Kept on the function, so that a change which wraps another's `apply` is never mistaken for it. */
type Apply = Change['apply'] & { joint?: Joint };

/** A change's `apply`, for work that depends on no other change and comes out the same in any order. */
export const jointly = <Item>(desk: Desk, item: Item, applyAll: Joint<Item>['applyAll']): Apply =>
  Object.assign((session: ClientSession) => applyAll(desk, [item], session), { joint: { item, applyAll } });

const jointOf = ({ apply }: { apply: Apply }) => apply.joint;

export const isJoint = (change: Change) => jointOf(change) !== undefined;

/** One change for each kind among these. If any of them is not joint, they are left as they are. */
export function joined(desk: Desk, changes: Change[]): Change[] {
  if (!changes.every(isJoint)) return changes;
  const joints = changes.flatMap((change) => jointOf(change) ?? []);
  return [...new Set(joints.map(({ applyAll }) => applyAll))].map((applyAll) => {
    const items = joints.filter((joint) => joint.applyAll === applyAll).map(({ item }) => item);
    return { result: undefined, apply: (session) => applyAll(desk, items, session) };
  });
}
