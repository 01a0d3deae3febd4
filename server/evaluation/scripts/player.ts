// Plays a script's steps, and checks after each what appeared in chat and what became of the tickets.
import { decideApproval, listApprovals } from '../../desk/approvals.ts';
import { commit } from '../../desk/commit.ts';
import { handBack, joinHandoff, listHandoffs, sayInHandoff } from '../../desk/handoffs/answering.ts';
import { settleLapses } from '../../desk/handoffs/lapses.ts';
import { reportPresence } from '../../desk/handoffs/presence.ts';
import { Refusal } from '../../platform/errors.ts';
import type { ChatEvent } from '../../protocol/chat.ts';
import { type Chat, completedBy, transcriptOf } from '../chat.ts';
import { fits, mismatches } from './pattern.ts';
import type { Step } from './schema.ts';
import { buttonsOf, eventView, ticketVersions, ticketView } from './views.ts';

export interface ScriptResult {
  name: string;
  /** Empty when it passed. */
  faults: string[];
  /** What the person typed, or sent by a button that is not a dialog's own. */
  messages: number;
  /** The skills that were carried through. */
  completed: string[];
  path: string[];
  transcript: string[];
}

/** The script asks for a button, an approval or a hand-off that is not there. */
class Missing extends Error {}

export class Player {
  readonly faults: string[] = [];
  /** The conversation so far. */
  readonly events: ChatEvent[] = [];
  readonly #chat: Chat;
  readonly #transcript: string[] = [];
  readonly #completed: string[] = [];
  /** What the last action added to the chat. */
  #latest: object[] = [];
  #versions: Map<string, number>;

  private constructor(chat: Chat, versions: Map<string, number>) {
    this.#chat = chat;
    this.#versions = versions;
  }

  static async open(chat: Chat): Promise<Player> {
    return new Player(chat, await ticketVersions(chat));
  }

  /** Stops at the first step that goes wrong, since those after it would only repeat the news. */
  async play(steps: Step[]): Promise<void> {
    for (const [index, step] of steps.entries()) {
      if (this.faults.length > 0) return;
      const { expect, tickets, ...action } = step;
      if (step.say === undefined || step.as) this.#transcript.push(JSON.stringify(action));
      await this.act(() => this.#perform(step));
      await this.check({ expect, tickets }, `step ${index + 1}`);
    }
  }

  async act(action: () => unknown): Promise<void> {
    let refusal: Refusal | undefined;
    try {
      await action();
    } catch (error) {
      if (error instanceof Missing) this.faults.push(error.message);
      else if (error instanceof Refusal) refusal = error;
      else throw error;
    }
    const events = await this.#chat.catchUp();
    this.events.push(...events);
    this.#completed.push(...new Set(events.flatMap((event) => completedBy(event) ?? [])));
    this.#transcript.push(...transcriptOf(events), ...this.#chat.takeErrors());
    if (refusal) this.#transcript.push(`[error: ${refusal.code}] ${refusal.message}`);
    this.#latest = events.filter(({ type }) => type !== 'user_message').map(eventView);
    if (refusal) this.#latest.push({ error: refusal.code, text: refusal.message });
  }

  /** `expect` is all that the last action added to the chat. A ticket that changed must be named in `tickets`. */
  async check({ expect, tickets = {} }: Pick<Step, 'expect' | 'tickets'>, place: string): Promise<void> {
    const [wanted, events] = [[expect ?? []].flat(), this.#latest];
    if (expect && wanted.length !== events.length) {
      this.faults.push(`${place}: expected ${JSON.stringify(wanted)}, got ${events.length} events`);
    } else {
      this.faults.push(...wanted.flatMap((pattern, index) => mismatches(pattern, events[index], `${place}: event`)));
    }

    const versions = await ticketVersions(this.#chat);
    for (const [key, version] of versions) {
      if (version !== this.#versions.get(key) && !tickets[key])
        this.faults.push(`${place}: ${key} must not be touched`);
    }
    this.#versions = versions;
    for (const [key, pattern] of Object.entries(tickets)) {
      if (versions.has(key))
        this.faults.push(...mismatches(pattern, await ticketView(this.#chat, key), `${place}: ${key}`));
      else this.faults.push(`${place}: there is no ${key}`);
    }
  }

  result(name: string): ScriptResult {
    const messages = this.events.filter(({ type }) => type === 'user_message').length;
    const { path } = this.#chat;
    return { name, faults: this.faults, messages, completed: this.#completed, path, transcript: this.#transcript };
  }

  async #perform(step: Step): Promise<unknown> {
    const chat = step.as ? this.#chat.as(this.#chat.cast.named(step.as)) : this.#chat;
    const { desk, actor } = chat;
    if (step.say !== undefined) return chat.say(step.say, step.files);
    if (step.wait_minutes !== undefined) {
      chat.wait(step.wait_minutes);
      return settleLapses(desk);
    }
    if (step.available !== undefined) return reportPresence(desk, actor, { available: step.available });
    if (step.press) return press(chat, step.as ? await chat.catchUp() : this.events, step.press, step);
    if (step.verdict) {
      const { id } = found((await listApprovals(desk, actor))[0], `approval that ${chat.person.name} may decide`);
      return commit(desk, [await decideApproval(desk, actor, { id, verdict: step.verdict, reason: step.reason })]);
    }
    const { id } = found((await listHandoffs(desk, actor))[0], 'hand-off');
    await commit(desk, [await joinHandoff(desk, actor, { id })]);
    const reply = { id, text: step.hand_back ?? step.answer_handoff ?? '' };
    return commit(desk, [await (step.hand_back ? handBack : sayInHandoff)(desk, actor, reply)]);
  }
}

function press(chat: Chat, events: ChatEvent[], button: string, { dialog: number = 0, edit }: Step) {
  if (button === 'confirm' || button === 'cancel') {
    const dialogs = events.filter((event) => event.type === 'confirmation');
    return chat.answer({ dialog: found(dialogs.at(number - 1), 'such dialog').dialog, answer: button, slots: edit });
  }
  const isMeant = ({ label, skill }: { label: string; skill: string }) => skill === button || fits(button, label);
  return chat.choose(found(events.flatMap(buttonsOf).findLast(isMeant), `button ${button}`));
}

function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new Missing(`there is no ${what}`);
  return thing;
}
