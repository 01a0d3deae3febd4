// A run's trace as it is stored: redacted, and of bounded size.
import { createHash } from 'node:crypto';
import { clip } from '../desk/text.ts';
import type { Slots, SlotValue } from '../protocol/chat.ts';
import { redacted, type Secrecy } from './secrecy.ts';
import { type RunTrace, rounded, type StepTrace } from './trace.ts';

/** In characters of JSON: one step's arguments and result, and those of all the steps of a turn. */
const traceLimits = { step: 16_000, turn: 64_000, steps: 200, error: 500 };

export function sealRuns(runs: RunTrace[], secrecy: Secrecy): RunTrace[] {
  let room = traceLimits.turn;
  const sealError = (error?: string) => error && clip(secrecy.scrubText(error), traceLimits.error);

  function sealStep(step: StepTrace): StepTrace {
    const [args, result] = [secrecy.scrubFields(step.args), secrecy.scrub(step.result)];
    // As text, because a reply from outside may have keys or a depth that the database refuses.
    const saved = result === undefined ? undefined : JSON.stringify(result);
    const size = JSON.stringify(args).length + (saved?.length ?? 0);
    const fits = size <= Math.min(room, traceLimits.step);
    if (fits) room -= size;
    const { result: _, ...rest } = step;
    return { ...rest, ...(fits ? { args, saved } : { args: {}, clipped: true }), error: sealError(step.error) };
  }

  return runs.map((run) => {
    const slots = secrecy.isEmpty ? run.slots : sealSlots(run.slots, secrecy);
    return {
      ...run,
      slots,
      proposed: run.proposed && (secrecy.scrubFields(run.proposed) as Slots),
      inputHash: hashOf(slots),
      steps: run.steps.slice(0, traceLimits.steps).map(sealStep),
      validation: run.validation && { ...run.validation, milliseconds: rounded(run.validation.milliseconds) },
      error: sealError(run.error),
    };
  });
}

function sealSlots(slots: RunTrace['slots'], secrecy: Secrecy): RunTrace['slots'] {
  const sealed = Object.entries(slots).map(([name, slot]) => {
    const value = secrecy.scrubFields({ [name]: slot.value })[name] as SlotValue;
    return [
      name,
      { ...slot, value, label: slot.label && (value === redacted ? redacted : secrecy.scrubText(slot.label)) },
    ];
  });
  return Object.fromEntries(sealed);
}

/** Of the redacted values, since a short secret could be found again from its hash. */
function hashOf(slots: RunTrace['slots']): string {
  const values = Object.keys(slots)
    .sort()
    .map((name) => [name, slots[name]?.value]);
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);
}
