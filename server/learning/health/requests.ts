// Follows every request of a conversation to its end, and notes what the person made of it.
import { isDeepStrictEqual } from 'node:util';
import { type Ending, endingOf } from '../../catalog/figures.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Period } from '../../desk/period.ts';
import { after } from '../../dialog/hearing/cues.ts';
import { type DialogState, topicMilliseconds } from '../../dialog/state.ts';
import type { TurnRecord } from '../../dialog/turn-log.ts';
import type { RunTrace } from '../../executor/trace.ts';
import { displeasureIn } from '../archive/displeasure.ts';
import { type Conversation, conversationsAround, isNews, messageIn } from './conversations.ts';

export interface Request {
  skill: string;
  /** Each turn that worked on it. `place` counts the person's messages and presses of buttons. */
  moves: [Move, ...Move[]];
  /** The state in which it was asked for. Absent at the start of a conversation. */
  before?: DialogState;
  /** The router chose its skill, as against a button or a command. */
  isRouted: boolean;
  /** Absent while it waits for the person. */
  ending?: Ending;
  isDisliked?: true;
  isMisrouted?: true;
  /** The messages that were spent on putting it right. */
  corrections: number;
}

interface Move {
  turn: TurnRecord;
  run: RunTrace;
  place: number;
}

/** A new request is a second try at the last one if it comes within this many messages: a complaint, then the try. */
const messagesToRetry = 2;

/** Those that began in the period. */
export async function* requestsIn(desk: Desk, period: Period): AsyncGenerator<Request> {
  const now = desk.clock();
  for await (const conversation of conversationsAround(desk, period)) {
    yield* requestsOf(conversation, now).filter(
      ({ moves: [{ turn }] }) => +turn.at >= +period.start && +turn.at < +period.end,
    );
  }
}

function requestsOf({ turns, isThumbedDown }: Conversation, now: Date): Request[] {
  const byTask = new Map<string, Request>();
  const spoken = turns.filter((turn) => !isNews(turn));
  let last: Request | undefined;

  for (const [place, turn] of spoken.entries()) {
    const before = spoken[place - 1]?.state;
    if (last && place - latestOf(last).place <= messagesToRetry && objects(turn, before)) last.isDisliked = true;

    const moved: Request[] = [];
    for (const run of turn.trace.runs.filter(({ status }) => status)) {
      const move = { turn, run, place };
      const known = byTask.get(run.id);
      const request = known ?? {
        skill: run.skill,
        moves: [move],
        before,
        isRouted: wasRouted(turn, run),
        corrections: 0,
      };
      if (known && corrects(run, latestOf(known).run)) known.corrections += 1;
      known?.moves.push(move);
      byTask.set(run.id, request);
      moved.push(request);
    }
    last = moved.at(-1) ?? last;

    for (const event of turn.events.filter(({ seq }) => isThumbedDown(seq))) {
      const rated = moved.findLast(({ skill }) => !('skill' in event) || skill === event.skill);
      if (rated) rated.isDisliked = true;
    }
  }

  const requests = [...byTask.values()];
  for (const [index, request] of requests.entries()) {
    const { run, turn } = latestOf(request);
    const hasLapsed = run.status === 'waiting' && +now - +turn.at > topicMilliseconds;
    request.ending = endingOf(hasLapsed ? 'lapsed' : run.status);
    const next = requests.slice(index + 1, index + 1 + messagesToRetry).find((each) => !onlyComplains(each));
    if (onlyComplains(request)) request.isMisrouted = true;
    else if (next) noteRetry(request, next);
  }
  return requests;
}

const latestOf = ({ moves }: Request) => moves.at(-1) ?? moves[0];

const wasRouted = ({ trace }: TurnRecord, run: RunTrace) =>
  trace.route?.kind === 'plan' && trace.route.requests.some(({ skill }) => skill === run.skill);

/** The router took "that is useless" for a request. */
const onlyComplains = ({ isRouted, moves: [{ turn }] }: Request) =>
  isRouted && displeasureIn(messageIn(turn) ?? '') === 'alone';

/** The message complains, or says no to a closing "Did that help?". */
function objects(turn: TurnRecord, before?: DialogState): boolean {
  if (displeasureIn(messageIn(turn) ?? '')) return true;
  const no = before?.offer?.isYesOrNo && before.offer.choices[1];
  const [run] = turn.trace.runs;
  return Boolean(no && run?.skill === no.skill && !wasRouted(turn, run));
}

/** A value that the assistant had read was changed. To change a default is only to say more. */
const corrects = (run: RunTrace, earlier: RunTrace) =>
  Object.entries(earlier.slots).some(
    ([name, { value, source }]) => source !== 'default' && !isDeepStrictEqual(value, run.slots[name]?.value),
  );

function noteRetry(request: Request, next: Request): void {
  const [[first], [retry]] = [request.moves, next.moves];
  if (retry.place === first.place || retry.place - latestOf(request).place > messagesToRetry) return;

  if (next.skill === request.skill) {
    // "Sorry, I meant IT-977."
    if (after('corrections', messageIn(retry.turn) ?? '') !== undefined) request.corrections += 1;
  } else if (request.isRouted && next.isRouted && (request.isDisliked || request.ending === 'abandoned')) {
    request.isMisrouted = true;
    request.corrections = retry.place - first.place;
  }
}
