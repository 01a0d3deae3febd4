import type { Draft } from '../protocol/learning.ts';
import type { DraftRecord } from './records.ts';

/** A draft as an operator sees it, which does not say who asked. */
export const presentDraft = ({ _id, createdAt, evidence, decision: _, ...draft }: DraftRecord): Draft => ({
  ...draft,
  id: _id,
  createdAt: createdAt.toISOString(),
  evidence: evidence.map(({ text, language, tags, routed, at, heldOut }) => ({
    text,
    language,
    tags,
    routed,
    at: at.toISOString(),
    heldOut,
  })),
  messages: evidence.map(({ text }) => text),
  ...(draft.kind === 'skill' && { card: draft.files['skill.yaml'] }),
});
