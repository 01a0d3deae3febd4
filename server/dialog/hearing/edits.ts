// What was changed in a dialog's fields, when the person then answers by typing.
import { Refusal } from '../../platform/errors.ts';
import type { ChatMessage } from '../../protocol/requests.ts';
import { takeChosen } from '../filling/form.ts';
import { dialogOf, valuesOf } from '../state.ts';
import type { Turn } from '../turn.ts';

/** Hears a message against the values that the person sees, so that neither a yes nor a correction loses an edit. */
export async function withEdits(turn: Turn, edits: ChatMessage['edits'], hearing: () => Promise<void>): Promise<void> {
  const task = edits && turn.state.tasks.find((each) => dialogOf(each) === edits.dialog);
  if (!task) return hearing();
  const proposed = { ...task.slots };
  const fault = await takeChosen(turn, task, edits.slots).catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  await hearing();

  if (task.confirmed) {
    // A bad edit stops a yes, but never a no.
    if (fault) throw fault;
    task.confirmed = valuesOf(proposed);
  } else if (dialogOf(task) === edits.dialog) {
    // The dialog is still open, so its fields may yet be changed back.
    task.slots = proposed;
  }
}
