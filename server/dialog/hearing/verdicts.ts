// A message that arrives while a confirmation is open: yes, no, a change to it, or something new.
import { findTicketKeys } from '../../language/ticket-keys.ts';
import type { Slot } from '../../registry/slot-schema.ts';
import type { Route } from '../../router/types.ts';
import { settle } from '../filling/form.ts';
import { checked } from '../filling/resolve.ts';
import { waysOut } from '../saying/buttons.ts';
import { asksFor, isDictated, speaksOf } from '../slots/message.ts';
import { dialogOf, type Task, valuesOf, type Waiting } from '../state.ts';
import type { Turn } from '../turn.ts';
import { correctTask, newValues, wrapping } from './corrections.ts';
import { after, afterClause, afterYes, echoesRequest, isOnly, isQuestion, wordsBesideValues } from './cues.ts';
import { confirm, giveUp, giveUpFor, standsAlone } from './decisions.ts';
import { addDetail, isDetail, isSentence, meansTheDraft, storyOf } from './details.ts';
import { followUp } from './follow-ups.ts';
import { answerUnplaced, askedAbout, firstSkill, queueBehind, route, startRequests, takesTicket } from './requests.ts';
import { isFragment, reworded } from './rewording.ts';

type Dialog = Waiting & { for: 'confirmation' };

export async function hearVerdict(turn: Turn, task: Task, dialog: Dialog, text: string, seenDialog?: string) {
  const skill = turn.skill(task.skill);
  const rest = after('yes', text);
  // A yes typed before this dialog appeared was not meant for it, so the dialog is shown again.
  const wasSeen = seenDialog === dialogOf(task);
  const namesTheAct =
    (rest !== undefined && echoesRequest(rest, skill)) || (!takesTicket(skill) && isOnly('submissions', text));
  if (isOnly('yes', text) || (namesTheAct && !isQuestion(text))) {
    return wasSeen ? confirm(turn, task) : turn.stopWaiting(task);
  }
  const refused = after('no', text);
  if (isOnly('no', text) || (refused && echoesRequest(refused, skill))) return giveUp(turn, task);
  if (isOnly('whys', text)) return remind(turn, turn.phrases.whyConfirm);

  const said = afterYes(text) ?? text;
  // Just after an interruption, "only urgent ones" is about what interrupted.
  if (task.interruptions > 0 && after('corrections', said) === undefined && (await followUp(turn, said))) return;
  if (await amend(turn, task, said)) return turn.stopWaiting(task);
  const afterNo = afterClause('no', text);
  if (afterNo) return giveUpFor(turn, task, afterNo);
  if (said !== text && wasSeen) {
    if (await confirmAndQueue(turn, task, said)) return;
    if (await repeatsRequest(turn, task, said)) return confirm(turn, task);
  }
  await hearRemark(turn, task, dialog, said, text);
}

const hasNoTickets = async (turn: Turn) =>
  (await turn.mind.directory.tickets(turn.actor(), { status: 'open' })).length === 0;

const remind = (turn: Turn, ...lead: (string | false)[]) =>
  turn.say({ type: 'reply', text: turn.phrases.sentences([...lead, turn.phrases.yesOrNo]) });

/** Applies "also add that…", "make it two" and the like, and says whether the message was one. */
async function amend(turn: Turn, task: Task, text: string): Promise<boolean> {
  const skill = turn.skill(task.skill);
  const story = storyOf(skill);
  const addition = after('additions', text);
  if (addition && story?.required && findTicketKeys(text).length === 0) {
    addDetail(task, story, addition);
    return true;
  }
  if (await correctTask(turn, skill, task, text)) return true;
  return story !== undefined && isDictated(story) && reword(task, story, text);
}

function reword(task: Task, story: Slot, text: string): boolean {
  const meant = after('corrections', text) ?? '';
  const mends = isFragment(meant) && findTicketKeys(meant).length === 0;
  if (!mends && !after('rewordings', text)) return false;
  const value = mends && reworded(String(task.slots[story.name]?.value), meant);
  // Where only the sender knows which words are replaced, the whole text is asked for again.
  settle(task, story, value ? checked(story, { value, source: 'message', confidence: 1 }) : { options: [] });
  return true;
}

