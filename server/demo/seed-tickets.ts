// Plays a plot through the desk's own rules, in memory, so that the sample history is one that could have happened.
import type { Actor } from '../desk/change.ts';
import { deskActor } from '../desk/desk-actor.ts';
import { type Stretch, workingStretches } from '../desk/sla/calendar.ts';
import type { SlaPolicy } from '../desk/sla/policy.ts';
import { dueAlerts } from '../desk/tickets/alerts.ts';
import { type Command, decide } from '../desk/tickets/decide.ts';
import { type Outcome, outcomeOf, type Scene } from '../desk/tickets/outcome.ts';
import { raise } from '../desk/tickets/raise.ts';
import { keyOf } from '../desk/tickets/record.ts';
import { judge } from '../desk/tickets/verdict.ts';
import type { Localized } from '../protocol/basics.ts';
import type { Person } from '../protocol/people.ts';
import type { Calendar, Team } from '../protocol/settings.ts';
import { type Plot, pick, type Random } from './seed-plots.ts';

export interface Company {
  random: Random;
  sla: SlaPolicy;
  teams: Team[];
  staff: Person[];
  /** Those who may be made followers. */
  employees: Person[];
  now: Date;
  /** For each site, the instant that many working hours ago. */
  ago(site: string, hours: number): Date;
}

const hour = 60 * 60_000;
const day = 24 * hour;

const lines = {
  checked: { en: 'Called back on the number in the staff directory.', zh: '已回拨通讯录中登记的电话核实。' },
  agreed: { en: 'Their manager has agreed.', zh: '直属主管已同意。' },
  blocked: { en: 'I cannot do any work until this is fixed.', zh: '不修好就完全没法工作。' },
  back: { en: 'It was fine for a while, and now it is doing the same again.', zh: '好了一阵，现在又出现同样的问题。' },
  unneeded: { en: 'I no longer need this.', zh: '已经不需要了。' },
  praise: { en: 'Quick and clear, thank you.', zh: '处理很快，解释得也清楚，谢谢。' },
  slow: { en: 'Fixed in the end, but it took too long.', zh: '最后是解决了，但等得太久。' },
} satisfies Record<string, Localized>;

/** Gives the instant that many working hours ago. */
export function workingTimeBefore(calendar: Calendar, now: Date): (hours: number) => Date {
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
  life.catchUp();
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
  life.perhapsShare(handler);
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
  else life.perhapsRate();
}

function handlerFor({ random, staff }: Company, { story }: Plot, team: string | null): Person {
  const inTeam = staff.filter((person) => person.team === team);
  const candidates = inTeam.length > 0 ? inTeam : staff;
  const speakers = candidates.filter(({ language }) => language === story.language);
  return pick(random, speakers.length > 0 ? speakers : candidates);
}

/** Raises the ticket, and gives the means to move it on. Time passes before each step. */
function begin(company: Company, { story, requester, age }: Plot, number: number) {
  const { random, sla, staff, teams, employees, now, ago } = company;
  const { kind, category, title, description, priority } = story;
  // Most tickets are solved well inside their target, and about one in ten is not.
  const effort = random() < 0.12 ? 2.4 : 0.3 + random() * 0.6;
  const pace = Math.min((effort * sla.targets[priority].resolution) / 60, age * 0.9) / 5;
  let hoursAgo = age;

  function sceneOf(person: Person, quote?: string, pause = pace * (0.5 + random())): Scene {
    hoursAgo = Math.max(hoursAgo - pause, hoursAgo / 4);
    const origin: Actor['origin'] = { channel: 'system', quote };
    return { actor: { person, origin }, now: ago(requester.site, hoursAgo), sla, staff };
  }

  const form = { kind, category, title, description, priority, assessedPriority: priority };
  const call = { action: 'createTicket', values: form };
  let latest = raise(sceneOf(requester, description, 0), { ...form, number, teams }, call);
  const outcomes = [latest];
  function record(outcome: Outcome) {
    latest = outcome;
    outcomes.push(outcome);
  }

  function act(person: Person, name: string, command: Command) {
    const { action, ...values } = command;
    const scene = sceneOf(person, 'text' in command ? command.text : undefined);
    record(decide(scene, latest.ticket, command, { action: name, values: { key: keyOf(number), ...values } }));
  }

  return {
    outcomes,
    team: latest.ticket.team,
    act,
    perhapsShare(handler: Person) {
      if (category !== 'network' || random() > 0.4) return;
      const neighbours = employees.filter(({ id, site }) => site === requester.site && id !== requester.id);
      const scene = sceneOf(handler, undefined, 0);
      const share: Command = { action: 'share', person: pick(random, neighbours), follows: true };
      record(decide(scene, latest.ticket, share, { action: 'addFollower', values: { key: keyOf(number) } }));
    },
    perhapsRate() {
      if (age < 50 || random() > 0.6) return;
      const met = latest.ticket.solvedIn?.met;
      const text = random() < 0.3 ? lines[met ? 'praise' : 'slow'][story.language] : undefined;
      act(requester, 'rateTicket', { action: 'rate', score: pick(random, met ? [5, 5, 5, 4, 4, 3] : [3, 2]), text });
    },
    approve(handler: Person, reason: string) {
      const [request] = latest.asked;
      if (request) record(judge(sceneOf(handler), latest.ticket, request, requester, { verdict: 'approve', reason }));
    },
    /** What the desk's jobs would have done by now, so that the first sign-in does not set them all off. */
    catchUp() {
      const { ticket } = latest;
      const closing = ticket.solvedAt && new Date(+ticket.solvedAt + sla.daysToClose * day);
      const scene = { actor: deskActor, now: closing && closing < now ? closing : now, sla, staff };
      const happenings = dueAlerts(scene, ticket);
      const call = { action: 'watchTicket', values: { key: keyOf(number) } };
      if (happenings.length > 0) record(outcomeOf(scene, ticket, call, happenings));
    },
  };
}
