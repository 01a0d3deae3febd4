// A closing "Did that help?", answered with more than a yes or a no.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Turn } from '../turn.ts';
import { afterClause, isOnly, isQuestion } from './cues.ts';
import { addDetail, storyOf } from './details.ts';
import { firstSkill, hearChoice, route, takesTicket } from './requests.ts';

/** Takes "no, I still can't see it" as the no, with its words kept. It says whether the message was such an answer. */
export async function hearFeedback(turn: Turn, text: string): Promise<boolean> {
  const [yes, no] = turn.offer?.isYesOrNo ? turn.offer.choices : [];
  if (!yes || !no) return false;
  const afterYes = afterClause('helped', text);
  if (afterYes && (isOnly('helped', afterYes) || isOnly('thanks', afterYes))) {
    await hearChoice(turn, yes, text);
    return true;
  }

  const detail = afterClause('notHelped', text);
  if (!detail || isQuestion(detail) || isOnly('dismissals', detail) || findTicketKeys(detail).length > 0) return false;
  const found = await route(turn, detail, false);
  const other = found.kind === 'plan' && found.sure ? firstSkill(turn, found) : undefined;
  if (other && other.name !== no.skill && !takesTicket(other)) return false;

  await hearChoice(turn, no, text);
  const [task] = turn.state.tasks;
  const story = storyOf(turn.skill(no.skill));
  if (task && story) addDetail(task, story, detail);
  return true;
}
