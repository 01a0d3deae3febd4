// Reads one person's turns as episodes: a request, and all that became of it.
import { type DialogState, emptyState, stateAt, topicMilliseconds } from '../../dialog/state.ts';
import type { TurnRecord } from '../../dialog/turn-log.ts';
import type { ChatEvent } from '../../protocol/chat.ts';
import type { ArchiveTag } from '../../protocol/learning.ts';
import type { Registry } from '../../registry/registry.ts';
import type { Route } from '../../router/types.ts';
import type { ArchiveRecord } from '../records.ts';
import { isNearSecret, keepsSecrets } from '../sensitive.ts';
import { displeasureIn } from './displeasure.ts';

type Run = TurnRecord['trace']['runs'][number];

export interface Episode extends Pick<ArchiveRecord, 'routed' | 'label' | 'meant' | 'ticket'> {
  /** The turn that began it. */
  turn: TurnRecord;
  /** As it was typed. */
  text: string;
  route: Route;
  tags: Set<ArchiveTag>;
  rewordings: NonNullable<ArchiveRecord['rewordings']>;
  lastAt: Date;
  /** The task that has not ended yet: its first run, and its latest. */
  task?: { first: Run; latest: Run };
  showedArticles?: boolean;
  /** Its words may hold a sensitive value. */
  isSensitive: boolean;
  /** The episode that the person turned down in order to make this request. */
  mends?: Episode;
}

export interface Reading {
  registry: Registry;
  /** By the `seq` of the rated event. */
  thumbs: Map<number, 'up' | 'down' | null>;
  now: Date;
  /** The state before the first turn. */
  state?: DialogState;
}

/** The router learns nothing from a confirmed request that it was this sure of. */
const certain = 0.9;

export function readEpisodes(turns: TurnRecord[], { registry, thumbs, now, state = emptyState() }: Reading): Episode[] {
  const episodes: Episode[] = [];
  let waiting: Episode[] = [];
  let last: Episode | undefined;
  let before = state;

  for (const turn of turns) {
    before = stateAt(before, turn.at);
    if (last && turn.at.getTime() - last.lastAt.getTime() >= topicMilliseconds) last = undefined;
    const opened = hear(turn, before, last, registry);
    if (opened) episodes.push(opened);
    const current = opened ?? last;
    if (current?.task && !waiting.includes(current)) waiting.push(current);

    const moved = waiting.filter((episode) => follow(episode, turn, registry));
    waiting = waiting.filter(({ task }) => task);
    // A request that nobody followed, such as one made by a button, ends the talk about the last.
    last = opened ?? moved[0] ?? (turn.trace.runs.length > 0 ? undefined : last);
    if (last && turn.events.some(({ type }) => type !== 'notice')) last.lastAt = turn.at;
    for (const { seq } of turn.events) if (last) rate(last, thumbs.get(seq));
    before = turn.state;
  }

  // One that the person comes back to is read again, and loses the tag.
  const hasLapsed = ({ lastAt }: Episode) => now.getTime() - lastAt.getTime() >= topicMilliseconds;
  for (const episode of waiting) if (episode !== last || hasLapsed(episode)) episode.tags.add('gave_up');
  // With no tag, it is not archived. A request that missed such a skill says what one that reached it would.
  for (const { isSensitive, meant, tags } of episodes) if (isSensitive || keepsSecrets(registry, meant)) tags.clear();
  return episodes;
}

/** Notes what the turn's message says about the last episode, and gives the one that it opens, if any. */
function hear(turn: TurnRecord, before: DialogState, last: Episode | undefined, registry: Registry) {
  const text = turn.events.find(({ type }) => type === 'user_message')?.text;
  if (!text) return undefined;
  const { route, runs } = turn.trace;
  const started = runs.find(({ id }) => !before.tasks.some((task) => task.id === id));
  const displeasure = displeasureIn(text);
  if (last && displeasure) rate(last, 'down');

  const { offer } = before;
  const isOffered = offer?.choices.some(({ skill }) => skill === started?.skill) && (offer.isYesOrNo || !route);
  const isWayOut = !route && started && servesAsWayOut(registry, started.skill);
  if (last && started && (isOffered || isWayOut)) {
    takeButton(last, started, isOffered ? offer : undefined, registry);
    return undefined;
  }

  // While a question is open, its answer is routed too, in case it changes the subject.
  const isUnplaced = route?.kind !== 'plan' && (!before.attending || turn.state.offer?.text === text);
  if (!route || displeasure === 'alone' || !(route.kind === 'plan' ? started : isUnplaced)) return undefined;
  const isMending = displeasure || turn.events.some((event) => event.type === 'result' && event.status === 'cancelled');
  if (isMending) last?.tags.add('corrected');
  return {
    turn,
    text,
    route,
    tags: new Set<ArchiveTag>(isAside(route) || route.kind === 'plan' ? [] : ['no_skill']),
    rewordings: [],
    isSensitive: isNearSecret(turn, registry, before),
    lastAt: turn.at,
    ...(route.kind === 'plan' && started && { routed: started.skill, task: { first: started, latest: started } }),
    mends: isMending || last?.tags.has('no_skill') || last?.tags.has('cancelled') ? last : undefined,
  };
}

