import type { Desk } from '../../desk/desk.ts';
import type { Party } from '../../desk/records.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Language, Role } from '../../protocol/basics.ts';
import type { Slots } from '../../protocol/chat.ts';
import type { Decision, LabelledCase } from '../../protocol/review.ts';
import type { DraftRecord } from '../records.ts';
import { learningCollections } from '../store.ts';

export type DecisionRecord = Omit<Decision, 'by' | 'at'> & { by: Party; at: Date };
export type ReviewRecord = DraftRecord & { decision?: DecisionRecord };

/** A message with the right answer. No router ever learns from it. */
export interface CaseRecord {
  /** Made from the id of its turn. A claimed case keeps the id of the one that it replaces. */
  _id: string;
  /** Who wrote it, so that erasing them finds it. Absent for a case that ships with Deskhand. */
  person?: string;
  /** With secrets and personal details masked. */
  text: string;
  language: Language;
  role: Role;
  context?: Slots;
  skills: string[];
  source: LabelledCase['source'];
  /** The draft whose approval made it. */
  draft?: string;
  by: Party;
  at: Date;
}

export const casesCollection = 'labelled_cases';

export function reviewStore({ connection }: Desk) {
  const database = connection.getClient().db(connection.name);
  const options = { ignoreUndefined: true };
  return {
    drafts: database.collection<ReviewRecord>(learningCollections.drafts, options),
    cases: database.collection<CaseRecord>(casesCollection, options),
  };
}

export async function readDraft(desk: Desk, id: string): Promise<ReviewRecord> {
  const draft = await reviewStore(desk).drafts.findOne({ _id: id });
  if (!draft) throw new Refusal('not_found', { en: 'There is no such draft.', zh: '没有这份草稿。' });
  return draft;
}
