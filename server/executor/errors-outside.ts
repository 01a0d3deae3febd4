import { Refusal } from '../platform/errors.ts';
import type { Localized } from '../protocol/basics.ts';

/** A call failed. Its message holds no secret and nothing of the reply, and `code` names the kind of failure. */
export class CallFailure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Trying again would not help. */
export class Permanent extends CallFailure {}

export const unknownOutcomeWords = (title: Localized): Localized => ({
  en:
    `I can't tell whether “${title.en}” went through: the other system gave no clear answer. ` +
    "I won't send it again, and IT has been told. Please check before you ask again.",
  zh: `无法确认“${title.zh}”是否已生效：对方系统没有给出明确答复。我不会重复发送，并已通知 IT。请先核实，再决定是否重新提交。`,
});

/** A write may have taken effect outside, so nothing may be tried in its place. */
export class OutcomeUnknown extends Refusal {
  constructor(title: Localized, words = unknownOutcomeWords(title)) {
    super('unavailable', words);
  }
}
