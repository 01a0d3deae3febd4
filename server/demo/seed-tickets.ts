// Plays a plot through the desk's own rules, in memory, so that the sample history is one that could have happened.
import type { Actor } from '../desk/change.ts';
import type { Team } from '../desk/records.ts';
import { type Calendar, type Stretch, workingStretches } from '../desk/sla/calendar.ts';
import type { SlaPolicy } from '../desk/sla/deadline.ts';
import { type Command, decide } from '../desk/tickets/decide.ts';
import { type Outcome, outcomeOf, type Scene } from '../desk/tickets/outcome.ts';
import { raise } from '../desk/tickets/raise.ts';
import { keyOf } from '../desk/tickets/record.ts';
import { judge } from '../desk/tickets/verdict.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';
import { type Plot, pick, type Random } from './seed-plots.ts';

export interface Company {
  random: Random;
  sla: SlaPolicy;
  teams: Team[];
  staff: Person[];
  /** The instant that many working hours ago. */
  ago(hours: number): Date;
}

const hour = 60 * 60_000;
const hoursUntilClosed = 90;

const lines = {
  checked: { en: 'Called back on the number in the staff directory.', zh: '已回拨通讯录中登记的电话核实。' },
  agreed: { en: 'Their manager has agreed.', zh: '直属主管已同意。' },
  blocked: { en: 'I cannot do any work until this is fixed.', zh: '不修好就完全没法工作。' },
  back: { en: 'It was fine for a while, and now it is doing the same again.', zh: '好了一阵，现在又出现同样的问题。' },
  unneeded: { en: 'I no longer need this.', zh: '已经不需要了。' },
} satisfies Record<string, Localized>;

export function workingTimeBefore(calendar: Calendar, now: Date): Company['ago'] {
  const past: Stretch[] = [...workingStretches(calendar, { start: +now - 100 * 24 * hour, end: +now })].reverse();
  return (hours) => {
    let left = Math.round(hours * hour);
    for (const { start, end } of past) {
      if (left <= end - start) return new Date(end - left);
      left -= end - start;
    }
    throw new RangeError('The sample history is longer than the calendar allows.');
  };
}

/** Every outcome in the life of one ticket, in order. */
export function play(company: Company, plot: Plot, number: number): Outcome[] {
  const life = begin(company, plot, number);
  unfold(life, plot, handlerFor(company, plot, life.team));
  return life.outcomes;
}

function unfold(life: ReturnType<typeof begin>, { story, requester, stage }: Plot, handler: Person): void {
  const { language } = story;
  const cancel: Command = { action: 'cancel', text: lines.unneeded[language] };
  const escalate: Command = { action: 'prioritize', priority: 'urgent', text: lines.blocked[language] };
  const reopen: Command = { action: 'reopen', text: lines.back[language] };

  if (stage === 'cancelled') life.act(requester, 'cancelTicket', cancel);
  if (stage === 'raised' || stage === 'cancelled') return;

  life.approve(handler, lines[story.kind === 'recovery' ? 'checked' : 'agreed'][language]);
  life.act(handler, 'startTicket', { action: 'start' });
  if (stage === 'escalated') life.act(requester, 'setPriority', escalate);
  if (stage === 'started' || stage === 'escalated') return;

  if (story.question) life.act(handler, 'waitOnRequester', { action: 'wait', text: story.question });
  if (stage === 'asked') return;

  if (story.answer) life.act(requester, 'addComment', { action: 'comment', text: story.answer });
  if (story.note) life.act(handler, 'addComment', { action: 'note', text: story.note });
  if (story.update) life.act(handler, 'addComment', { action: 'comment', text: story.update });
  if (stage === 'updated') return;

  life.act(handler, 'solveTicket', { action: 'solve', text: story.resolution });
  if (stage === 'reopened') life.act(requester, 'reopenTicket', reopen);
  else life.closeIfOld(handler);
}

function handlerFor({ random, staff }: Company, { story }: Plot, team: string | null): Person {
  const inTeam = staff.filter((person) => person.team === team);
  const candidates = inTeam.length > 0 ? inTeam : staff;
  const speakers = candidates.filter(({ language }) => language === story.language);
  return pick(random, speakers.length > 0 ? speakers : candidates);
}

/** Raises the ticket, and gives the means to move it on. Time passes before each step. */
function begin({ random, sla, staff, teams, ago }: Company, { story, requester, age }: Plot, number: number) {
  const { kind, category, title, description, priority } = story;
  // Most tickets are solved well inside their target, and about one in ten is not.
  const effort = random() < 0.12 ? 2.4 : 0.3 + random() * 0.6;
  const pace = Math.min((effort * sla.targets[priority]) / 60, age * 0.9) / 5;
  let hoursAgo = age;

  function sceneOf(person: Person, quote?: string, pause = pace * (0.5 + random())): Scene {
    hoursAgo = Math.max(hoursAgo - pause, hoursAgo / 4);
    const origin: Actor['origin'] = { channel: 'system', quote };
    return { actor: { person, origin }, now: ago(hoursAgo), sla, staff };
  }

  const form = { kind, category, title, description, priority, assessedPriority: priority };
  const call = { action: 'createTicket', values: form };
  let latest = raise(sceneOf(requester, description, 0), { ...form, number, teams }, call);
  const outcomes = [latest];
  function record(outcome: Outcome) {
    latest = outcome;
    outcomes.push(outcome);
  }

  return {
    outcomes,
    team: latest.ticket.team,
    act(person: Person, name: string, command: Command) {
      const { action, ...values } = command;
      const scene = sceneOf(person, 'text' in command ? command.text : undefined);
      record(decide(scene, latest.ticket, command, { action: name, values: { key: keyOf(number), ...values } }));
    },
    approve(handler: Person, reason: string) {
      const [request] = latest.asked;
      if (request) record(judge(sceneOf(handler), latest.ticket, request, requester, { verdict: 'approve', reason }));
    },
    closeIfOld(handler: Person) {
      if (hoursAgo < hoursUntilClosed * 1.5) return;
      const closing = { action: 'closeTicket', values: { key: keyOf(number) } };
      record(outcomeOf(sceneOf(handler, undefined, hoursUntilClosed), latest.ticket, closing, [{ type: 'closed' }]));
    },
  };
}