/** After a yes, a word or two that ask for the very act in the dialog. */
async function repeatsRequest(turn: Turn, task: Task, text: string): Promise<boolean> {
  const skill = turn.skill(task.skill);
  const isBare = wordsBesideValues(text, skill, turn.readingContext) <= wrapping && !isQuestion(text);
  const isLinked = (after('sequels', text) ?? after('corrections', text)) !== undefined;
  if (!isBare || isLinked || !takesTicket(skill) || findTicketKeys(text).length > 0) return false;
  if (Object.keys(newValues(turn, skill, task.slots, text)).length > 0) return false;
  const found = await route(turn, text, true);
  return found.kind === 'plan' && found.sure && found.requests.length === 1 && firstSkill(turn, found) === skill;
}

/** "Yes, and I need a mouse too" is a yes, followed by another request. */
async function confirmAndQueue(turn: Turn, task: Task, text: string): Promise<boolean> {
  const further = after('sequels', text);
  if (!further) return false;
  const found = await route(turn, further, true);
  if (found.kind !== 'plan' || !found.sure) return false;
  const namesAnother = findTicketKeys(further).some(({ key }) => !Object.values(valuesOf(task.slots)).includes(key));
  if (!namesAnother && found.requests.some(({ skill }) => skill === task.skill)) return false;
  if (after('continuations', further) !== undefined) return false;
  confirm(turn, task);
  queueBehind(turn, task, found.requests, further);
  return true;
}

/** "But only after lunch" could pass for a comment, which would be added unasked. */
const asksForAnother = (turn: Turn, task: Task, found: Route, text: string) =>
  found.kind === 'plan' &&
  found.sure &&
  firstSkill(turn, found).name !== task.skill &&
  (firstSkill(turn, found).confirm !== undefined || standsAlone(turn, found, text));

/** Neither a verdict nor a new value. `said` is the message less any opening yes. */
async function hearRemark(turn: Turn, task: Task, dialog: Dialog, said: string, message: string): Promise<void> {
  const { phrases } = turn;
  if (isOnly('thanks', message)) return remind(turn);
  const skill = turn.skill(task.skill);
  const story = storyOf(skill);
  const found = await route(turn, said, turn.state.ticket !== undefined);
  // "Hold on, I'll restart it first" is no part of the request.
  if (found.kind !== 'plan' && afterClause('pauses', said) && !isQuestion(said))
    return turn.say({ type: 'reply', text: phrases.noHurry });
  const isCondition = said !== message && after('corrections', said) !== undefined;
  // "Yes, but don't call before ten" is for whoever reads the request.
  const isProviso =
    isCondition && found.kind !== 'plan' && isSentence(after('corrections', said) ?? '') && !isQuestion(said);
  if (story && (isDetail(turn, task, story, said, found) || (isProviso && story.vocabulary?.take === 'message'))) {
    addDetail(task, story, said);
    return turn.stopWaiting(task);
  }
  if (isCondition && !isQuestion(said) && !asksForAnother(turn, task, found, said)) {
    return remind(turn, phrases.noPlaceFor);
  }
  if (found.kind === 'plan' && wordsBesideValues(said, skill, turn.readingContext) > 0) {
    const other = firstSkill(turn, found);
    // "Will someone come by?" asks about this request. A hand-off is not confirmed, so it is only offered.
    if (
      other.serves === 'handoff' &&
      found.stage !== 'rules' &&
      !(isQuestion(said) ? asksFor : speaksOf)(other, said)
    ) {
      const text = phrases.sentences([phrases.onlyAsked, dialog.question]);
      return turn.say({ type: 'reply', text, actions: waysOut(turn, 'handoff') });
    }
    const isAboutDraft = meansTheDraft(turn, task, other, said) && (await hasNoTickets(turn));
    if (isAboutDraft) return remind(turn, phrases.nothingYet, dialog.question);
    return startRequests(turn, found.requests, message);
  }
  // A question that fits no skill well is about the dialog.
  if (found.kind === 'unsure' && !isQuestion(said)) return answerUnplaced(turn, found, message);

  const explanation = takesTicket(skill) && askedAbout(turn, found, said)?.explanation?.[turn.language];
  if (explanation) return remind(turn, explanation, dialog.question);

  const lead = isQuestion(message) ? [phrases.nothingYet, dialog.question] : [phrases.notCaught];
  const text = phrases.sentences([...lead, phrases.yesOrNo]);
  turn.say({ type: 'reply', text, ...(turn.miss() && { actions: waysOut(turn, 'handoff') }) });
}
