// The conversation holds the values that a trace was spared. No mask knows their shape, so such words are not used.
import type { DialogState } from '../dialog/state.ts';
import type { TurnRecord } from '../dialog/turn-log.ts';
import { redacted, sensitiveSlotsOf } from '../executor/secrecy.ts';
import type { Registry } from '../registry/registry.ts';

export function keepsSecrets(registry: Registry, name = ''): boolean {
  const skill = registry.find(name);
  return sensitiveSlotsOf(skill).length > 0 || Boolean(skill?.sensitive?.length);
}

/** `before` is the state that the turn began from, whose open question the message may answer. */
export const isNearSecret = ({ trace }: TurnRecord, registry: Registry, before?: DialogState) =>
  [...trace.runs, ...(before?.tasks ?? [])].some(({ skill }) => keepsSecrets(registry, skill)) ||
  JSON.stringify(trace).includes(redacted);