/** Small talk, and remarks that ask for nothing. They are archived only if the person then objects. */
const isAside = (route: Route) => route.kind === 'none' && ['small_talk', 'not_a_request'].includes(route.reason);

const servesAsWayOut = (registry: Registry, skill: string) =>
  ['handoff', 'catch_all'].includes(registry.find(skill)?.serves ?? '');

function takeButton(episode: Episode, run: Run, offer: DialogState['offer'], registry: Registry): void {
  if (offer?.isYesOrNo) {
    rate(episode, run.skill === offer.choices[0]?.skill ? 'up' : 'down');
  } else if (servesAsWayOut(registry, run.skill)) {
    episode.tags.add(episode.showedArticles ? 'no_article' : episode.routed ? 'gave_up' : 'no_skill');
  } else if (episode.route.kind === 'unsure') {
    episode.tags = new Set(['picked']);
    episode.label = run.skill;
  }
  episode.task = { first: run, latest: run };
  episode.isSensitive ||= keepsSecrets(registry, run.skill);
}

function rate(episode: Episode, thumb?: 'up' | 'down' | null): void {
  if (thumb === 'up') confirm(episode);
  if (thumb !== 'down') return;
  object(episode, 'unhappy');
  if (episode.showedArticles) episode.tags.add('no_article');
}

/** What a person objects to is no label, even if they picked it. */
function object(episode: Episode, tag: ArchiveTag): void {
  episode.routed ??= episode.label;
  episode.label = undefined;
  for (const lesson of ['picked', 'confirmed'] as const) episode.tags.delete(lesson);
  episode.tags.add(tag);
}

function confirm(episode: Episode): void {
  const { route, tags, routed } = episode;
  if (route.kind !== 'plan' || route.requests.length > 1 || [...tags].some((tag) => tag !== 'reworded')) return;
  if (route.confidence >= certain && route.stage !== 'llm') return;
  tags.add('confirmed');
  episode.label = routed;
}

/** Follows the episode's task through a turn, and says whether the turn was about it. */
function follow(episode: Episode, { trace, state, events }: TurnRecord, registry: Registry): boolean {
  const { task } = episode;
  if (!task) return false;
  const run = trace.runs.findLast(({ id }) => id === task.first.id);
  task.latest = run ?? task.latest;
  if (state.tasks.some(({ id }) => id === task.first.id)) return run !== undefined;

  episode.task = undefined;
  const ending = events.find((event) => isEnding(event) && event.skill === task.first.skill);
  const isOwn = task.first.skill === (episode.routed ?? episode.label);
  if (!ending || !isEnding(ending)) {
    if (isOwn) object(episode, 'gave_up');
    return false;
  }
  const status = ending.type === 'result' ? ending.status : 'ok';
  if (status === 'failed') episode.tags.add('run_failed');
  if (status === 'cancelled' && isOwn) object(episode, 'cancelled');
  if (status !== 'ok') return true;

  episode.ticket = ending.ticket;
  if (!isOwn) return true;
  if (episode.mends && !servesAsWayOut(registry, task.first.skill)) episode.mends.meant = task.first.skill;
  if (ending.type === 'result' && ending.view === 'articles') {
    episode.showedArticles = true;
    if (ending.data.articles.length === 0) episode.tags.add('no_article');
  }
  if (registry.find(task.first.skill)?.confirm) confirm(episode);
  noteRewordings(episode, task, registry);
  return true;
}

const isEnding = (event: ChatEvent) => event.type === 'result' || event.type === 'approval_requested';

/** The choices that the request's own words had not settled, or had settled wrongly. */
function noteRewordings(episode: Episode, { first, latest }: NonNullable<Episode['task']>, registry: Registry): void {
  for (const { name, type } of registry.find(first.skill)?.slots ?? []) {
    const chosen = latest.slots[name];
    if (type !== 'enum' || !chosen || chosen.source === 'default' || chosen.value === first.slots[name]?.value)
      continue;
    episode.tags.add('reworded');
    episode.rewordings.push({ skill: first.skill, slot: name, value: String(chosen.value) });
  }
}
