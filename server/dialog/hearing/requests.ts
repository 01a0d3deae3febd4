// A message that is about nothing in progress: a new request, or words that no skill takes.
import { maskSecrets } from '../../language/secrets.ts';
import type { Starters } from '../../protocol/chat.ts';
import type { Person } from '../../protocol/people.ts';
import type { ChatMessage } from '../../protocol/requests.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Skill } from '../../registry/skill.ts';
import { reconsider } from '../../router/llm/planner.ts';
import type { Request, Route } from '../../router/types.ts';
import { takeChosen } from '../filling/form.ts';
import { folded } from '../plans.ts';
import { buttonFor, waysOut } from '../saying/buttons.ts';
import { newTask } from '../saying/endings.ts';
import { numbered, spelledOut } from '../saying/view-text.ts';
import { asksFor } from '../slots/message.ts';
import type { Task } from '../state.ts';
import type { Turn } from '../turn.ts';
import { isOnly, isQuestion } from './cues.ts';
import { forEachListed, withListsWhole } from './listed-tickets.ts';
import { offerSkills } from './offers.ts';

export const takesTicket = (skill: Skill) => skill.slots.some(({ type, required }) => type === 'ticket' && required);

export const firstSkill = (turn: Turn, { requests }: Route & { kind: 'plan' }) => turn.skill(requests[0]?.skill ?? '');

export async function route(turn: Turn, text: string, hasTicket: boolean): Promise<Route> {
  const started = performance.now();
  const found = await turn.mind.router.route({ text, role: turn.person.role, hasTicket });
  turn.recallMilliseconds += performance.now() - started;
  turn.trace.route = found;
  return found;
}

/** Only a new request is worth a language model's time. A message that may be an answer is routed locally. */
export async function routeRequest(turn: Turn, text: string): Promise<Route> {
  const { ask, mind, state } = turn;
  const local = await route(turn, text, state.ticket !== undefined);
  if (!ask) return local;
  const shown = state.shown.map(({ value }) => value);
  const situation = { text, role: turn.person.role, ticket: state.ticket, shown, ...turn.readingContext };
  turn.trace.route = await reconsider(local, situation, mind.registry, ask);
  return turn.trace.route;
}

export function startRequests(turn: Turn, requests: Request[], quote: string): void {
  const tasks = folded(turn, withListsWhole(turn, requests, quote), quote).flatMap(({ skill: name, text, guess }) => {
    const skill = turn.skill(name);
    return forEachListed(skill, { ...newTask(skill, quote, text), guess });
  });
  for (const task of tasks.slice(1)) task.follows = tasks[0]?.id;
  putFirst(turn, tasks);
}

/** Requests that wait for `leader` to end, and may use its result. */
export function queueBehind(turn: Turn, leader: Task, requests: Request[], quote: string): void {
  const { tasks } = turn.state;
  const follows = leader.follows ?? leader.id;
  const queued = requests.map(({ skill, text }) => ({ ...newTask(turn.skill(skill), quote, text), follows }));
  tasks.splice(tasks.indexOf(leader) + 1, 0, ...queued);
  turn.dropSurplusTasks();
}

/** Only the question just asked is worth coming back to, and not even that when its skill is started afresh. */
export function putFirst(turn: Turn, tasks: Task[]): void {
  const { state } = turn;
  const isStale = ({ skill, waiting }: Task, index: number) =>
    waiting?.for === 'slot' && (index > 0 || tasks.some((task) => task.skill === skill));
  for (const task of state.tasks.filter(isStale)) turn.abandon(task);
  state.tasks.unshift(...tasks);
  turn.dropSurplusTasks();
  state.attending = false;
}

/** A button was pressed: an option of the open question, or the start of a skill. */
export async function hearChoice(turn: Turn, choice: NonNullable<ChatMessage['choice']>, label: string) {
  const skill = turn.skill(choice.skill);
  const [current] = turn.state.tasks;
  const waiting = current?.waiting;
  if (current?.skill === skill.name && waiting?.for === 'slot' && choice.slots?.[waiting.slot] !== undefined) {
    await takeChosen(turn, current, choice.slots);
    return turn.stopWaiting(current);
  }
  turn.remove(
    ...turn.state.tasks.filter(
      (task) => task.waiting?.for === 'confirmation' && task.waiting.alternatives.includes(label),
    ),
  );

  const { offer } = turn;
  const offered = !choice.slots && offer?.choices.some((each) => each.skill === skill.name) ? offer.text : '';
  // A description that comes with the button is read as if it had been typed, for what else it tells.
  const described = skill.slots.find(({ vocabulary }) => vocabulary?.take === 'message');
  const words = offered || maskSecrets(String((described && choice.slots?.[described.name]) ?? '')).text;
  startRequests(turn, [{ skill: skill.name, text: words }], words || label);
  const [task] = turn.state.tasks;
  const story = skill.serves && offered && skill.slots.find(({ type, hidden }) => type === 'text' && !hidden);
  if (task) await takeChosen(turn, task, story ? { [story.name]: offered } : choice.slots);
}

