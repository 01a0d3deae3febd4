import type { Localized } from '../protocol/basics.ts';

export const refusalStatuses = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
} as const;
export type RefusalCode = keyof typeof refusalStatuses;

/** A deliberate "no", in words for the person who asked. Any other error is a fault. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly words: Localized;
  /** Set once it has its row in the audit trail, so that it gets no second. */
  isAudited = false;

  constructor(code: RefusalCode, words: Localized) {
    super(words.en);
    this.code = code;
    this.words = words;
  }
}

/** Something that whoever runs a command can put right. The CLI prints the message and no stack. */
export class SetupError extends Error {}
