// Words that handlers say often. The whole team shares them.
import { Refusal } from '../../platform/errors.ts';
import type { SavedReply, SavedReplyForm } from '../../protocol/handoffs.ts';
import { audited } from '../audit.ts';
import type { Actor, Change } from '../change.ts';
import type { Desk } from '../desk.ts';
import { requireStaff } from '../policy.ts';
import { newId } from '../records.ts';
import { requiredText } from '../text.ts';

export async function listSavedReplies(desk: Desk, { person }: Actor): Promise<SavedReply[]> {
  requireStaff(person);
  const replies = await desk.models.savedReplies.find().lean();
  return replies
    .map(({ _id, title, text }) => ({ id: _id, title, text }))
    .sort((a, b) => a.title.localeCompare(b.title, person.language));
}

/** Adds one, or with `id` replaces it. */
export async function saveReply(
  desk: Desk,
  actor: Actor,
  input: SavedReplyForm & { id?: string },
): Promise<Change<SavedReply>> {
  requireStaff(actor.person);
  const { savedReplies } = desk.models;
  if (input.id && !(await savedReplies.exists({ _id: input.id }))) {
    throw new Refusal('not_found', { en: 'That saved reply has been deleted.', zh: '这条快捷回复已被删除。' });
  }
  const whenEmpty = { en: 'A saved reply needs a name and a text.', zh: '快捷回复的名称和内容不能为空。' };
  const fields = { title: requiredText(input.title, whenEmpty), text: requiredText(input.text, whenEmpty) };
  const reply = { id: input.id ?? newId(), ...fields };
  return audited(desk, actor, { action: 'saveReply', values: reply }, reply, async (session) => {
    await savedReplies.updateOne({ _id: reply.id }, fields, { upsert: true, session });
  });
}

export async function deleteReply(desk: Desk, actor: Actor, { id }: { id: string }): Promise<Change<void>> {
  requireStaff(actor.person);
  return audited(desk, actor, { action: 'deleteReply', values: { id } }, undefined, async (session) => {
    await desk.models.savedReplies.deleteOne({ _id: id }, { session });
  });
}