export function startersFor(registry: Registry, { role, language }: Person): Starters {
  const starters = registry
    .openTo(role)
    .toSorted((a, b) => Number(b.starter?.first ?? 0) - Number(a.starter?.first ?? 0))
    .flatMap(({ title, starter }) =>
      starter && (starter.roles?.includes(role) ?? true) ? { title: title[language], text: starter[language] } : [],
    );
  return { starters };
}

/** Answers a message that is only a pleasantry, and says whether it was one. */
export function chat(turn: Turn, text: string): boolean {
  const { phrases, person } = turn;
  const reply = (words: string) => {
    turn.say({ type: 'reply', text: words });
    return true;
  };
  if (isOnly('greetings', text)) return reply(phrases.greeting(person.name));
  if (isOnly('farewells', text)) return reply(phrases.farewell);
  if (isOnly('pauses', text)) return reply(phrases.noHurry);
  if (isOnly('thanks', text)) return reply(phrases.welcome);
  if (isOnly('dismissals', text)) return reply(phrases.notAsked);
  if (isOnly('yes', text) || isOnly('no', text)) return reply(phrases.nothingWaiting);
  if (!isOnly('help', text)) return false;
  const { starters } = startersFor(turn.mind.registry, person);
  return reply([phrases.abilities, ...starters.map(({ text }) => `• ${text}`)].join('\n'));
}

export const declineUndo = (turn: Turn) =>
  turn.say({ type: 'reply', text: turn.phrases.cannotUndo, actions: waysOut(turn, 'handoff') });

/** The next likeliest skill must score under this share of the first, for a question to be about the first. */
const rivalShare = 1 / 3;

/** The skill that a question such as "what happens if I cancel?" is about, without asking for it. */
export function askedAbout(turn: Turn, found: Route, text: string): Skill | undefined {
  if (found.kind !== 'none' || found.reason !== 'not_a_request' || !isQuestion(text)) return undefined;
  const named = turn.mind.registry
    .openTo(turn.person.role)
    .filter((skill) => skill.explanation && asksFor(skill, text));
  if (named.length > 0) return named[0];
  const [first, next] = found.candidates;
  return first && (next?.score ?? 0) < first.score * rivalShare ? turn.skill(first.skill) : undefined;
}

/** No skill runs. The words are kept for a turn, so that a button can hand them to one. */
export function answerUnplaced(turn: Turn, found: Exclude<Route, { kind: 'plan' }>, text: string): void {
  const { phrases, state } = turn;
  if (isOnly('undos', text)) return declineUndo(turn);
  const explanation = askedAbout(turn, found, text)?.explanation?.[turn.language];
  if (explanation) {
    const words = phrases.sentences([explanation, phrases.unchanged]);
    return turn.say({ type: 'reply', text: words, actions: waysOut(turn, 'handoff') });
  }

  const isLost = turn.miss();
  // Words too vague to place pass for small talk, so twice in a row brings the offer of a person too.
  if (found.kind === 'none' && found.reason === 'small_talk') {
    return turn.say({ type: 'reply', text: phrases.smallTalk, ...(isLost && { actions: waysOut(turn, 'handoff') }) });
  }
  if (found.kind === 'unsure') {
    const options = found.options.map((name) => buttonFor(turn, turn.skill(name)));
    const exits = waysOut(turn, 'catch_all', 'handoff').filter(({ skill }) => !found.options.includes(skill));
    return offerSkills(turn, phrases.didYouMean, text, options, exits);
  }
  const isAside = found.reason === 'not_a_request';
  const actions = isAside && !isLost ? waysOut(turn, 'handoff') : waysOut(turn, 'handoff', 'catch_all');
  state.offer = { text, choices: actions };
  const aside = isQuestion(text) ? phrases.onlyAsked : phrases.notAsked;
  const words = isAside ? aside : isLost ? phrases.lostAgain : phrases.noSkill;
  turn.say({ type: 'reply', ...spelledOut(words, numbered(actions)), actions });
}
